import type { RunOptions } from '../settings/run-settings';
export interface GuardOptions extends RunOptions {
    /** Ends the run, or its wait. */
    signal?: AbortSignal;
    cwd?: string;
    /** Default `process.env`. */
    env?: Record<string, string | undefined>;
    onWarning?(message: string): void;
}
