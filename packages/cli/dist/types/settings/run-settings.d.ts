export type SettingType = 'size' | 'timeLimit' | 'time' | 'switch' | 'switchOrAuto' | 'names' | 'file';
export interface RunSetting {
    type: SettingType;
    /** For `--help`. A switch that is on by default is described by what its `--no-` form does. */
    help: string;
    heading: 'Limits' | 'Finding the cause' | 'Leaks' | 'Output';
    default?: string | boolean;
    /** Where a config file holds it, if not under `[run]`. */
    inFile?: 'top' | 'nowhere';
}
export declare const RUN_SETTINGS: {
    /** A limit on the whole run, such as `2G` or `25%`, or `off`. */
    readonly memory: {
        readonly type: 'size';
        readonly heading: 'Limits';
        readonly help: 'end the run when its processes together pass this, such as 2G';
    };
    /** Such as `90s` or `5m`, or `off`. */
    readonly timeout: {
        readonly type: 'timeLimit';
        readonly heading: 'Limits';
        readonly help: 'end the run after this long, such as 5m';
    };
    /** Ends a run in which nothing has used the CPU for this long. */
    readonly idleTimeout: {
        readonly type: 'timeLimit';
        readonly heading: 'Limits';
        readonly help: 'end the run when nothing has used the CPU for this long';
    };
    /** With `false` the run starts at once, even over the memory budget. */
    readonly wait: {
        readonly type: 'switch';
        readonly heading: 'Limits';
        readonly help: 'start at once, even if other runs fill the memory budget';
        readonly default: true;
        readonly inFile: 'nowhere';
    };
    /** Finds the line behind a leak, a timed-out test, a forced exit or a heap crash, through a preload. */
    readonly trace: {
        readonly type: 'switch';
        readonly heading: 'Finding the cause';
        readonly help: 'find the line behind a leak, a timed-out test or a forced exit';
        readonly default: false;
    };
    /** Whether to read, at a limit, where a Node process is stuck. By default only if no other user has a process. */
    readonly why: {
        readonly type: 'switchOrAuto';
        readonly heading: 'Finding the cause';
        readonly help: 'at a limit, inspect Node even on a shared machine (--no-why: never)';
        readonly default: 'auto';
        readonly inFile: 'top';
    };
    /** For the command line, which says once what a quiet run is waiting for. The library prints nothing. */
    readonly idleNotice: {
        readonly type: 'timeLimit';
        readonly heading: 'Finding the cause';
        readonly help: 'say what the run waits for, once it has been idle this long';
        readonly default: '30s';
    };
    /** Sets the result's `failedForLeaks` if a run that passed left a process. */
    readonly failOnLeak: {
        readonly type: 'switch';
        readonly heading: 'Leaks';
        readonly help: 'exit 1 if a passing run left a process';
        readonly default: false;
    };
    /** Sets the result's `failedForOpen` if a run that passed was forced to exit with something open. It switches `trace` on. */
    readonly failOnOpen: {
        readonly type: 'switch';
        readonly heading: 'Leaks';
        readonly help: 'exit 1 if a passing run was forced to exit with something open';
        readonly default: false;
    };
    /** Names of programs, scripts or packages to spare. */
    readonly keep: {
        readonly type: 'names';
        readonly heading: 'Leaks';
        readonly help: 'leave this program running; may be repeated';
        readonly inFile: 'top';
    };
    /** Names of leaks that are ended and listed, but fail nothing. */
    readonly knownLeaks: {
        readonly type: 'names';
        readonly heading: 'Leaks';
        readonly help: 'end this leak, but do not fail for it; may be repeated';
    };
    /** Gives the run a new `TMPDIR`, which is removed with all that is in it. */
    readonly privateTmp: {
        readonly type: 'switch';
        readonly heading: 'Leaks';
        readonly help: 'give the run its own TMPDIR, and remove that afterwards';
        readonly default: false;
    };
    /** How long a process has between its one signal and SIGKILL. Default `2s`. */
    readonly grace: {
        readonly type: 'time';
        readonly heading: 'Leaks';
        readonly help: 'time between the first signal and SIGKILL';
        readonly default: '2s';
    };
    /** A file to write the result to, as JSON. */
    readonly report: {
        readonly type: 'file';
        readonly heading: 'Output';
        readonly help: 'write the result as JSON';
        readonly inFile: 'nowhere';
    };
};
type Table = typeof RUN_SETTINGS;
export type SettingName = keyof Table;
type Given<Type> = Type extends 'names' ? readonly string[] : Type extends `switch${string}` ? boolean : string;
/** The settings as a caller gives them. */
export type RunOptions = {
    -readonly [Name in keyof Table]?: Given<Table[Name]['type']>;
};
/** Sizes are in bytes and times in milliseconds. A limit that is off is undefined. */
export interface ValueOfType {
    size: number | undefined;
    timeLimit: number | undefined;
    time: number;
    switch: boolean;
    switchOrAuto: boolean | 'auto';
    names: string[];
    file: string | undefined;
}
export type RunSettings = {
    [Name in keyof Table]: ValueOfType[Table[Name]['type']];
};
export declare const EACH_RUN_SETTING: [SettingName, RunSetting][];
export declare const flagOf: (name: string) => string;
export declare const keyInFileOf: (name: string) => string;
/** What the help calls the value of each type that takes one. */
export declare const PLACEHOLDERS: Partial<Record<SettingType, string>>;
export declare const FLAGS_WITH_VALUE: string[];
export {};
