// When a runner is about to time a test out, notes the awaits at which it stands. Nothing else runs meanwhile.

import { readFileSync } from 'node:fs';
import { attempt } from '../errors';
import type { Note } from '../runs/journal-format';
import { asyncFunctionsIn, awaitPositionIn, LARGEST_SEARCHED_HEAP_BYTES } from '../why/heap';
import type { Inside } from '../why/inspector/probes';
import { weakList, wrap } from './calls';
import { openHandles } from './handles';
import { type Ask, connect, propertiesOf, variableBeside } from './inspect';
import { journal, note, now } from './notes';
import { currentTest } from './runners';
import type { Runner } from './runners/runner';
import { frameAt } from './sites';

const read = readFileSync;

const MOST_SNAPSHOTS_A_RUN = 10;
/** A snapshot takes about this many times the heap's size, and far less than this time. */
const SNAPSHOT_GROWTH = 6;
const LONGEST_SNAPSHOT_MS = 30_000;

const deadlines = weakList<Inside>((timer) => !timer._destroyed);
let notedFile: string | undefined;

function whyNoSnapshot(timer: Inside, runner: Runner): string | undefined {
  const { used_heap_size: used, total_available_size: free } = require('node:v8').getHeapStatistics();
  const dueAt = (one: Inside): number => one._idleStart + one._idleTimeout;
  const others = deadlines.all().filter((other) => other !== timer);
  const spareMs = Math.min(runner.spareMs?.() ?? Infinity, ...others.map((other) => dueAt(other) - dueAt(timer)));
  if (spareMs < LONGEST_SNAPSHOT_MS) return 'reading its awaits could have made another test time out';
  if (used > LARGEST_SEARCHED_HEAP_BYTES || used * SNAPSHOT_GROWTH > free)
    return 'its heap was too large to be searched';
  if (read(journal as string, 'utf8').split('"kind":"snapshot"').length > MOST_SNAPSHOTS_A_RUN)
    return `the awaits of only ${MOST_SNAPSHOTS_A_RUN} tests are read in a run`;
  note({ kind: 'snapshot', bytes: used * SNAPSHOT_GROWTH });
  return undefined;
}

function readAwaits(ask: Ask): Note['awaits'] {
  const [snapshot, chunks] = [require('node:v8').getHeapSnapshot(), [] as Buffer[]];
  for (let chunk = snapshot.read(); chunk; chunk = snapshot.read()) chunks.push(chunk);
  return asyncFunctionsIn(String(Buffer.concat(chunks))).flatMap(({ url, ...links }) => {
    const object = ask('HeapProfiler.getObjectByHeapObjectId', { objectId: String(links.id) })?.result;
    const at = awaitPositionIn(propertiesOf(ask, object));
    return at ? { ...links, frame: frameAt(url, at.lineNumber, at.columnNumber) } : [];
  });
}

function explain(timer: Inside, callback: unknown, runner: Runner, from: number): void {
  const { ask, close } = connect();
  const place =
    attempt(() => runner.timingOut?.(callback, (fn, name) => variableBeside(ask, fn, name))) ?? currentTest();
  const skipped = whyNoSnapshot(timer, runner);
  const awaits = skipped ? [] : attempt(() => readAwaits(ask));
  close();
  note({ kind: 'timeout', runner: runner.name, ...place, from, awaits, skipped, handles: openHandles(from) });
}

export function followDeadline(timer: Inside, runner: Runner): void {
  const [callback, from, { file }] = [timer._onTimeout, now(), currentTest()];
  if (file !== notedFile) note({ kind: 'running', file });
  notedFile = file;
  deadlines.add(timer);
  wrap(timer, '_onTimeout', (proceed, _, args) => {
    attempt(() => runner.onlyWaits?.() || explain(timer, callback, runner, from));
    return proceed(args);
  });
}
