import { GuardError } from './errors';
import type { GuardOptions } from './guard/options';
import type { ReapedRow, Row } from './reaper/row';
import type { Stuck } from './runs/findings';
import type { GuardResult } from './runs/result';
export type { GuardOptions } from './guard/options';
export type { ReapedRow, Row } from './reaper/row';
export type { Crash, ForcedExit, Frame, Holder, LargeProcess, LateWork, Leak, RunProcess, Source, Stuck, Timeout, } from './runs/findings';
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
/** Runs a command on this process's own stdin, stdout and stderr. Resolves when no process of the run is left. */
export declare function guard(command: readonly string[], options?: GuardOptions): Promise<GuardResult>;
/** The verdict on every process tree of a known kind, the kept ones too, and on each suspect. It signals nothing. */
export declare function scan(options?: ScanOptions): Promise<Row[]>;
/** Kills the trees whose verdict is `kill`, and says what became of each. */
export declare function reap(options?: ReapOptions): Promise<ReapedRow[]>;
/**
 * What a live process is doing, and what keeps it alive. It goes on running. For a guard, a launcher or a test runner,
 * the answer is of the processes that it waits for.
 */
export declare function why(pid: number, options?: WhyOptions): Promise<Stuck[]>;
