import { keyOf } from '../../platform/tree';
import type { ProcessEntry } from '../../platform/types';
import { now } from '../../time';

/** Timers and heartbeats of a waiting process stay under this share of a core. */
const BACKGROUND_SHARE = 0.02;
/** Over that share, this much CPU is work. It is several ticks of the kernel's clock. */
const WORK_MS = 40;
/** Low, because a spinning process gets little of a core on a machine that is overloaded. */
const SPINNING_SHARE = 0.1;
const RECENT_MS = 1000;

interface Reading {
  at: number;
  cpuMs: Map<string, number>;
}

/** Tells a run that works from one that only waits. */
export class Activity {
  private last: Reading = { at: now(), cpuMs: new Map() };
  /** Two readings about a second apart, so that a rate is never taken over a mere moment. */
  private earlier: [Reading, Reading] = [this.last, this.last];
  private childCpuMs = new Map<string, number>();
  private surplusMs = 0;

  /** Returns whether the run has worked since the last sample. Starting a process is work. */
  sample(entries: ProcessEntry[]): boolean {
    const reading = { at: now(), cpuMs: new Map(entries.map((entry) => [keyOf(entry), entry.cpuSeconds * 1000])) };
    let usedMs = 0;
    for (const [key, cpuMs] of reading.cpuMs) usedMs += cpuMs - (this.last.cpuMs.get(key) ?? -WORK_MS * 2);
    // Children that live between two samples show only in their parent's account.
    const childCpuMs = new Map(entries.map((entry) => [keyOf(entry), (entry.childCpuSeconds ?? 0) * 1000]));
    for (const [key, cpuMs] of childCpuMs) usedMs += cpuMs - (this.childCpuMs.get(key) ?? 0);
    this.childCpuMs = childCpuMs;
    this.surplusMs = Math.max(0, this.surplusMs + usedMs - (reading.at - this.last.at) * BACKGROUND_SHARE);
    this.last = reading;
    if (reading.at - this.earlier[1].at >= RECENT_MS) this.earlier = [this.earlier[1], reading];
    const hasWorked = this.surplusMs >= WORK_MS;
    if (hasWorked) this.surplusMs = 0;
    return hasWorked;
  }

  /** Whether it has used the CPU within the last second or two, as far as samples can tell. */
  hasJustWorked(entry: ProcessEntry): boolean {
    return entry.cpuSeconds * 1000 > (this.earlier[0].cpuMs.get(keyOf(entry)) ?? 0);
  }

  isSpinning(entry: ProcessEntry): boolean {
    const since = this.earlier.find(({ cpuMs }) => cpuMs.has(keyOf(entry)));
    const spanMs = since ? now() - since.at : entry.ageSeconds * 1000;
    return entry.cpuSeconds * 1000 - (since?.cpuMs.get(keyOf(entry)) ?? 0) > Math.max(WORK_MS, spanMs * SPINNING_SHARE);
  }
}
