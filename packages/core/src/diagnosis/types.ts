// What is read of a process through its inspector, before anything is made of it.

import type { Handle, Origin } from '@test-orphan-guard/trace';
import type { HeldMemory, Inspection, Source } from '../runs/findings';

/** A place in the source, after its source map. Node's own files begin with `node:`. */
export interface CodePlace extends Source {
  name: string;
}

/** One thing that keeps an event loop alive. */
export interface HandleFacts extends Omit<Handle, keyof Origin | 'count' | 'program' | 'holdsServerWith'> {
  /** A connection that its own server accepted. */
  isIncoming?: boolean;
  argv?: string[];
  /** More of its kind were left unread. */
  isOneOfMany?: boolean;
}

export interface HandleReading extends HandleFacts {
  /** The functions that wait for it. */
  listeners: CodePlace[];
  /** A child that was seen, from outside, to wait for its standard input. */
  readsStdin?: boolean;
}

export interface RunningTest {
  runner: string;
  file?: string;
  name?: string;
}

/** An async function that stands at an await. */
export interface PendingAwait extends CodePlace {
  id: number;
  /** The one that waits for it in turn. */
  awaitedBy?: number;
  /** Something waits for it, if only through `then`. */
  isAwaited: boolean;
  /** The test whose call encloses this line in the source. */
  inTest?: string;
}

/** Memory that was allocated during a sample and is still held, with the stack that did it, innermost first. */
export interface Allocation {
  stack: CodePlace[];
  bytes: number;
}

export interface ThreadReading {
  /** Its stack at several moments, each innermost first. One is empty if no JavaScript was running then. */
  samples: CodePlace[][];
  /** Absent if they could not be read. */
  handles?: HandleReading[];
  isHeldByWorker?: boolean;
  /** The files of its native addons. */
  addons?: string[];
  test?: RunningTest;
  awaits?: PendingAwait[];
  allocations?: Allocation[];
}

/** What an inspection from inside adds to what is known from outside. */
export type Insight = Inspection & { held?: HeldMemory[] };

export const notInspected = (note: string | undefined): Inspection => ({
  stack: [],
  holders: [],
  awaits: [],
  inspected: false,
  note,
});
