// Whether finished test files stay in memory. It forces no collection, and goes by those that V8 makes anyway.

import type { FileStart } from '../format';
import { getHeapStatistics, loadBuiltIn, loadedModules, residentBytes } from './node';
import { note } from './notes';
import { safely } from './observe';

/** A file that nothing keeps can outlast the collection that is under way, and two more for which V8 holds on to its shapes. */
const COLLECTIONS_TO_OUTLAST = 4;
const FEWEST_KEPT = 3;
const OFTEN_REPLACED = 'http https fs net tls dns child_process stream zlib crypto events util timers module'.split(
  ' ',
);

interface FileContext {
  /** Seldom read, because reading it keeps the context for the collection that is under way. */
  context: WeakRef<object>;
  endedAfterCollections?: number;
  isFreed?: boolean;
}

let collections = 0;
let heapBytes: number | undefined;
let notedAfterCollections = 0;
let start: Pick<FileStart, 'file' | 'startedAt' | 'finishedFiles' | 'residentBytes'> | undefined;
let replaced: FileStart['replaced'];
const contexts: FileContext[] = [];

/** An object that is only registered here goes with each full collection. */
const afterCollection: FinalizationRegistry<undefined> = new FinalizationRegistry(() => {
  collections++;
  heapBytes = getHeapStatistics().used_heap_size;
  afterCollection.register({}, undefined);
});

const afterFree = new FinalizationRegistry<FileContext>((context) => {
  context.isFreed = true;
});

/** For a runner that gives each file a `vm` context. Call it before the file begins. */
export function followContext(context: object): void {
  const last = contexts.at(-1);
  if (last) last.endedAfterCollections = collections;
  contexts.push({ context: new WeakRef(context) });
  afterFree.register(context, contexts.at(-1) as FileContext);
}

function keptFiles(): number {
  const finished = contexts.slice(0, -1);
  const old = finished.filter(
    ({ endedAfterCollections = 0 }) => collections - endedAfterCollections >= COLLECTIONS_TO_OUTLAST,
  );
  const kept = old.filter(({ isFreed }) => !isFreed).length;
  return kept >= FEWEST_KEPT && kept > old.length / 2 ? finished.filter(({ isFreed }) => !isFreed).length : 0;
}

function noteFile(): void {
  notedAfterCollections = collections;
  if (start)
    note({ kind: 'file', ...start, heapBytes, keptFiles: contexts.length > 0 ? keptFiles() : undefined, replaced });
}

export function noteFileStart(file: string): void {
  const finishedFiles = start ? start.finishedFiles + 1 : 0;
  if (finishedFiles === 1) afterCollection.register({}, undefined);
  start = { file, startedAt: Date.now(), finishedFiles, residentBytes: residentBytes() };
  noteFile();
}

/** A collection may show in the middle of a file that the earlier ones are kept, and that file may be the last. */
export function checkKeptFiles(): void {
  if (collections !== notedAfterCollections && keptFiles() > 0) noteFile();
}

/** For the guard to call at a memory limit, once it has had V8 collect the garbage. */
export function noteKeptFiles(): void {
  collections += COLLECTIONS_TO_OUTLAST;
  heapBytes = getHeapStatistics().used_heap_size;
  for (const one of contexts) one.isFreed = !one.context.deref();
  noteFile();
}

const functionsOf = (holder: unknown, prefix: string): [string, object][] =>
  Object.entries(Object.getOwnPropertyDescriptors(holder ?? {})).flatMap(([key, { value }]) =>
    typeof value === 'function' ? [[`${prefix}.${key}`, value]] : [],
  );

/**
 * Call this as a file ends. In one early file, and once files are seen to stay, it looks for a function of this file's realm in Node's modules. That
 * one holds the file, and has wrapped the one of the file before. `sources` are the texts that the file has loaded.
 */
export function findReplacement(realm: { Function: FunctionConstructor }, sources: Iterable<[string, string]>): void {
  if (replaced || (keptFiles() === 0 && contexts.length !== FEWEST_KEPT)) return;
  const loaded = OFTEN_REPLACED.filter((name) => loadedModules.includes(`NativeModule ${name}`));
  const exported = loaded.flatMap((name) => functionsOf(loadBuiltIn(`node:${name}`), name));
  const methods = exported.flatMap(([name, value]) =>
    functionsOf((value as () => void).prototype, `${name}.prototype`),
  );
  const isForeign = ([, value]: [string, object]): boolean =>
    Object.prototype.isPrototypeOf.call(realm.Function.prototype, value);
  const foreign = exported.filter(isForeign);
  // A function says more to a reader than a class does.
  const [name, value] = foreign.find(([path]) => /\.[a-z]/.test(path)) ?? foreign[0] ?? methods.find(isForeign) ?? [];
  const text = value && safely(() => Function.prototype.toString.call(value));
  const definers = text ? [...sources].filter(([, source]) => source.includes(text)) : [];
  if (name) replaced = { name, by: definers.length === 1 ? definers[0]?.[0] : undefined };
}
