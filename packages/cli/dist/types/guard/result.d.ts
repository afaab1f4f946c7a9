/** A process that was still running when its run ended. Text is masked and escaped, ready to show. */
export interface Leak {
    pid: number;
    parentPid: number;
    command: string;
    /** The test file that started it, where that can be known. */
    testFile?: string;
    memoryBytes: number;
    /** It needed SIGKILL. */
    forced: boolean;
    /** It was seen to be gone. False for one that we may not signal. */
    ended: boolean;
}
/** A run's memory at the moment it was ended by a limit. */
export interface Usage {
    memoryBytes: number;
    /** Up to five, largest first. */
    largest: {
        pid: number;
        command: string;
        memoryBytes: number;
    }[];
}
export interface GuardResult {
    /** The command's exit code; null if a signal ended it. */
    code: number | null;
    signal: string | null;
    endedBy: 'command' | 'signal' | 'timeout' | 'memory' | 'lost-caller';
    /** What was left after the command. Where the guard ended the run, all that it had to end. */
    leaks: Leak[];
    /** Present when a limit ended the run. */
    usage?: Usage;
}
