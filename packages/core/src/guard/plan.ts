// What is asked of a run: its options, over the project's file, over the user's.

import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt } from '../errors';
import { totalMemoryBytes } from '../platform/total-memory';
import { budgetBytesOf, type Queue } from '../runs/budget';
import { loadSettingsFor } from '../settings/load';
import { badValue, bytesOf, parseAmount, parseDuration } from '../text/quantities';
import type { GuardOptions } from './options';
import { openReport } from './report-file';

export interface RunPlan {
  command: string[];
  /** A real path. */
  cwd: string;
  environment: NodeJS.ProcessEnv;
  memoryBytes?: number;
  timeoutMs?: number;
  idleTimeoutMs?: number;
  graceMs: number;
  trace: boolean;
  failOnLeak: boolean;
  keep: string[];
  knownLeaks: string[];
  reportPath?: string;
  /** Absent if the run does not queue. */
  budgetBytes?: number;
  maxWaitMs: number;
  abort?: AbortSignal;
  /** This process exists only for the command: it passes on signals and descriptors, and watches its own caller. */
  standsIn: boolean;
  /** A shim started it, so it has an agent's limits. */
  forAgent: boolean;
  /** Whoever started the run lists its leaks, so a run around it need not. */
  listsLeaks: boolean;
  warn(message: string): void;
  onWait(queue: Queue): void;
}

export interface Caller extends Partial<Pick<RunPlan, 'standsIn' | 'forAgent' | 'listsLeaks' | 'onWait'>> {
  /** What this caller calls an option, for messages. */
  nameOf(option: string): string;
}

const ignore = (): void => {};

function parseTimeLimit(name: string, value: string): number {
  const ms = parseDuration(name, value);
  if (ms === 0) throw badValue(name, 'above zero (leave it out for no limit)', value);
  return ms;
}

export async function planRun(command: readonly string[], options: GuardOptions, caller: Caller): Promise<RunPlan> {
  const { nameOf, standsIn = false, forAgent = false, listsLeaks = false, onWait = ignore } = caller;
  const { onWarning: warn = ignore } = options;
  const given = (option: 'timeout' | 'idleTimeout' | 'grace', parse: typeof parseDuration): number | undefined =>
    options[option] === undefined ? undefined : parse(nameOf(option), options[option]);
  const timeLimit = (option: 'timeout' | 'idleTimeout', configured: number | undefined): number | undefined =>
    given(option, parseTimeLimit as typeof parseDuration) ?? (configured === Infinity ? undefined : configured);

  // First, so that an earlier run's report does not outlast a bad option.
  const reportPath = options.report === undefined ? undefined : resolve(options.report);
  if (reportPath) openReport(reportPath);
  // A working directory that has been deleted has no name, and the command may not mind.
  const cwd = attempt(() => realpathSync.native(options.cwd ?? '.')) ?? options.cwd ?? '';
  const settings = await loadSettingsFor(cwd.startsWith('/') ? cwd : undefined);
  const limits = forAgent ? settings.hook : settings.run;
  const memory = options.memory ?? limits.memory;
  const plan = {
    command: [...command],
    cwd,
    environment: options.env ?? process.env,
    memoryBytes: memory === undefined ? undefined : bytesOf(parseAmount(nameOf('memory'), memory), totalMemoryBytes()),
    timeoutMs: timeLimit('timeout', settings.run.timeoutMs),
    idleTimeoutMs: timeLimit('idleTimeout', limits.idleTimeoutMs),
    graceMs: given('grace', parseDuration) ?? settings.run.graceMs,
    trace: options.trace ?? settings.run.trace,
    failOnLeak: options.failOnLeak ?? settings.run.failOnLeak,
    keep: [...settings.keep, ...(options.keep ?? [])],
    knownLeaks: [...settings.run.knownLeaks, ...(options.knownLeaks ?? [])],
    reportPath,
    budgetBytes: options.wait === false ? undefined : budgetBytesOf(settings),
    maxWaitMs: settings.budget.maxWaitMs,
    abort: options.signal,
  };
  // A broken config must not stop a run.
  for (const problem of settings.problems) warn(problem);
  return { ...plan, standsIn, forAgent, listsLeaks, warn, onWait };
}
