// Every setting of a run. Its flag and that flag's negation, its key in the config files, its option in the library and
// its completions all follow from its entry here.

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

export const RUN_SETTINGS = {
  /** A limit on the whole run, such as `2G` or `25%`, or `off`. */
  memory: { type: 'size', heading: 'Limits', help: 'end the run when its processes together pass this, such as 2G' },
  /** Such as `90s` or `5m`, or `off`. */
  timeout: { type: 'timeLimit', heading: 'Limits', help: 'end the run after this long, such as 5m' },
  /** Ends a run in which nothing has used the CPU for this long. */
  idleTimeout: {
    type: 'timeLimit',
    heading: 'Limits',
    help: 'end the run when nothing has used the CPU for this long',
  },
  /** With `false` the run starts at once, even over the memory budget. */
  wait: {
    type: 'switch',
    heading: 'Limits',
    help: 'start at once, even if other runs fill the memory budget',
    default: true,
    inFile: 'nowhere',
  },
  /** Finds the line behind a leak, a timed-out test, a forced exit or a heap crash, through a preload. */
  trace: {
    type: 'switch',
    heading: 'Finding the cause',
    help: 'find the line behind a leak, a timed-out test or a forced exit',
    default: false,
  },
  /** Whether to read, at a limit, where a Node process is stuck. By default only if no other user has a process. */
  why: {
    type: 'switchOrAuto',
    heading: 'Finding the cause',
    help: 'at a limit, inspect Node even on a shared machine (--no-why: never)',
    default: 'auto',
    inFile: 'top',
  },
  /** For the command line, which says once what a quiet run is waiting for. The library prints nothing. */
  idleNotice: {
    type: 'timeLimit',
    heading: 'Finding the cause',
    help: 'say what the run waits for, once it has been idle this long',
    default: '30s',
  },
  /** Sets the result's `failedForLeaks` if a run that passed left a process. */
  failOnLeak: { type: 'switch', heading: 'Leaks', help: 'exit 1 if a passing run left a process', default: false },
  /** Sets the result's `failedForOpen` if a run that passed was forced to exit with something open. It switches `trace` on. */
  failOnOpen: {
    type: 'switch',
    heading: 'Leaks',
    help: 'exit 1 if a passing run was forced to exit with something open',
    default: false,
  },
  /** Names of programs, scripts or packages to spare. */
  keep: { type: 'names', heading: 'Leaks', help: 'leave this program running; may be repeated', inFile: 'top' },
  /** Names of leaks that are ended and listed, but fail nothing. */
  knownLeaks: { type: 'names', heading: 'Leaks', help: 'end this leak, but do not fail for it; may be repeated' },
  /** Gives the run a new `TMPDIR`, which is removed with all that is in it. */
  privateTmp: {
    type: 'switch',
    heading: 'Leaks',
    help: 'give the run its own TMPDIR, and remove that afterwards',
    default: false,
  },
  /** How long a process has between its one signal and SIGKILL. Default `2s`. */
  grace: { type: 'time', heading: 'Leaks', help: 'time between the first signal and SIGKILL', default: '2s' },
  /** A file to write the result to, as JSON. */
  report: { type: 'file', heading: 'Output', help: 'write the result as JSON', inFile: 'nowhere' },
} as const satisfies Record<string, RunSetting>;

type Table = typeof RUN_SETTINGS;

export type SettingName = keyof Table;

type Given<Type> = Type extends 'names' ? readonly string[] : Type extends `switch${string}` ? boolean : string;

/** The settings as a caller gives them. */
export type RunOptions = { -readonly [Name in keyof Table]?: Given<Table[Name]['type']> };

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

export type RunSettings = { [Name in keyof Table]: ValueOfType[Table[Name]['type']] };

export const EACH_RUN_SETTING = Object.entries(RUN_SETTINGS) as [SettingName, RunSetting][];

const spell = (name: string, separator: string): string => name.replace(/[A-Z]/g, `${separator}$&`).toLowerCase();

export const flagOf = (name: string): string => `--${spell(name, '-')}`;

export const keyInFileOf = (name: string): string => spell(name, '_');

/** What the help calls the value of each type that takes one. */
export const PLACEHOLDERS: Partial<Record<SettingType, string>> = {
  size: 'SIZE',
  timeLimit: 'TIME',
  time: 'TIME',
  names: 'NAME',
  file: 'FILE',
};

export const FLAGS_WITH_VALUE: string[] = EACH_RUN_SETTING.flatMap(([name, { type }]) =>
  PLACEHOLDERS[type] ? flagOf(name) : [],
);
