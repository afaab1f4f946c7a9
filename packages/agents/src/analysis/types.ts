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
  /** The package scripts being read, outermost first. */
  scripts: { name: string; folder: string | undefined }[];
  /** Shared by one whole decision, so that no input can make it slow. */
  budget: { steps: number };
}

/** Text to put into the agent's line so that a test command gets a limit. */
export interface Fix {
  at: number;
  /** `guard` puts the guard in, `guard-env` the guard and `env`, and `option` adds `--memory` to a guard that is there. */
  insert: 'guard' | 'guard-env' | 'option';
}

export interface TestRun {
  /** The runner or script, for the message. */
  name: string;
  limited: boolean;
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

export const testRun = (name: string, context: Context, usesNode = true): TestRun => ({
  name,
  limited: context.runLimited || (usesNode && context.heapLimited),
  scripts: context.scripts.map((script) => script.name),
});
