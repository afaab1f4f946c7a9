import { survey } from '../reaper/reap';
import type { Survey } from '../reaper/snapshot';
import { bytesOf } from '../text/quantities';
import { isShortOfMemory } from '../verdict/memory';
import type { Scene } from '../verdict/scene';
import type { Verdict } from '../verdict/types';

const SHORTEST_PAUSE_MS = 250;
export const LONGEST_PAUSE_MS = 2000;
/** Memory is looked at often enough for a suite that takes 500 MB a second. */
const FASTEST_GROWTH_PER_MS = 500_000;

export interface MemoryLook {
  /** How long the next look can wait. */
  pauseMs: number;
  /** Present if memory is short and some process is large. */
  found?: { scene: Scene; hogs: Verdict[] };
}

/** One look at the machine's memory. It reads the process table only when memory is short. */
export async function lookAtMemory(plan: Survey): Promise<MemoryLook> {
  const { source, settings } = plan;
  const memory = source.systemMemory();
  if (!memory) return { pauseMs: LONGEST_PAUSE_MS };
  const pauseMs = Math.max(
    SHORTEST_PAUSE_MS,
    Math.min(LONGEST_PAUSE_MS, memory.availableBytes / FASTEST_GROWTH_PER_MS),
  );
  const mostBytes = bytesOf(settings.memory.testProcessMax, memory.totalBytes);
  const isLarge = ({ rssBytes }: { rssBytes: number }): boolean => rssBytes > mostBytes;
  if (!isShortOfMemory(memory, settings) || !source.list().some(isLarge)) return { pauseMs };

  const { scene, verdicts } = await survey(plan);
  // A large orphan is condemned by an earlier rule, and should not wait for the next scan either.
  const hogs = verdicts.filter(({ action, processes }) => action === 'kill' && processes.some(isLarge));
  return { pauseMs, found: { scene, hogs } };
}
