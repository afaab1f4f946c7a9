// A process that runs out of heap can say nothing more. So once its heap is nearly full, it notes what it holds.

import type { HeapProfiler, Session } from 'node:inspector';
import type { Frame } from '../format';
import { execArgv, getHeapStatistics, loadBuiltIn, resourceLimits, startingVariables } from './node';
import { note } from './notes';
import { safely } from './observe';
import { running } from './owners';
import { withSource } from './sources';
import { isOwnFile } from './stack';
import { currentFile } from './tests';

/**
 * Shares of the heap's limit: sampling begins at the first, and is read at the others. A reading collects the garbage first,
 * as V8 does all the time in a heap that is so full.
 */
const SHARES = [0.4, 0.7, 0.85];
const SAMPLE_BYTES = 256 * 1024;
const MOST_STACKS = 30;
const DEEPEST_STACK = 20;

type Allocation = { bytes: number; frames: Frame[] };

const givenMegabytes = [
  ...`${startingVariables.nodeOptions} ${execArgv.join(' ')}`.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g),
].at(-1)?.[1];
/** V8's own figure includes the young objects' room, which a leak cannot use. */
const limitBytes =
  (Number(givenMegabytes) || resourceLimits?.maxOldGenerationSizeMb || 0) * 2 ** 20 ||
  getHeapStatistics().heap_size_limit;

let session: Session | undefined;
let step = 0;

/** Each stack that holds something, innermost first. A frame is where its function begins. */
function allocationsIn(
  { callFrame, selfSize, children }: HeapProfiler.SamplingHeapProfileNode,
  outer: Frame[],
): Allocation[] {
  const { url: file, functionName: name, lineNumber, columnNumber } = callFrame;
  const frames = [
    isOwnFile(file) ? { file, name, line: lineNumber + 1, column: columnNumber + 1 } : { file, name },
    ...outer,
  ];
  return [
    ...(selfSize > 0 ? [{ frames, bytes: selfSize }] : []),
    ...[...children].flatMap((child) => allocationsIn(child, frames)),
  ];
}

function noteHeld({ profile }: HeapProfiler.GetSamplingProfileReturnType): void {
  const allocations = allocationsIn(profile.head, [])
    .sort((a, b) => b.bytes - a.bytes)
    .slice(0, MOST_STACKS)
    .map(({ bytes, frames }) => ({ bytes, frames: frames.slice(0, DEEPEST_STACK).map(withSource) }));
  note({
    kind: 'heap',
    owner: (running.size === 1 ? [...running][0] : undefined)?.name ?? currentFile.name,
    allocations,
  });
}

export function checkHeap(): void {
  if (getHeapStatistics().used_heap_size < limitBytes * (SHARES[step] ?? Infinity)) return;
  if (step++ > 0) {
    session?.post('HeapProfiler.getSamplingProfile', (error, answer) => error || safely(() => noteHeld(answer)));
    // What filled the heap may have been garbage, and then the real crash is still to come.
    if (getHeapStatistics().used_heap_size < limitBytes * (SHARES[step - 2] as number)) step--;
    return;
  }
  // This thread's own inspector opens no port, and answers at once.
  session = new (loadBuiltIn('node:inspector') as typeof import('node:inspector')).Session();
  session.connect();
  session.post('HeapProfiler.startSampling', { samplingInterval: SAMPLE_BYTES });
}
