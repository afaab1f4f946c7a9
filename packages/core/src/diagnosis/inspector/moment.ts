// The signal that opens an inspector fails a blocking read, and aborts a Node that is tearing down.

import { GuardError } from '../../errors';
import type { Inspector, ProcessReader } from '../../platform/contract';
import { findLive } from '../../platform/tree';
import type { ProcessEntry, Wait } from '../../platform/types';
import { now, sleep } from '../../time';

/** Tearing down is busy work too, but is over, or has begun to give memory back, within this much CPU. */
const STEADY_MS = 200;
const UNSHRUNK_MS = 50;
const POLL_MS = 5;

/** With the CPU that it had used when it was first seen. */
export type SeenProcess = Pick<ProcessEntry, 'pid' | 'start' | 'cpuSeconds'>;

export const blockingNote = (wait: 'read' | 'write'): string =>
  `it waits in a blocking ${wait}, which the signal that opens its inspector could fail`;

/** Resolves at a moment when the system shows no harm in the signal. Throws if it shows one. */
export async function awaitSafeMoment(
  platform: ProcessReader & Inspector,
  target: SeenProcess,
  deadline: number,
): Promise<void> {
  let safeAtCpuMs = target.cpuSeconds * 1000 + STEADY_MS;
  let last: { entry: ProcessEntry; wait: Wait; since: number } | undefined;
  for (; ; await sleep(POLL_MS)) {
    const [entry, wait] = [findLive(platform, target), platform.waitOf(target)];
    if (!entry || !wait || entry.argv.length === 0) throw new GuardError('it has ended');
    if (wait === 'events') return;
    const cpuMs = entry.cpuSeconds * 1000;
    const isShrinking = entry.rssBytes < (last?.entry.rssBytes ?? 0);
    if (isShrinking || !last) safeAtCpuMs = Math.max(safeAtCpuMs, cpuMs + UNSHRUNK_MS);
    const since = wait === last?.wait ? last.since : now();
    const isSteady = wait === 'running' ? cpuMs >= safeAtCpuMs : now() - since >= UNSHRUNK_MS;
    // A Node that is exiting would have given back memory by now.
    if (isSteady || (now() > deadline && !isShrinking)) {
      if (wait !== 'read' && wait !== 'write') return;
      throw new GuardError(blockingNote(wait));
    }
    last = { entry, wait, since };
  }
}
