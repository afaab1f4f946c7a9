// What is read of a process through its inspector, before anything is made of it.

import type { Diagnosis, Holder } from '../runs/result';

/** A place in the source, after its source map. Node's own files begin with `node:`. */
export interface CodePlace {
  name: string;
  file: string;
  line: number;
}

/** One thing that keeps an event loop alive. */
export interface HandleFacts {
  kind: Holder['kind'];
  /** A timer's delay, and whether it repeats. */
  ms?: number;
  repeats?: boolean;
  host?: string;
  port?: number;
  /** A connection that its own server accepted. */
  isIncoming?: boolean;
  pid?: number;
  argv?: string[];
  /** What it is, where the kind does not say. */
  label?: string;
}

export interface HandleReading extends HandleFacts {
  /** The functions that wait for it. */
  listeners: CodePlace[];
  /** Under a trace, the project's own frames of the call that opened it. */
  openedAt: CodePlace[];
}

export interface RunningTest {
  file?: string;
  name?: string;
}

export interface ThreadReading {
  /** Its stack at several moments, each innermost first. One is empty if no JavaScript was running then. */
  samples: CodePlace[][];
  /** Absent if they could not be read. */
  handles?: HandleReading[];
  test?: RunningTest;
}

/** What a look from inside adds to what is known from outside. */
export type Insight = Pick<Diagnosis, 'testFile' | 'testName' | 'stack' | 'holders' | 'inspected' | 'note'>;

export const notInspected = (note: string | undefined): Insight => ({ stack: [], holders: [], inspected: false, note });
