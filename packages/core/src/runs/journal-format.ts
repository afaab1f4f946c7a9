export const JOURNAL_VERSION = 1;
/** Past this size nothing more is noted. */
export const JOURNAL_LIMIT_BYTES = 8 * 1024 * 1024;

/**
 * turbo and its like drop the variables that they do not know, and pass NODE_OPTIONS on. So the journal's path travels
 * there, as an export condition that no package has.
 */
export const optionFor = (journal: string): string =>
  `--conditions=test-orphan-guard-trace:${encodeURIComponent(journal)}`;

export function journalIn(nodeOptions: string | undefined): string | undefined {
  const path = /--conditions=test-orphan-guard-trace:(\S+)/.exec(nodeOptions ?? '')?.[1];
  return path && decodeURIComponent(path);
}

/** One child that was started, or one port that was opened. It holds no argument and no variable but the run's id. */
export interface Note {
  /** The process that did it. */
  pid: number;
  /** The child. Absent for a port, and for `execSync`, which does not tell. */
  child?: number;
  port?: number;
  /** From just before the call to just after it, in epoch milliseconds. */
  from: number;
  to: number;
  runs?: string;
  /** The frames outside Node as `file:line:column`, innermost first. */
  frames: string[];
  /** The test file and the test, where the runner offers them. */
  file?: string;
  test?: string;
}

const MOST_FRAMES = 40;
const FRAME =
  /^\s+at (?!.*\/trace-preload\.c?js:)(?:.*? \()?(?:async )?((?:file:\/\/)?\/.*?)(?:\?.*)?:(\d+):(\d+)\)?$/gm;
// Taken now, because this also runs inside tests, which may replace any method.
const nextFrame = RegExp.prototype.exec.bind(FRAME);

/** The frames outside Node in the text of a stack, since that is what runners map back to the source. */
export function framesIn(stack: string): string[] {
  const frames: string[] = [];
  FRAME.lastIndex = 0;
  for (let found = nextFrame(stack); found && frames.length < MOST_FRAMES; found = nextFrame(stack)) {
    frames[frames.length] = `${found[1]}:${found[2]}:${found[3]}`;
  }
  return frames;
}

/** This property of `process.reallyExit` leads to what a traced process remembers. It shows in no listing. */
export const TRACE_KEY = 'test-orphan-guard.trace';
