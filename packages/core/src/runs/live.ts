import { attempt } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { ProcessTree } from '../platform/tree';
import { type RunEntry, readRuns } from './registry';

/** A guard writes its entry about once a second. */
const FRESH_MS = 2000;

/**
 * The runs that are alive, oldest first. A fresh entry proves that, even from another PID namespace. Otherwise only the
 * process table can, and only for a run that has started: one that is suspended in the queue loses its place meanwhile.
 */
export function liveRuns(reader: ProcessReader, registered: RunEntry[] = readRuns()): RunEntry[] {
  const runs = registered.filter(({ hasEnded }) => !hasEnded);
  const isFresh = ({ seenAt = 0 }: RunEntry): boolean => Math.abs(Date.now() - seenAt) < FRESH_MS;
  const isHere = ({ boot, namespace }: RunEntry): boolean =>
    reader.isThisBoot(boot) && namespace === reader.place().namespace;
  const fresh = runs.filter(isFresh);
  const silent = runs.filter((run) => !fresh.includes(run) && run.state !== 'waiting' && isHere(run));
  const table = new ProcessTree(attempt(() => reader.read(silent.map(({ guard }) => guard.pid))) ?? []);
  const confirmed = silent.flatMap((run) => {
    const guard = table.find(run.guard);
    return guard ? { ...run, isResting: run.isResting || guard.state === 'stopped' } : [];
  });
  return [...fresh, ...confirmed].sort(byArrival);
}

export const byArrival = (a: RunEntry, b: RunEntry): number =>
  (a.askedAt ?? 0) - (b.askedAt ?? 0) || Number(a.id) - Number(b.id);
