import { sleep } from '../time';

/** On macOS pidusage divides by whole seconds, so a shorter window would read as 0. */
const SHORTEST_WINDOW_MS = process.platform === 'darwin' ? 1000 : 50;

export async function sampleCpu(pids: number[], windowMs: number): Promise<Map<number, number>> {
  const pidusage = require('pidusage') as typeof import('pidusage');
  const window = Math.max(windowMs, SHORTEST_WINDOW_MS);
  // pidusage closes its descriptors only when a pid's history expires, so let that happen soon after the window.
  const sample = (): Promise<Record<string, { cpu: number } | null>> =>
    pidusage(pids, { maxage: window + 10_000 }).catch(() => ({}));
  // A first sample is 0 on Linux and a lifetime average on macOS: it only opens the window.
  const first = await sample();
  await sleep(window);
  const second = await sample();
  const percents = new Map<number, number>();
  for (const pid of pids) {
    const cpu = first[pid] ? second[pid]?.cpu : undefined;
    if (cpu !== undefined && Number.isFinite(cpu)) percents.set(pid, cpu);
  }
  return percents;
}
