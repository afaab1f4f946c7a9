import { survey } from '../reaper/reap';
import type { Survey } from '../survey/survey';
import { bytesOf } from '../text/quantities';
import { now } from '../time';
import type { Context } from '../verdict/context';
import { isOutOfMemory, isShortOfMemory } from '../verdict/rules/memory';
import type { Verdict } from '../verdict/types';

const REST_FACTOR = 10;
const SHORTEST_PAUSE_MS = 250;
export const LONGEST_PAUSE_MS = 2000;
/** Memory is checked often enough for a suite that takes 500 MB a second. */
const FASTEST_GROWTH_PER_MS = 500_000;

export interface MemoryCheck {
  /** How long the next check can wait. */
  pauseMs: number;
  /** Present if memory is short and some process is large. */
  found?: { context: Context; hogs: Verdict[] };
}

/** One check of the machine's memory. It reads the process table only when memory is short. */
export async function checkMachineMemory(plan: Survey): Promise<MemoryCheck> {
  const { platform, settings } = plan;
  const memory = platform.systemMemory();
  if (!memory) return { pauseMs: LONGEST_PAUSE_MS };
  const pauseMs = Math.max(
    SHORTEST_PAUSE_MS,
    Math.min(LONGEST_PAUSE_MS, memory.availableBytes / FASTEST_GROWTH_PER_MS),
  );
  const mostBytes = bytesOf(settings.memory.testProcessMax, memory.totalBytes);
  const isLarge = ({ rssBytes }: { rssBytes: number }): boolean => rssBytes > mostBytes;
  if (!isShortOfMemory(memory, settings)) return { pauseMs };
  // Under pressure a resident size says little, and the last resort goes by whole runs.
  const mayHaveHog = platform.compressesMemory() || isOutOfMemory(memory, settings) || platform.list().some(isLarge);
  if (!mayHaveHog) return { pauseMs };

  const began = now();
  const { context, verdicts } = await survey(plan);
  // A large orphan is condemned by an earlier rule, and should not wait for the next scan either.
  const hogs = verdicts.filter(
    ({ action, rule, processes }) => action === 'kill' && (rule === 'memory' || processes.some(isLarge)),
  );
  // A machine can be short for hours with no test to blame, and a survey is costly.
  return {
    pauseMs: hogs.length > 0 ? pauseMs : Math.max(pauseMs, (now() - began) * REST_FACTOR),
    found: { context, hogs },
  };
}
