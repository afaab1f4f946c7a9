import { runIdsOf } from '../../catalog/variables';
import { keyOf, type ProcessTree } from '../../platform/tree';
import type { Observed } from '../../snapshot/facts';

/** What makes a process a member of a run. */
export interface Evidence {
  /** The run's own id, and those of the runs inside it. */
  runIds: string[];
  /** Those that were members at an earlier reading, by `keyOf`. */
  knownKeys: ReadonlySet<string>;
  /** The command, those that the trace saw start, and those that the platform knows by their mark. */
  pids: ReadonlySet<number>;
  group?: number;
  /** Whether one that has a run's id is only a job that the run gave to somebody else. */
  isHandedOver?(entry: Observed): boolean;
}

/** Those that belong by any evidence, with their descendants. */
export function selectMembers(tree: ProcessTree<Observed>, evidence: Evidence): Observed[] {
  const { runIds, knownKeys, pids, group, isHandedOver } = evidence;
  const belongs = (entry: Observed): boolean =>
    knownKeys.has(keyOf(entry)) ||
    pids.has(entry.pid) ||
    entry.pgid === group ||
    (runIdsOf(entry.inherited).some((id) => runIds.includes(id)) && !isHandedOver?.(entry));
  const members = new Set<Observed>();
  for (const entry of tree.all) {
    if (!members.has(entry) && belongs(entry)) for (const member of tree.family(entry)) members.add(member);
  }
  return [...members];
}
