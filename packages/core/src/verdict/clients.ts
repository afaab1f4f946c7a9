// Which of a run's leftovers somebody else is using. The guard, its watchdog and the reaper share this rule.

import { isLauncher } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import type { ProcessTree } from '../platform/tree';
import type { Observed } from '../snapshot/facts';

/** The pids of its clients that are none of `insiders`. 0 stands for one whose pid is not known. */
export const clientsOutside = ({ connections }: Observed, insiders: ReadonlySet<number>): number[] =>
  connections?.clients.filter((pid) => !insiders.has(pid)) ?? [];

/** Each of these with a client outside the run, and what it needs: its descendants, and the launchers that wait for it. */
export function servingOutsiders(run: ProcessTree<Observed>, leftovers: readonly Observed[] = run.all): Set<Observed> {
  const insiders = new Set(run.all.map(({ pid }) => pid));
  const servers = leftovers.filter((entry) => clientsOutside(entry, insiders).length > 0);
  const launchersOf = (entry: Observed): Observed[] => {
    const parent = run.parent(entry);
    const isOne = parent && leftovers.includes(parent) && isLauncher(parseProgram(parent.argv));
    return isOne ? [parent, ...launchersOf(parent)] : [];
  };
  return new Set(servers.flatMap((server) => [...launchersOf(server), ...run.family(server)]));
}
