// What the parts of the trace know of this thread.

import type { Frame } from '../format';

/** What a runner offers, once it has been recognised. A release that does things otherwise is not recognised. */
export interface Runner {
  name: string;
  /** Called often, for a runner whose state has to be watched. */
  poll?(): void;
  /** Told of each timer with its callers, a line each, so that it can know its own deadlines. */
  onTimer?(timer: Timer, callers: string, frames: Frame[]): void;
  /** The file that holds the source map of a script which it has compiled: empty if it needs none, and `null` if it is not at hand. */
  mapOf?(file: string): string | null | undefined;
  /** The global object of its tests, if that is not the thread's. */
  testGlobal?(): object | undefined;
  /** For a runner whose next `vm` context has to be seen being made. */
  isBetweenFiles?(): boolean;
}

/** The fields of Node's `Timeout`. */
export interface Timer {
  _idleTimeout: number;
  _repeat: number | null;
  _destroyed: boolean;
}

export const thread: {
  /** Present once tests run here. What such a thread starts runs bare. */
  runner?: Runner;
  /** For a thread that only directs a runner's workers. */
  directs?: string;
  /** Counts each test, hook and file that has begun or ended. */
  progress: number;
  /** The runner is about to set the timer of a deadline, which is not worth a stack. */
  isDeadlineNext?: boolean;
} = { progress: 0 };
