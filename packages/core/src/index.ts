import { statSync } from 'node:fs';
import { askWhy } from './diagnosis';
import { attempt, GuardError } from './errors';
import { finishRun } from './guard/finish';
import type { GuardOptions } from './guard/options';
import { planRun } from './guard/plan';
import { startRun } from './guard/start';
import { reapTrees, scanTrees } from './reaper/reap';
import type { ReapedRow, Row } from './reaper/row';
import type { Stuck } from './runs/findings';
import type { GuardResult } from './runs/result';
import { toResult } from './runs/result';
import { EACH_RUN_SETTING } from './settings/run-settings';
import { planSurvey } from './survey/survey';

export type { GuardOptions } from './guard/options';
export type { ReapedRow, Row } from './reaper/row';
export type {
  Crash,
  ForcedExit,
  Frame,
  Holder,
  LargeProcess,
  LateWork,
  Leak,
  RunProcess,
  Source,
  Stuck,
  Timeout,
} from './runs/findings';
export type { GuardResult, Intervention, Usage } from './runs/result';
export { GuardError };

export interface ScanOptions {
  /** Only processes whose working directory is under this folder. Default `TEST_ORPHAN_GUARD_WITHIN`. */
  within?: string;
  onWarning?(message: string): void;
}

export interface WhyOptions extends ScanOptions {
  /** Look inside a process that is no test of a guarded run, although the signal for that can end it. */
  force?: boolean;
}

export interface ReapOptions extends ScanOptions {
  /** Every kind, not test processes alone. */
  all?: boolean;
  dryRun?: boolean;
}

const ignore = (): void => {};

/** A misspelt option would otherwise be a limit that silently does not hold. */
function checkOptions<Options extends object>(options: Options, known: (keyof Options & string)[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name as keyof Options & string));
  if (unknown) throw new GuardError(`unknown option ${JSON.stringify(unknown)}; the options are ${known.join(', ')}`);
}

/** Runs a command on this process's own stdin, stdout and stderr. Resolves when no process of the run is left. */
export async function guard(command: readonly string[], options: GuardOptions = {}): Promise<GuardResult> {
  if (!Array.isArray(command) || command.length === 0) {
    throw new GuardError('the command must be a list of words, such as ["npm", "test"]');
  }
  checkOptions(options, [...EACH_RUN_SETTING.map(([name]) => name), 'signal', 'cwd', 'env', 'onWarning']);
  if (options.signal !== undefined && typeof options.signal?.addEventListener !== 'function') {
    throw new GuardError('signal must be an AbortSignal, such as controller.signal');
  }
  if (options.cwd && !attempt(() => statSync(options.cwd as string).isDirectory())) {
    throw new GuardError(`cwd is no folder: ${options.cwd}`);
  }
  const plan = await planRun(command, options, { nameOf: (option) => option });
  return toResult(await finishRun(await startRun(plan)));
}

/** The verdict on every process tree of a known kind, the kept ones too, and on each suspect. It signals nothing. */
export async function scan(options: ScanOptions = {}): Promise<Row[]> {
  checkOptions(options, ['within', 'onWarning']);
  const { within, onWarning = ignore } = options;
  return (await scanTrees(await planSurvey({ all: true, within, warn: onWarning }))).rows;
}

/** Kills the trees whose verdict is `kill`, and says what became of each. */
export async function reap(options: ReapOptions = {}): Promise<ReapedRow[]> {
  checkOptions(options, ['all', 'dryRun', 'within', 'onWarning']);
  const { all = false, dryRun = false, within, onWarning = ignore } = options;
  const plan = await planSurvey({ reaps: true, all, within, warn: onWarning });
  return (await reapTrees(plan, { dryRun, by: 'library' })).rows;
}

/**
 * What a live process is doing, and what keeps it alive. It goes on running. For a guard, a launcher or a test runner,
 * the answer is of the processes that it waits for.
 */
export async function why(pid: number, options: WhyOptions = {}): Promise<Stuck[]> {
  if (!Number.isInteger(pid) || pid < 1)
    throw new GuardError(`pid must be a whole number above zero, not ${JSON.stringify(pid)}`);
  checkOptions(options, ['force', 'within', 'onWarning']);
  const { force, within, onWarning = ignore } = options;
  return askWhy(await planSurvey({ all: false, within, warn: onWarning }), [pid], force === true);
}
