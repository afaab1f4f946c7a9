export interface OptionSpec {
  flag: string;
  summary: string;
  takesValue: boolean;
  /** The fixed words that its value may be, or the kind of path that it is. */
  values?: readonly string[] | 'file' | 'folder';
}

export interface CommandSpec {
  name: string;
  summary: string;
  options: OptionSpec[];
  /** The fixed words it accepts, such as the names of shells. */
  choices: string[];
  /** Its arguments are another command. */
  takesCommand?: boolean;
}

export const PROGRAM = 'test-orphan-guard';
/** The integration's functions, and the command that each stands for. */
export const ALIASES = Object.entries({ gtest: 'run', 'reap-tests': 'reap' });
export const ALL_NAMES = [PROGRAM, ...ALIASES.map(([alias]) => alias)].join(' ');

export const fixedValues = ({ values }: OptionSpec): string | undefined =>
  typeof values === 'object' ? values.join(' ') : undefined;
