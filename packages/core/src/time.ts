import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Milliseconds on a clock that never jumps. The global `performance` would cost start-up time to load. */
export const now = (): number => process.uptime() * 1000;

/** A sleep for code that cannot await. */
export function block(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** The condition's first true value, or its last false one when time is up. */
export async function until<T>(condition: () => T, limitMs: number, pollMs = 20): Promise<T> {
  for (const deadline = now() + limitMs; ; await sleep(pollMs)) {
    const value = condition();
    if (value || now() >= deadline) return value;
  }
}

/** How many times longer than a task took its pause lasts, which keeps the task near 1% of a core. */
const REST_FACTOR = 100;

/** Repeats a task until the returned function is called. The task is told what rest it has earned, and returns its pause. */
export function repeat(firstMs: number, task: (restMs: number) => number): () => void {
  let stopped = false;
  let costs = [0, 0];
  const tick = (): void => {
    const started = now();
    // The lesser of two costs, so that being preempted once does not read as a costly task.
    const pause = task(Math.min(...costs) * REST_FACTOR);
    costs = [now() - started, costs[0] ?? 0];
    if (!stopped) timer = setTimeout(tick, pause);
  };
  let timer = setTimeout(tick, firstMs);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.min(highest, Math.max(lowest, value));
