// A process that runs out of heap can say nothing more. So once its heap fills, it notes now and then what it holds.

import { attempt } from '../errors';
import { allocationsIn } from '../why/heap';
import { type Ask, connect } from './inspect';
import { note, now } from './notes';
import { currentTest } from './runners';
import { frameAt } from './sites';

const CHECK_MS = 100;
/** As shares of the heap's limit: when sampling begins, and how much more it must hold for each note. */
const FIRST_SHARE = 0.3;
const STEP_SHARE = 0.08;
/** Reading collects the garbage first, which takes a while. */
const REST_FACTOR = 10;
const MOST_STACKS = 30;
const DEEPEST_STACK = 20;

function noteHeld(ask: Ask, bytes: () => number): void {
  const largest = allocationsIn(ask('HeapProfiler.getSamplingProfile').profile.head).sort((a, b) => b.bytes - a.bytes);
  const allocations = largest.slice(0, MOST_STACKS).map(({ frames, bytes }) => ({
    bytes,
    stack: frames.slice(0, DEEPEST_STACK).map(({ functionName: name, url, lineNumber, columnNumber }) => ({
      name,
      frame: url && frameAt(url, lineNumber, columnNumber),
    })),
  }));
  note({ kind: 'heap', ...currentTest(), bytes: bytes(), allocations });
}

export function followHeap(): void {
  const { getHeapStatistics } = require('node:v8');
  const used = (): number => getHeapStatistics().used_heap_size;
  const limit = getHeapStatistics().heap_size_limit;
  let ask: Ask | undefined;
  let [nextShare, nextAt] = [FIRST_SHARE, 0];
  function check(): void {
    if (now() < nextAt || used() < limit * nextShare) return;
    const began = now();
    if (ask) noteHeld(ask, used);
    else {
      ({ ask } = connect());
      ask('HeapProfiler.startSampling', { samplingInterval: 256 * 1024 });
    }
    [nextShare, nextAt] = [used() / limit + STEP_SHARE, now() + (now() - began) * REST_FACTOR];
  }
  setInterval(() => attempt(check), CHECK_MS).unref();
}
