// What is asked of a run: its options, over the project's file, over the user's.

import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ScriptPurpose } from '../catalog/script-purpose';
import { attempt } from '../errors';
import { type Budget, budgetOf, type Queue } from '../runs/budget';
import { type FolderSettings, loadSettingsFor } from '../settings/load';
import { resolveRunSettings } from '../settings/run-values';
import type { GuardOptions } from './options';
import { openReport } from './report-file';

export interface RunPlan extends ReturnType<typeof resolveRunSettings> {
  command: string[];
  /** A real path. */
  cwd: string;
  environment: NodeJS.ProcessEnv;
  settings: FolderSettings;
  /** The part of `keep` that the user chose. What a project keeps still counts toward the memory limit. */
  keptByUser: string[];
  /** A config file could not be read to its end, and may keep any leftover. */
  keepsOrphans: boolean;
  /** Anything but `test` is a package script that is guarded only for its name, and may be there to start a service. */
  purpose: ScriptPurpose;
  /** Absent if the run does not queue. */
  budget?: Budget;
  abort?: AbortSignal;
  /** This process exists only for the command: it passes on signals and descriptors, and watches its own caller. */
  isWrapper: boolean;
  /** A shim started it, so it has an agent's limits. */
  forAgent: boolean;
  /** Whoever started the run lists its leaks, so a run around it need not. */
  listsLeaks: boolean;
  warn(message: string): void;
  onWait(queue: Queue): void;
}

export interface Caller extends Partial<Pick<RunPlan, 'isWrapper' | 'forAgent' | 'purpose' | 'listsLeaks' | 'onWait'>> {
  /** What this caller calls an option, for messages. */
  nameOf(option: string): string;
}

const ignore = (): void => {};

export async function planRun(command: readonly string[], options: GuardOptions, caller: Caller): Promise<RunPlan> {
  const { nameOf, isWrapper = false, forAgent = false, listsLeaks = false, onWait = ignore } = caller;
  const { onWarning: warn = ignore } = options;
  // The report is emptied first, so that a bad option does not leave an earlier run's report in place.
  const report = options.report === undefined ? undefined : resolve(options.report);
  if (report) openReport(report);
  // A working directory that has been deleted has no name, and the command may not mind.
  const cwd = attempt(() => realpathSync.native(options.cwd ?? '.')) ?? options.cwd ?? '';
  const settings = await loadSettingsFor(cwd.startsWith('/') ? cwd : undefined);
  const request = { options, nameOf, forAgent };
  const values = resolveRunSettings(request, settings);
  const usersFiles = settings.files.filter(({ owner }) => owner === 'user');
  // A broken config must not stop a run.
  for (const problem of settings.problems) warn(problem);
  return {
    ...values,
    trace: values.trace || values.failOnOpen,
    report,
    command: [...command],
    cwd,
    environment: options.env ?? process.env,
    settings,
    keptByUser: resolveRunSettings(request, { ...settings, files: usersFiles }).keep,
    keepsOrphans: settings.mayKeepMore,
    purpose: caller.purpose ?? 'test',
    budget: values.wait ? budgetOf(settings) : undefined,
    abort: options.signal,
    isWrapper,
    forAgent,
    listsLeaks,
    warn,
    onWait,
  };
}
