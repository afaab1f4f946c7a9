import { cpuMsBetween, keyOf, ProcessTree, SPINNING_SHARE } from '../../platform/tree';
import type { ProcessEntry } from '../../platform/types';
import { now } from '../../time';

/** Timers and heartbeats of a waiting process stay under this share of a core. */
const BACKGROUND_SHARE = 0.02;
/** Over that share, this much CPU is work. It is several ticks of the kernel's clock. */
const WORK_MS = 40;
const RECENT_MS = 1000;

/** Tells a run that works from one that only waits. */
export class Activity {
  private last = { at: now(), table: new ProcessTree([]) as ProcessTree };
  /** Two readings about a second apart, so that a rate is never taken over a mere moment. */
  private earlier = [this.last, this.last] as const;
  private surplusMs = 0;
  /** Those that were ready to run at both of the last two samples, by `keyOf`. */
  private ready = new Set<string>();

  /** Returns whether the run has worked since the last sample. Starting a process is work. */
  sample(entries: ProcessEntry[]): boolean {
    const { at, table } = this.last;
    const reading = { at: now(), table: new ProcessTree(entries) };
    // On an overloaded machine, a process that is ready to run may get no CPU at all.
    this.ready = new Set(entries.filter((entry) => entry.isRunnable && table.find(entry)?.isRunnable).map(keyOf));
    let usedMs = 0;
    for (const entry of entries) {
      const before = table.find(entry);
      // Children that live between two samples show only in their parent's account.
      const childMs = 1000 * ((entry.childCpuSeconds ?? 0) - (before?.childCpuSeconds ?? 0));
      usedMs += cpuMsBetween(table, entry) + childMs + (before ? 0 : WORK_MS * 2);
    }
    this.surplusMs = Math.max(0, this.surplusMs + usedMs - (reading.at - at) * BACKGROUND_SHARE);
    this.last = reading;
    if (reading.at - this.earlier[1].at >= RECENT_MS) this.earlier = [this.earlier[1], reading];
    const hasWorked = this.surplusMs >= WORK_MS || this.ready.size > 0;
    if (hasWorked) this.surplusMs = 0;
    return hasWorked;
  }

  /** Whether it has had this share of a core over the last second or so, or has been waiting for one. */
  isBusy(entry: ProcessEntry, share: number = SPINNING_SHARE): boolean {
    if (this.ready.has(keyOf(entry))) return true;
    const since = this.earlier.find(({ table }) => table.find(entry));
    const spanMs = since ? now() - since.at : entry.ageSeconds * 1000;
    return cpuMsBetween((since ?? this.earlier[0]).table, entry) > Math.max(WORK_MS, spanMs * share);
  }
}
