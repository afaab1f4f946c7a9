export const JOURNAL_VERSION = 1;
export const JOURNAL_VARIABLE = 'TEST_ORPHAN_GUARD_TRACE';
/** Past this size nothing more is noted. */
export const JOURNAL_LIMIT_BYTES = 8 * 1024 * 1024;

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
  /** The project's own frames as `file:line:column`, innermost first. */
  frames: string[];
  /** The test file and the test, where the runner offers them. */
  file?: string;
  test?: string;
}
