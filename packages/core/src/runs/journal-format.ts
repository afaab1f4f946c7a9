// What the guard and its preload agree on. The preload is inside other programs, so this imports nothing.

export const JOURNAL_VERSION = 1;
/** Past this size nothing more is noted. */
export const JOURNAL_LIMIT_BYTES = 8 * 1024 * 1024;

/** This property of `process.reallyExit` leads to what a traced process remembers. It shows in no listing. */
export const TRACE_KEY = 'test-orphan-guard.trace';

// Taken now, because this also runs inside tests, which may replace any method.
const { exec } = RegExp.prototype;
const { apply } = Reflect;
export const find = (pattern: RegExp, text: string): RegExpExecArray | null => apply(exec, pattern, [text]);

/**
 * What a trace puts before the user's NODE_OPTIONS. turbo and its like drop the variables that they do not know, so the
 * journal's path travels here too, as an export condition that no package has.
 */
export const optionsFor = (preload: string, journal: string): string =>
  `--require "${preload.replace(/["\\]/g, '\\$&')}" --conditions=test-orphan-guard-trace:${encodeURIComponent(journal)}`;

export const OUR_OPTIONS = /(--require "(?:[^"\\]|\\.)*" --conditions=test-orphan-guard-trace:(\S+)) ?/;

export function journalIn(nodeOptions = ''): string | undefined {
  const path = find(OUR_OPTIONS, nodeOptions)?.[2];
  return path && decodeURIComponent(path);
}

type Variables = Partial<Record<string, string>>;

/** The variables that put a command under the trace. None if it has them, or if the preload would stop it from starting. */
export function tracingVariables(ours: string, preload: string, line: string, given: Variables): Variables {
  const { NODE_OPTIONS, BUN_OPTIONS } = given;
  if (find(/--(experimental-)?permission\b|test-orphan-guard-trace:/, `${line} ${NODE_OPTIONS}`)) return {};
  const variables = { NODE_OPTIONS: NODE_OPTIONS === undefined ? ours : `${ours} ${NODE_OPTIONS}` };
  const isBun = find(/(^|[\s/])bun (run )?test/, line) && !BUN_OPTIONS && !find(/[\s"'\\]/, preload);
  return isBun ? { ...variables, BUN_OPTIONS: `--preload=${preload}` } : variables;
}

/** A traced process has a port of its own, so that a look does not compete for Node's default. */
export const tracedInspectorPort = (pid: number): number => 12_000 + (pid % 15_000);

/** The test file and the test, where the runner offers them. */
export interface TestPlace {
  file?: string;
  test?: string;
}

/** Frames are `file:line:column`, outside Node and innermost first. A note holds no argument and no variable but the run's id. */
export interface Note extends TestPlace {
  /** The process that wrote it. */
  pid: number;
  runs?: string;
  /** From just before the call to just after it, in epoch milliseconds. */
  from: number;
  to: number;
  frames: string[];
  /**
   * Absent for a call that started a child or opened a port. `blocked`: such a call has begun, and waits for its child.
   * `running`: a test file has begun. `aborted`: a child has. `open`: its runner ends it, though it has `handles`.
   */
  kind?: 'blocked' | 'running' | 'aborted' | 'open' | 'timeout' | 'snapshot' | 'heap';
  /** Absent for `execSync`, which does not tell. */
  child?: number;
  port?: number;
  runner?: string;
  handles?: (TestPlace & { kind: string; frames: string[] })[];
  /** The async functions that stood at an await when a test timed out. */
  awaits?: { id: number; name: string; frame: string; awaitedBy?: number; isAwaited: boolean }[];
  /** Why those were not read. */
  skipped?: string;
  /** What a `snapshot` may add to the process, or the size of a `heap` that is filling. */
  bytes?: number;
  allocations?: { bytes: number; stack: { name: string; frame: string }[] }[];
}

const MOST_FRAMES = 40;
const FRAME =
  /^\s+at (?!.*\/trace-preload\.c?js:)(?:.*? \()?(?:async )?((?:file:\/\/)?\/.*?)(?:\?.*)?:(\d+):(\d+)\)?$/gm;

/** The frames outside Node in the text of a stack, since that is what runners map back to the source. */
export function framesIn(stack: string): string[] {
  const frames: string[] = [];
  FRAME.lastIndex = 0;
  for (let found = find(FRAME, stack); found && frames.length < MOST_FRAMES; found = find(FRAME, stack)) {
    frames[frames.length] = `${found[1]}:${found[2]}:${found[3]}`;
  }
  return frames;
}
