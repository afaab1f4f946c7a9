// One budget of memory and of runs for all guards of a machine. It only queues; it kills nothing.

import type { ProcessReader } from '../platform/contract';
import { totalMemoryBytes } from '../platform/total-memory';
import type { Settings } from '../settings/settings';
import { bytesOf } from '../text/quantities';
import { now, sleep } from '../time';
import { byArrival, liveRuns } from './live';
import { type RunEntry, register } from './registry';

const POLL_MS = 250;
/** Guards that arrive together step back for a moment, which is not worth a message. */
const SILENT_WAIT_MS = 600;
const LARGEST_FIRST_CLAIM_BYTES = 2 ** 30;
const WEIGHED_WITHIN_MS = 2000;
const CLAIM_LASTS_MS = 60_000;
/** Waiting for runs that together hold less than this would gain nothing. */
const NEGLIGIBLE_SHARE = 0.1;

/** A part that is off is infinite. */
export interface Budget {
  budgetBytes: number;
  mostRuns: number;
}

/** What a run has to wait for. */
export interface Queue extends Budget {
  waitsFor: 'memory' | 'slot';
  claimBytes: number;
  heldBytes: number;
  running: number;
  ahead: number;
}

export const budgetBytesOf = ({ budget }: Settings): number | undefined =>
  budget.memory === 'off' ? undefined : bytesOf(budget.memory, totalMemoryBytes());

/** Undefined if all of it is off. */
export function budgetOf(settings: Settings): Budget | undefined {
  const [budgetBytes = Infinity, { runs }] = [budgetBytesOf(settings), settings.budget];
  return budgetBytes < Infinity || runs !== 'off'
    ? { budgetBytes, mostRuns: runs === 'off' ? Infinity : runs }
    : undefined;
}

/** What a run reserves goes by its last peak, because most commands stay far below their limit. */
export function claimFor(lastPeakBytes: number | undefined, limitBytes: number | undefined): number {
  if (lastPeakBytes) return Math.min(Math.round(lastPeakBytes * 1.25), limitBytes ?? Infinity);
  return Math.min(limitBytes ?? 0, LARGEST_FIRST_CLAIM_BYTES);
}

/** For its first minute a run counts with the memory that it reserved, and after that with what it uses. */
function reservedByOne({ claimBytes = 0, memoryBytes = 0, startedAt }: RunEntry): number {
  const isYoung = startedAt === undefined || Date.now() - startedAt < CLAIM_LASTS_MS;
  return isYoung ? Math.max(claimBytes, memoryBytes) : memoryBytes;
}

export const reservedBy = (runs: RunEntry[]): number => runs.reduce((sum, run) => sum + reservedByOne(run), 0);

/** Undefined if the run may start. One that is ahead in line has its room first, but only if it fits itself. */
export function queueFor(own: RunEntry, live: RunEntry[], budget: Budget): Queue | undefined {
  const { budgetBytes, mostRuns } = budget;
  const others = live.filter((run) => run.id !== own.id && !run.isNested);
  const running = others.filter(({ state }) => state === 'running');
  const ahead = others.filter((run) => run.state === 'waiting' && byArrival(run, own) < 0).sort(byArrival);
  const fits = ({ claimBytes = 0 }: RunEntry, takenBytes: number): boolean =>
    takenBytes + claimBytes <= budgetBytes || takenBytes < budgetBytes * NEGLIGIBLE_SHARE;
  const heldBytes = reservedBy(running);
  let [takenBytes, slots] = [heldBytes, running.filter(({ isResting }) => !isResting).length];
  for (const run of ahead)
    if (fits(run, takenBytes)) [takenBytes, slots] = [takenBytes + (run.claimBytes ?? 0), slots + 1];
  // A run that found itself alone says what it needs only just after it has started.
  const isAnyUnweighed = running.some(
    (run) => run.claimBytes === undefined && Date.now() - (run.askedAt ?? 0) < WEIGHED_WITHIN_MS,
  );
  const waitsFor = slots >= mostRuns ? 'slot' : fits(own, takenBytes) && !isAnyUnweighed ? undefined : 'memory';
  return (
    waitsFor && {
      ...budget,
      waitsFor,
      claimBytes: own.claimBytes ?? 0,
      heldBytes,
      running: running.length,
      ahead: ahead.length,
    }
  );
}

/**
 * Whether a run that has waited out `maxWaitMs` may start over the budget. Such runs go one at a time, oldest first: the next
 * follows when the last has ended, or has itself run for that long.
 */
export function isNextOverBudget(own: RunEntry, live: RunEntry[], maxWaitMs: number, nowMs: number): boolean {
  const goesFirst = (run: RunEntry): boolean =>
    run.state === 'waiting' ? byArrival(run, own) < 0 : nowMs - (run.overBudgetAt ?? -Infinity) < maxWaitMs;
  return !live.some((run) => run.id !== own.id && goesFirst(run));
}

export interface Admission {
  reader: ProcessReader;
  budget: Budget;
  maxWaitMs: number;
  isCancelled(): boolean;
  onWait(queue: Queue): void;
}

/**
 * For a run that is registered as running already. It starts only after a reading that follows such a write, so of any two
 * that would not fit together at least one sees the other. There is no lock for a dead or suspended guard to hold.
 */
export async function waitForTurn(own: RunEntry, admission: Admission): Promise<'admitted' | 'overdue' | 'cancelled'> {
  const { reader, budget, maxWaitMs, isCancelled, onWait } = admission;
  const readQueue = (): Queue | undefined => queueFor(own, liveRuns(reader), budget);
  const began = now();
  let hasTold = false;
  for (let queue = readQueue(); queue; ) {
    if (now() - began >= maxWaitMs && isNextOverBudget(own, liveRuns(reader), maxWaitMs, Date.now())) return 'overdue';
    const tools = reader.toolsStarted();
    // If the state folder fails now, the run starts.
    if (register({ ...own, state: 'waiting', waitsFor: queue.waitsFor })) break;
    if (!hasTold && now() - began >= SILENT_WAIT_MS) {
      hasTold = true;
      onWait(queue);
    }
    // Uneven, so that guards that stepped back for each other do not try again together.
    await sleep(POLL_MS * (0.5 + Math.random()));
    if (isCancelled()) return 'cancelled';
    queue = readQueue() ?? (register(own) ? undefined : readQueue());
    if (queue && reader.toolsStarted() > tools) await sleep(reader.pace.perTool);
  }
  return 'admitted';
}
