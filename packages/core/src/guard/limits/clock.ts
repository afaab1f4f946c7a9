import { now, repeat } from '../../time';

const TICK_MS = 200;
/** A longer gap between two ticks was spent suspended, by Ctrl-Z or a closed lid. */
const LONGEST_TICK_MS = 1500;

export interface Countdown {
  restart(): void;
  stop(): void;
}

/** Like setTimeout, but time spent suspended does not count. */
export function countDown(limitMs: number, expire: () => void): Countdown {
  let left = limitMs;
  let last = now();
  const stop = repeat(Math.min(left, TICK_MS), () => {
    const gap = now() - last;
    last = now();
    left -= gap > LONGEST_TICK_MS ? TICK_MS : gap;
    if (left <= 0) expire();
    if (left <= 0) stop();
    return Math.min(left, TICK_MS);
  });
  const restart = (): void => {
    [left, last] = [limitMs, now()];
  };
  return { restart, stop };
}
