// The shapes of a trace's notes. They are written inside other people's tests, so none is trusted.

import {
  type Frame,
  type Handle,
  NOTES_VERSION,
  type Note,
  type NoteBody,
  type Open,
  type Origin,
  type Owner,
  type Running,
  type Wait,
  type Waiting,
} from '@test-orphan-guard/trace';
import type { Format } from '../state/lines';
import { type Fields, flag, integer, listOf, number, oneOf, optional, record, type Shape, text } from '../state/shapes';

const FRAME = record<Frame>({
  file: text,
  name: text,
  line: optional(integer),
  column: optional(integer),
  functionLine: optional(integer),
  functionColumn: optional(integer),
  isAsync: optional(flag),
  map: optional(text),
  isUnmapped: optional(flag),
});

const OWNER = record<Owner>({ file: optional(text), test: optional(text), hook: optional(text) });
const ORIGIN: Fields<Origin> = { owner: OWNER, frames: listOf(FRAME) };

const HANDLE = record<Handle>({
  ...ORIGIN,
  kind: oneOf('timer', 'connection', 'server', 'child', 'watcher', 'worker', 'other'),
  ms: optional(number),
  repeats: optional(flag),
  host: optional(text),
  port: optional(integer),
  pid: optional(integer),
  program: optional(text),
  hasOpenStdin: optional(flag),
  label: optional(text),
  holdsServerWith: optional(text),
  count: integer,
});

const OPEN: Fields<Open> = { handles: listOf(HANDLE), unknown: integer };

const WAIT: Fields<Wait> = {
  owner: OWNER,
  awaits: listOf(listOf(FRAME)),
  main: optional(integer),
  hasLostTrack: optional(flag),
  fakeTimers: optional(integer),
  refusedPort: optional(integer),
  handles: listOf(HANDLE),
};

const BODIES: { [One in NoteBody as One['kind']]: Fields<Omit<One, 'kind'>> } = {
  loaded: {},
  runner: {},
  failed: {},
  file: {
    file: text,
    startedAt: number,
    finishedFiles: integer,
    residentBytes: number,
    heapBytes: optional(number),
    keptFiles: optional(integer),
    replaced: optional(record({ name: text, by: optional(text) })),
  },
  child: { ...ORIGIN, child: integer, from: number },
  blocked: ORIGIN,
  port: { ...ORIGIN, port: integer },
  died: { child: integer, code: optional(integer), signal: optional(text) },
  retry: { ids: listOf(integer) },
  timeout: {
    ...WAIT,
    id: optional(integer),
    ranMs: number,
    idleMs: number,
    blocked: optional(record({ ms: number, frames: listOf(FRAME) })),
  },
  'forced-exit': OPEN,
  'gave-up': { children: listOf(integer), threads: listOf(integer) },
  late: {
    isFromSocket: optional(flag),
    ...ORIGIN,
    effect: oneOf('threw', 'failed-run', 'after-teardown', 'meanwhile'),
    during: optional(text),
    timer: optional(record({ ms: number, repeats: flag })),
  },
  heap: { owner: OWNER, allocations: listOf(record({ bytes: number, frames: listOf(FRAME) })) },
};

const noteShape: Shape<Note> = (stored) => {
  const { kind } = stored as Note;
  const common = { pid: integer, thread: integer, at: number, runs: optional(text), runner: optional(text) };
  const fields = { ...common, ...BODIES[kind], kind: oneOf(...Object.keys(BODIES)) };
  return record(fields as Fields<Note>)(stored) as ReturnType<Shape<Note>>;
};

export const NOTE: Format<Note> = { version: NOTES_VERSION, shape: noteShape };

export const RUNNING: Format<Running> = { version: NOTES_VERSION, shape: record({ owner: OWNER }) };

export const WAITING: Format<Waiting> = {
  version: NOTES_VERSION,
  shape: record({ ...OPEN, runner: optional(text), file: optional(text), waits: listOf(record(WAIT)) }),
};
