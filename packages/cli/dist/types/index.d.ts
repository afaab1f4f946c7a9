import { GuardError } from './errors';
import type { GuardResult } from './guard/result';
import type { ReapedRow, Row } from './reaper/row';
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
/** Runs a command on this process's own stdin, stdout and stderr. Resolves when no process of the run is left. */
export declare function guard(command: readonly string[], options?: GuardOptions): Promise<GuardResult>;
/** The verdict on every process tree of a known kind, the kept ones too. It signals nothing. */
export declare function scan({ within, onWarning }?: ScanOptions): Promise<Row[]>;
/** Kills the trees whose verdict is `kill`, and says what became of each. */
export declare function reap({ all, dryRun, within, onWarning, }?: ReapOptions): Promise<ReapedRow[]>;
