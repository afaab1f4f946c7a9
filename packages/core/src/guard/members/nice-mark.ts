// What macOS's nice mark proves. Unlike a run's id, anybody can give it to themselves.

import { isAlive, keyOf, ProcessTree } from '../../platform/tree';
import type { Platform, ProcessEntry, ProcessId } from '../../platform/types';
import type { Observed } from '../../snapshot/facts';
import { isLaunchdJob } from '../../verdict/adoption';
import { hasNiceMark } from '../../verdict/origin';

interface MarkedRun {
  nice?: number;
  guard: ProcessId;
}

/** Somebody outside the run has the same value, so from now on it proves nothing. */
export function isNiceTaken({ nice, guard }: MarkedRun, table: ProcessEntry[], members: Set<Observed>): boolean {
  if (nice === undefined) return false;
  const tree = new ProcessTree(table.filter(isAlive));
  const inside = new Set([guard.pid, ...[...members].map(({ pid }) => pid)]);
  const tookItself = (entry: ProcessEntry): boolean => {
    const parent = tree.parent(entry);
    return parent !== undefined && parent.pid !== 1 && parent.nice !== nice && !inside.has(parent.pid);
  };
  const holders = tree.all.filter((entry) => entry.nice === nice && entry.uid === process.geteuid?.());
  return holders.some((entry) => !inside.has(entry.pid) && (entry.start < guard.start || tookItself(entry)));
}

export class NiceMarks {
  /** Remembered, since asking launchd costs a tool. */
  private readonly jobs = new Set<string>();

  constructor(private readonly platform: Platform) {}

  /** A launchd job with a `Nice` of its own looks just like a marked orphan, so only launchd can tell. */
  orphansOf(runs: MarkedRun[], entries: Observed[]): Observed[] {
    const uid = process.geteuid?.() ?? -1;
    const isNoKnownJob = (entry: Observed): boolean => !this.jobs.has(keyOf(entry));
    const marked = entries.filter((entry) => isNoKnownJob(entry) && runs.some((run) => hasNiceMark(entry, run, uid)));
    const leaders = marked.filter(({ pid, pgid }) => pid === pgid);
    const launchdJobs = leaders.length > 0 ? this.platform.launchdJobs() : undefined;
    for (const entry of leaders) if (isLaunchdJob({ launchdJobs }, entry) !== false) this.jobs.add(keyOf(entry));
    return marked.filter(isNoKnownJob);
  }
}
