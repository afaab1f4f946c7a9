import { describeCommand } from '../text/redact';
import { now, repeat } from '../time';
import type { Members } from './members';
import type { Usage } from './result';
import { unspared } from './sweep';

const MEMORY_POLL_MS = 100;
const EXACT_READ_EVERY_MS = 2000;
const CLOCK_TICK_MS = 200;
/** A longer gap between two ticks was spent suspended, by Ctrl-Z or a closed lid. */
const LONGEST_TICK_MS = 1500;

export function measure(members: Members): Usage {
  const shares = unspared(members.all)
    .map(({ entry }) => ({ entry, memoryBytes: members.source.memoryShare(entry) }))
    .sort((a, b) => b.memoryBytes - a.memoryBytes);
  return {
    memoryBytes: shares.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0),
    largest: shares
      .slice(0, 5)
      .map(({ entry, memoryBytes }) => ({ pid: entry.pid, command: describeCommand(entry), memoryBytes })),
  };
}

/** Returns a check to call after each poll. It answers with the usage once that is over the limit. */
export function memoryCheck(members: Members, limitBytes: number): () => Usage | undefined {
  let sharedBytes = 0;
  let readAt = 0;
  return () => {
    // Resident sizes are cheap and count shared pages many times. The exact read is costly, so it only confirms.
    const resident = unspared(members.all).reduce((sum, { entry }) => sum + entry.rssBytes, 0);
    if (resident <= limitBytes) return undefined;
    if (resident - sharedBytes <= limitBytes && now() - readAt < EXACT_READ_EVERY_MS) return undefined;
    const usage = measure(members);
    sharedBytes = resident - usage.memoryBytes;
    readAt = now();
    return usage.memoryBytes > limitBytes ? usage : undefined;
  };
}

/** Keeps `members` current, so that ancestry and test files are known later. Returns the function that stops it. */
export function track(members: Members, watchesMemory: boolean, afterPoll: () => void): () => void {
  let quietPolls = 0;
  return repeat(0, watchesMemory ? 1000 : 2000, () => {
    try {
      quietPolls = members.poll(watchesMemory) ? 0 : quietPolls + 1;
      afterPoll();
    } catch {
      // One failed poll loses nothing that the next cannot find, and the sweep reports a lasting failure.
    }
    // Births come in bursts, and a test file may live only a moment after starting a child.
    return quietPolls < 100 ? 10 : MEMORY_POLL_MS;
  });
}

/** Like setTimeout, but time spent suspended does not count. Returns the function that stops it. */
export function afterRunningFor(limitMs: number, expire: () => void): () => void {
  let left = limitMs;
  let last = now();
  const stop = repeat(Math.min(left, CLOCK_TICK_MS), CLOCK_TICK_MS, () => {
    const gap = now() - last;
    last = now();
    left -= gap > LONGEST_TICK_MS ? CLOCK_TICK_MS : gap;
    if (left <= 0) {
      stop();
      expire();
    }
    return Math.min(left, CLOCK_TICK_MS);
  });
  return stop;
}
