import { DEFAULT_GRACE_MS } from './catalog/grace';
import { GuardError } from './errors';
import { parseMemoryLimit, parseTimeout } from './guard/options';
import type { GuardResult } from './guard/result';
import { runGuarded } from './guard/run';
import { currentPlatform } from './platform/current';
import { planSurvey, reapRows, scanRows } from './reaper/reap';
import type { ReapedRow, Row } from './reaper/row';
import { parseDuration } from './text/quantities';

export type { GuardResult, Leak, Usage } from './guard/result';
export type { ReapedRow, Row } from './reaper/row';
export { GuardError };

export interface GuardOptions {
  /** A limit on the whole run, such as `2G` or `25%`. */
  memory?: string;
  /** Such as `90s` or `5m`. */
  timeout?: string;
  /** How long a process has between its one signal and SIGKILL. Default `2s`. */
  grace?: string;
  cwd?: string;
  /** Default `process.env`. */
  env?: Record<string, string | undefined>;
  onWarning?(message: string): void;
}

export interface ScanOptions {
  /** Only processes whose working directory is under this folder. Default `TEST_ORPHAN_GUARD_WITHIN`. */
  within?: string;
  onWarning?(message: string): void;
}

export interface ReapOptions extends ScanOptions {
  /** Every kind, not test processes alone. */
  all?: boolean;
  dryRun?: boolean;
}

const ignore = (): void => {};

/** Runs a command on this process's own stdin, stdout and stderr. Resolves when no process of the run is left. */
export async function guard(command: readonly string[], options: GuardOptions = {}): Promise<GuardResult> {
  if (!Array.isArray(command) || command.length === 0) {
    throw new GuardError('the command must be a list of words, such as ["npm", "test"]');
  }
  const { memory, timeout, grace, cwd, env = process.env, onWarning = ignore } = options;
  return runGuarded(
    {
      command: [...command],
      memoryBytes: memory === undefined ? undefined : parseMemoryLimit('memory', memory),
      timeoutMs: timeout === undefined ? undefined : parseTimeout('timeout', timeout),
      graceMs: grace === undefined ? DEFAULT_GRACE_MS : parseDuration('grace', grace),
      cwd,
      environment: env,
      standsIn: false,
      warn: onWarning,
    },
    currentPlatform(),
  );
}

/** The verdict on every process tree of a known kind, the kept ones too. It signals nothing. */
export async function scan({ within, onWarning = ignore }: ScanOptions = {}): Promise<Row[]> {
  return scanRows(await planSurvey({ all: true, wholeTrees: true, within, warn: onWarning }));
}

/** Kills the trees whose verdict is `kill`, and says what became of each. */
export async function reap({
  all = false,
  dryRun = false,
  within,
  onWarning = ignore,
}: ReapOptions = {}): Promise<ReapedRow[]> {
  return reapRows(await planSurvey({ all, within, warn: onWarning }), { dryRun, by: 'library' });
}
