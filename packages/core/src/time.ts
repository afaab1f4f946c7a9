/** Milliseconds on a clock that never jumps. The global `performance` would cost start-up time to load. */
export const now = (): number => process.uptime() * 1000;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** How many times longer than a task took its pause lasts, which keeps the task near 1% of a core. */
const REST_FACTOR = 100;

/**
 * Repeats a task until the returned function is called. The task returns its shortest pause; a costly task (`ps` on
 * macOS) gets a longer one, up to `longestMs`.
 */
export function repeat(firstMs: number, longestMs: number, task: () => number): () => void {
  let stopped = false;
  let previousCost = 0;
  const tick = (): void => {
    const started = now();
    const shortestMs = task();
    const cost = now() - started;
    // The lesser of two costs, so that being preempted once does not read as a costly task.
    const pause = Math.min(longestMs, Math.max(shortestMs, Math.min(cost, previousCost) * REST_FACTOR));
    previousCost = cost;
    if (!stopped) timer = setTimeout(tick, pause);
  };
  let timer = setTimeout(tick, firstMs);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
