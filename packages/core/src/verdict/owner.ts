import { adopterOf, isLauncher } from '../catalog/launchers';
import { byAge } from '../platform/tree';
import type { Scene } from './scene';
import type { Observed } from './types';

export interface Ownership {
  /** From the top launcher down to the process itself. */
  chain: Observed[];
  /** The top's parent. */
  owner?: Observed;
  /** `service`: the adopter above it started it on purpose. */
  status: 'alive' | 'lost' | 'service' | 'unknown';
}

function isMainOfService(scene: Scene, child: Observed): boolean | undefined {
  const { marks, details, pid } = child;
  if (marks?.variables?.SYSTEMD_EXEC_PID === String(pid)) return true;
  if (!marks?.variables || !details?.servicePids) return undefined;
  // A forking service's main process is the oldest of its unit. In a terminal's unit, the terminal is.
  const others = details.servicePids.flatMap((other) => scene.tree.get(other) ?? []);
  return details.servicePids.length > 0 && others.every((other) => byAge(child, other) <= 0);
}

/** Whether an adopter started this child itself. Undefined if that could not be read. */
export function startedBy(scene: Scene, adopter: Observed, child: Observed): boolean | undefined {
  switch (adopterOf(adopter)) {
    case 'launchd':
      return scene.snapshot.launchdJobs?.includes(child.pid);
    case 'systemd':
      return isMainOfService(scene, child);
    case 'relay':
      return adopter.name === `Relay(${child.pid})`;
    case 'tini':
      return scene.once(`first child of ${adopter.pid}`, () => scene.tree.children(adopter)[0]) === child;
    default:
      return child.sid === undefined ? undefined : child.sid === adopter.sid;
  }
}

function passesOwnershipUp(scene: Scene, process: Observed): boolean {
  if (adopterOf(process) || scene.spared(process)) return false;
  const program = scene.program(process);
  // It may have been started to be kept. macOS can hide a shell's environment, but its children show the same one.
  if (!process.marks?.variables && program.interpreter !== 'shell') return false;
  // A package script may be a shell file, as in `"test": "./test.sh"`.
  const parent = scene.tree.parent(process);
  const isPackageScript =
    program.interpreter === 'shell' &&
    process.marks?.variables?.npm_lifecycle_event !== undefined &&
    parent !== undefined &&
    !adopterOf(parent) &&
    isLauncher(scene.program(parent));
  return isPackageScript || isLauncher(program) || scene.identity(process)?.pattern.kind === 'test';
}

/** Climbs through launchers and test processes to whoever wanted this process. PPID 1 alone shows nothing. */
export function ownershipOf(scene: Scene, process: Observed): Ownership {
  const chain = [process];
  let owner = scene.tree.parent(process);
  while (owner && !chain.includes(owner) && passesOwnershipUp(scene, owner)) {
    chain.unshift(owner);
    owner = scene.tree.parent(owner);
  }
  if (!owner) return { chain, status: 'unknown' };
  if (!adopterOf(owner)) return { chain, owner, status: 'alive' };
  // A chain that leads to this very command is being used right now.
  if (chain.some((link) => scene.isOurs(link))) return { chain, owner, status: 'alive' };
  const started = startedBy(scene, owner, chain[0] as Observed);
  return { chain, owner, status: started === undefined ? 'unknown' : started ? 'service' : 'lost' };
}

export function describeOwner({ status, owner }: Ownership): string {
  const who = `${owner?.name}, pid ${owner?.pid}`;
  return {
    alive: `its owner is alive (${who})`,
    lost: `its owner is gone (adopted by ${who})`,
    service: `it was started on purpose by ${who}`,
    unknown: 'its owner could not be determined',
  }[status];
}
