import type { ScriptPurpose } from '@test-orphan-guard/core/catalog';

/** One word of a command. */
export interface Word {
  /** Without its quotes. Expansions stay as written. */
  value: string;
  /** Where it lies in the agent's line. Absent for a word from a package script or another nested text. */
  start?: number;
  end?: number;
}

/** What a command inherits from the text around it. */
export interface Context {
  /** Undefined after a `cd` to somewhere that cannot be known. */
  cwd: string | undefined;
  /** An exported NODE_OPTIONS limits the heap. */
  heapLimited: boolean;
  /** A guard with `--memory`, or another wrapper, limits the whole run. */
  runLimited: boolean;
  /** Whether a shim is `ahead` on PATH, has been `reached` by an outer command, or is `missed` for good. */
  shim: 'ahead' | 'reached' | 'missed';
  /** The simple command of the agent's line that is being read. */
  words: string[];
  /** The package scripts being read, outermost first. */
  scripts: { name: string; folder: string | undefined }[];
  /** A script with a test's name runs no runner that we know, so any other program is taken for its runner. */
  unknownIsTest: boolean;
  /** How many commands lie around this one. */
  depth: number;
  budget: Budget;
}

/** What is left for one whole decision to parse, and to read from the disk. */
export interface Budget {
  characters: number;
  files: number;
}

/** Text to put into the agent's line so that a test command gets a limit. */
export interface Fix {
  at: number;
  /** `guard` puts the guard in, `guard-env` the guard and `env`, and `option` adds `--memory` to a guard that is there. */
  insert: 'guard' | 'guard-env' | 'option';
  /** By then the line may have changed PATH, as `nvm use` does. */
  mayHaveLostPath: boolean;
}

export interface TestRun {
  /** The runner or script, for the message. */
  name: string;
  /** Some memory limit applies, if only to Node's heap. */
  limited: boolean;
  /** The limit is on the whole run, so no other is to be put on top. */
  runLimited: boolean;
  /** A shim folder that is first on PATH would guard it. */
  reachesShim: boolean;
  /** The simple command in the line that starts it, without quotes, assignments and redirections. */
  words: string[];
  /** No known runner runs it, so it counts only because of its package script's name. */
  isGuess?: boolean;
  purpose: ScriptPurpose;
  /** The package scripts through which it is reached. */
  scripts: string[];
  /** Absent if the guard cannot be put in front of it, as inside `eval`. */
  fix?: Fix;
}

/** The ways back into the reader, for a command that runs another. */
export interface Reader {
  line(text: string, context: Context): Promise<TestRun[]>;
  words(words: string[], context: Context): Promise<TestRun[]>;
}

/** Reads the arguments of a program that runs other commands. */
export type Handler = (args: string[], context: Context, reader: Reader) => Promise<TestRun[]>;

export const testRun = (name: string, context: Context, usesNode = true): TestRun => ({
  name,
  limited: context.runLimited || (usesNode && context.heapLimited),
  runLimited: context.runLimited,
  reachesShim: context.shim === 'reached',
  purpose: 'test',
  words: context.words,
  scripts: context.scripts.map((script) => script.name),
});

/** Once a shim has been reached, it guards all that follows. */
export const missShim = <T extends Context>(context: T): T =>
  context.shim === 'ahead' ? { ...context, shim: 'missed' } : context;
