import { programName } from '../catalog/describe';
import { adopterOf, isLauncher, isRelayHelper } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import type { Observed } from '../snapshot/facts';
import { startedByAdopter } from './adoption';
import type { Context } from './context';

export interface Ownership {
  /** From the top launcher down to the process itself. */
  chain: Observed[];
  /** The top's parent. */
  owner?: Observed;
  /** `service`: the adopter above it started it on purpose. */
  status: 'alive' | 'lost' | 'service' | 'unknown';
}

/** A subshell of our shell functions. Without them, the command below it would have taken its place. */
export const isRelay = ({ tree }: Context, process: Observed): boolean =>
  tree.children(process).some(({ argv }) => isRelayHelper(parseProgram(argv)));

/** Launchers, and processes of a known kind, are wanted only for as long as their own owner is there. */
function passesOwnershipUp(context: Context, process: Observed): boolean {
  if (adopterOf(process)) return false;
  if (isRelay(context, process)) return true;
  if (context.sparedByReapAs(process)) return false;
  const program = parseProgram(process.argv);
  // It may have been started to be kept.
  if (!process.inherited?.variables) return false;
  // A package script may be a shell file, as in `"test": "./test.sh"`.
  const parent = context.tree.parent(process);
  const isPackageScript =
    program.interpreter === 'shell' &&
    process.inherited.variables.npm_lifecycle_event !== undefined &&
    parent !== undefined &&
    !adopterOf(parent) &&
    isLauncher(parseProgram(parent.argv));
  return isPackageScript || isLauncher(program) || context.identity(process) !== undefined;
}

/** Climbs to whoever wanted this process. PPID 1 alone shows nothing. */
export function ownershipOf(context: Context, process: Observed): Ownership {
  const chain = [process];
  let owner = context.tree.parent(process);
  while (owner && !chain.includes(owner) && passesOwnershipUp(context, owner)) {
    chain.unshift(owner);
    owner = context.tree.parent(owner);
  }
  if (!owner) return { chain, status: 'unknown' };
  // A chain that leads to this very command is being used right now.
  if (!adopterOf(owner) || chain.some((link) => context.isOurs(link))) return { chain, owner, status: 'alive' };
  const started = startedByAdopter(context.snapshot, chain[0] as Observed);
  return { chain, owner, status: started === undefined ? 'unknown' : started ? 'service' : 'lost' };
}

export const nameOf = (process: Observed): string => `${programName(process)}, pid ${process.pid}`;

export function describeOwner({ status, owner }: Ownership): string {
  if (!owner || status === 'unknown') return 'who started it could not be determined';
  return {
    alive: `what started it still runs (${nameOf(owner)})`,
    lost: `what started it has gone (its parent is now ${nameOf(owner)})`,
    service: `it was started on purpose by ${nameOf(owner)}`,
  }[status];
}
