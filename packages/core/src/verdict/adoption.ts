import { adopterOf, isSystemService } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import { byAge } from '../platform/tree';
import type { Observed, Snapshot } from '../snapshot/facts';

function isMainOfService({ tree }: Snapshot, child: Observed): boolean | undefined {
  const { inherited, details, pid } = child;
  if (inherited?.variables?.SYSTEMD_EXEC_PID === String(pid)) return true;
  if (!inherited?.variables || !details?.servicePids) return undefined;
  // A forking service's main process is the oldest of its unit. In a terminal's unit, the terminal is.
  const others = details.servicePids.flatMap((other) => tree.get(other) ?? []);
  return details.servicePids.length > 0 && others.every((other) => byAge(child, other) <= 0);
}

function isLaunchdJob({ launchdJobs }: Snapshot, child: Observed): boolean | undefined {
  if (launchdJobs?.pids.includes(child.pid) || isSystemService(parseProgram(child.argv))) return true;
  // launchd makes each job the leader of a group. Where its list is incomplete, that is the only evidence left.
  return launchdJobs?.isComplete || (launchdJobs && child.pgid !== child.pid) ? false : undefined;
}

/** For the child of an adopter: whether that started it on purpose. Undefined if this could not be read. */
export function startedByAdopter(snapshot: Snapshot, child: Observed): boolean | undefined {
  const adopter = snapshot.tree.parent(child) as Observed;
  switch (adopterOf(adopter)) {
    case 'launchd':
      return isLaunchdJob(snapshot, child);
    case 'systemd':
      return isMainOfService(snapshot, child);
    case 'relay':
      return adopter.name === `Relay(${child.pid})`;
    case 'tini':
      return snapshot.tree.children(adopter)[0] === child;
    default:
      return child.sid === undefined ? undefined : child.sid === adopter.sid;
  }
}
