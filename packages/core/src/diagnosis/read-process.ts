// Reads the threads of a process whose inspector is open: first what is quick, and then what takes seconds.

import { GuardError } from '../errors';
import type { Inspector, ProcessReader } from '../platform/contract';
import { findLive } from '../platform/tree';
import { now, sleep } from '../time';
import { toInsight } from './answer';
import type { Connection } from './inspector/session';
import { ThreadReader } from './inspector/thread';
import type { LookRequest } from './look';
import { toShown } from './places';
import { testNameAt } from './source-text';
import type { Insight } from './types';

const READING_MS = 2500;
/** For a snapshot, or for collecting its garbage. */
const WHOLE_HEAP_MS = 8000;
/** Allocations are sampled until the process has grown by this much, or for this long. */
const ENOUGH_GROWTH_BYTES = 16 * 2 ** 20;
const SAMPLING_MS = 1500;
const MOST_THREADS = 16;

async function growth(platform: ProcessReader & Inspector, { target, roomBytes = 0 }: LookRequest): Promise<void> {
  const sizeNow = (): number => findLive(platform, target)?.rssBytes ?? Infinity;
  const [enough, deadline] = [sizeNow() + Math.min(ENOUGH_GROWTH_BYTES, roomBytes / 4), now() + SAMPLING_MS];
  // Garbage may be what makes the process grow, so it is sampled for a moment even when it has no room.
  do await sleep(150);
  while (sizeNow() < enough && now() < deadline);
}

/** `tell` gets each answer as it improves. */
export async function readProcess(
  platform: ProcessReader & Inspector,
  { session, closed }: Connection,
  request: LookRequest,
  tell: (insight: Insight) => void,
): Promise<void> {
  const { isBusy, command, roomBytes, wantsAwaits } = request;
  const main = new ThreadReader(session, request);
  const threads = [main];
  const within = (ms: number, work: Promise<unknown>): Promise<unknown> =>
    Promise.race([work.then(() => true), closed.then(() => false), sleep(ms)]);
  function answer(isWhole: unknown): Insight {
    const readings = threads.map(({ reading }) => reading);
    for (const handle of readings.flatMap(({ handles = [] }) => handles)) {
      if (handle.hasOpenStdin) handle.readsStdin = platform.readsStdin({ pid: Number(handle.pid), start: 0 });
    }
    const insight = toInsight(readings, isBusy, command);
    const testsFrame = [...insight.stack, ...insight.awaits].findLast(({ file }) => file === insight.testFile);
    const name = insight.testName ?? (testsFrame && testNameAt(testsFrame));
    const told = {
      ...insight,
      testName: name && toShown(name),
      note: isWhole ? insight.note : 'it did not answer everything in time',
    };
    tell(told);
    return told;
  }
  const readWorkers = async (): Promise<unknown> => {
    const workers = (await session.workers()).slice(-MOST_THREADS).map((one) => new ThreadReader(one, request));
    threads.push(...workers);
    return Promise.all([
      ...workers.map((worker) => worker.read(isBusy)),
      workers[0] && !isBusy && main.readWorkerHandles(),
    ]);
  };

  const patienceMs = request.mayKeepFiles ? WHOLE_HEAP_MS : READING_MS;
  const isWhole = await within(patienceMs, Promise.all([main.read(isBusy), readWorkers()]));
  if (main.reading.samples.length === 0) throw new GuardError('its inspector gave no answer in time');
  const { stack, holders, testName } = answer(isWhole);
  const testing = threads.filter(({ reading }) => reading.test);
  if (roomBytes !== undefined) {
    const grown = growth(platform, request);
    await within(SAMPLING_MS + READING_MS, Promise.all(threads.map((thread) => thread.readAllocations(() => grown))));
    answer(isWhole);
  } else if (
    wantsAwaits &&
    stack.length === 0 &&
    (testName || testing.length > 0 || !holders.some(({ source }) => source))
  ) {
    await within(WHOLE_HEAP_MS, (testing[0] ?? main).readAwaits());
    answer(isWhole);
  }
}
