// Whether finished test files stay in memory. It forces no collection, and goes by those that V8 makes anyway.

import type { FileStart } from '../format';
import { getHeapStatistics, loadBuiltIn, residentBytes } from './node';
import { note } from './notes';
import { safely } from './observe';

/** A file that ended while a collection was under way is freed only by the next. */
const COLLECTIONS_TO_OUTLAST = 2;
const FEWEST_KEPT = 3;
const OFTEN_REPLACED = 'http https fs net tls dns child_process stream zlib crypto events util timers module'.split(
  ' ',
);

interface FileContext {
  endedAfterCollections?: number;
  isFreed?: boolean;
}

let collections = 0;
let heapBytes: number | undefined;
let files = 0;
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
  contexts.push({});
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

export function noteFileStart(file: string): void {
  if (files === 1) afterCollection.register({}, undefined);
  const kept = contexts.length > 0 ? keptFiles() : undefined;
  note({
    kind: 'file',
    file,
    finishedFiles: files++,
    residentBytes: residentBytes(),
    heapBytes,
    keptFiles: kept,
    replaced,
  });
}

const functionsOf = (holder: unknown, prefix: string): [string, object][] =>
  Object.entries(Object.getOwnPropertyDescriptors(holder ?? {})).flatMap(([key, { value }]) =>
    typeof value === 'function' ? [[`${prefix}.${key}`, value]] : [],
  );

/**
 * Call this as a file ends. Once files are seen to stay, it looks for a function of this file's realm in Node's modules. That
 * one holds the file, and has wrapped the one of the file before. `sources` are the texts that the file has loaded.
 */
export function findReplacement(realm: { Function: FunctionConstructor }, sources: Iterable<[string, string]>): void {
  if (replaced || keptFiles() === 0) return;
  const exported = OFTEN_REPLACED.flatMap((name) => functionsOf(loadBuiltIn(`node:${name}`), name));
  const methods = exported.flatMap(([name, value]) =>
    functionsOf((value as () => void).prototype, `${name}.prototype`),
  );
  const foreign = [...exported, ...methods].filter(([, value]) =>
    Object.prototype.isPrototypeOf.call(realm.Function.prototype, value),
  );
  // A function says more to a reader than a class does.
  const [name, value] =
    foreign.findLast(([path]) => /^\w+\.[a-z]/.test(path) && path.startsWith(`${foreign[0]?.[0].split('.')[0]}.`)) ??
    foreign[0] ??
    [];
  const text = value && safely(() => Function.prototype.toString.call(value));
  const definers = text ? [...sources].filter(([, source]) => source.includes(text)) : [];
  if (name) replaced = { name, by: definers.length === 1 ? definers[0]?.[0] : undefined };
}
