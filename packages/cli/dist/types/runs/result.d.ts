export interface Source {
    /** An absolute path. */
    file: string;
    /** Absent where the code was compiled, and its source map is not at hand. */
    line?: number;
}
/** A process of a run, and what is known of where it came from. */
export interface RunProcess {
    pid: number;
    parentPid: number;
    command: string;
    memoryBytes: number;
    /** The TCP ports that it listens on. */
    ports: number[];
    /** The absolute path of the test file that started it, where that can be known. */
    testFile?: string;
    /** The test that started it, under `trace`. */
    testName?: string;
    /** The line that started it, under `trace`. */
    source?: Source;
}
/** A process that was still running when its run ended. */
export interface Leak extends RunProcess {
    /** It, or a leak above it, is in `known_leaks`, and so fails nothing. */
    known: boolean;
    /** It needed SIGKILL. */
    forced: boolean;
    /** It was seen to be gone. False for one that we may not signal. */
    ended: boolean;
    /** Present if a guard inside this run ended it: whether that guard has listed it already. */
    inner?: {
        listed: boolean;
    };
}
export interface Frame extends Source {
    /** The function's. Empty if it has none. */
    name: string;
    /** Present if the line is not the project's own. */
    package?: string;
}
/** Something that was seen to keep a process alive. */
export interface Holder {
    kind: 'timer' | 'connection' | 'server' | 'child' | 'watcher' | 'worker' | 'other';
    /** Such as "a timer, every 1.5s". */
    text: string;
    /** How many there are of just this. */
    count: number;
    /** There were too many to count. */
    orMore?: boolean;
    /** The line that opened it, under `trace`, or else that of the function which waits for it. */
    source?: Source;
    package?: string;
    /** Under `trace`, the tests and hooks that opened these, most first. `line` is in the test file. */
    openedBy?: {
        testFile?: string;
        testName?: string;
        hook?: string;
        line?: number;
        count: number;
    }[];
    /** It is a client that keeps a closing server open. */
    holdsClosingServer?: boolean;
    /** A child's. */
    pid?: number;
    /** After a forced exit: its package or one of its files is in `known_leaks`, and so it fails nothing. */
    known?: boolean;
}
/** What a process was doing. */
export interface Diagnosis {
    state: 'spinning' | 'idle';
    /** The file and the test that it was running. */
    testFile?: string;
    testName?: string;
    /** Under `trace`, the hook that it was running, such as `afterEach`. */
    hook?: string;
    /** Under `trace`, how many fake timers were pending on a faked clock. */
    fakeTimers?: number;
    /** Under `trace`, the port that last refused a connection while the test or hook ran. */
    refusedPort?: number;
    /** Under `trace`, how many finished test files were still in its memory, and the function of Node's that keeps them. */
    keptFiles?: number;
    keptBy?: {
        replaced: string;
        by?: string;
    };
    /** Under `trace`, a heap that grew from file to file. The sizes are those after a full collection. */
    heapGrowth?: {
        files: number;
        fromBytes: number;
        toBytes: number;
    };
    /** Where it was, innermost first: the project's own lines, and the package that they had called. */
    stack: Frame[];
    holders: Holder[];
    /** The awaits at which its test stands, innermost first. */
    awaits: Frame[];
    /** The functions that allocated what it still holds, largest first. `bytes` counts only what was sampled. */
    held: (Frame & {
        bytes: number;
    })[];
    /** The TCP ports that it is connected to, as seen from outside. */
    connectedTo: number[];
    /** It was read through its inspector or its trace. Otherwise `stack` and `holders` are empty. */
    inspected: boolean;
    /** Why it was not, or what is missing from the answer. */
    note?: string;
    /** It was not, because no guard answers for it. `force` inspects it all the same. */
    needsForce?: boolean;
}
/** A test file, or else a runner, that was still running at a time limit. Also any process that `why` was asked about. */
export interface Stuck extends RunProcess, Diagnosis {
    /** Under `trace`, the lines that opened its own ports. */
    listeners: {
        port: number;
        source?: Source;
        testName?: string;
    }[];
    /** It was seen to wait for its standard input. */
    readsStdin?: boolean;
    /** The processes that it started, and theirs. */
    children: RunProcess[];
}
/** A test or hook, with the work that it left as its `holders`. */
export interface LateWork extends Stuck {
    /** `meanwhile`: the work ran during the test named by `during`, which failed. That may be a coincidence. */
    effect: 'threw' | 'after-teardown' | 'meanwhile';
    during?: string;
}
/** A process that did not end by itself. */
export interface Crash extends Stuck {
    /**
     * `heap`: it ran out of V8's heap. `out-of-memory-killer`: the kernel ended it. `sigkill`: that ended the command,
     * and this was the run's largest process.
     */
    cause: 'heap' | 'out-of-memory-killer' | 'sigkill';
}
/** A run's memory at the moment it was ended by a limit. */
export interface Usage {
    memoryBytes: number;
    /** Up to five, largest first. */
    largest: (Pick<RunProcess, 'pid' | 'command' | 'memoryBytes'> & Diagnosis)[];
}
/** Something of the run that a reap or the daemon killed. */
export interface Intervention {
    /** The command that acted, such as `daemon`. */
    by: string;
    rule: string;
    reason: string;
    pid: number;
    command: string;
}
export type NamedProcess = Pick<RunProcess, 'pid' | 'command'>;
/** A process that the run left running on purpose. */
export interface Spared extends NamedProcess {
    /**
     * `in-use`: it has a client outside the run. `shared`: it is spared only for its name, or after a limit by the project's
     * keep list. `set-up`: a set-up script started it. `undecided`: a script started it whose name does not tell whether it
     * tests or sets up. `unreadable-file`: a broken config may keep it.
     */
    reason: 'in-use' | 'shared' | 'set-up' | 'undecided' | 'unreadable-file';
    /** For `in-use`: those of its TCP clients that could be seen. */
    clients?: NamedProcess[];
}
export interface GuardResult {
    /** The command's exit code; null if a signal ended it, or if it never started. */
    code: number | null;
    signal: string | null;
    endedBy: 'command' | 'signal' | 'timeout' | 'idle-timeout' | 'memory' | 'lost-caller' | 'abort';
    /** From the start of the command to its end. */
    seconds: number;
    peakMemoryBytes: number;
    /** The most processes that were seen at once. */
    peakProcesses: number;
    /** What was left after the command. Where the guard ended the run, all that it had to end. */
    leaks: Leak[];
    /** `failOnLeak` is on, and a run that passed left a leak that is not a known one. */
    failedForLeaks: boolean;
    /** Why the guard could not see what the run left. That counts as a leak for `failOnLeak`. */
    leaksUnseen?: string;
    /** `failOnOpen` is on, and a run that passed had something open that is not a known leak, or a `traceGap`. */
    failedForOpen: boolean;
    /** Empty unless a time limit ended the run, or its CI job was cancelled. */
    stuck: Stuck[];
    /** Under `trace`, each test file that had `holders` when its runner forced it to exit. */
    leftOpen: Stuck[];
    /** Under `trace`, each test or hook that its runner timed out, with its `awaits`. */
    timedOut: Stuck[];
    /** Under `trace`, in a run that failed, each test whose work ran after its end. */
    lateWork: LateWork[];
    /** Under `trace`, why the trace may have missed something. */
    traceGap?: string;
    crashed: Crash[];
    spared: Spared[];
    /** macOS only: orphans that have the run's mark, and were left running since nothing else ties them to the run. */
    possibleLeaks: NamedProcess[];
    interventions: Intervention[];
    /** Under `privateTmp`: its folder, and how much was removed with it or why that is still there. */
    privateTmp?: {
        path: string;
        bytes?: number;
        keptBecause?: string;
    };
    /** Present when one of its own limits ended the run. */
    usage?: Usage;
}
