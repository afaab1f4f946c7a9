import { runIdsOf } from '../catalog/variables';
import { attempt } from '../errors';
import type { ProcessReader } from '../platform/contract';
import type { RunContainer } from '../platform/run-container';
import { isAlive, keyOf } from '../platform/tree';
import { readRuns } from './registry';
import { guardPidOf } from './run-id';

export interface Enclosure {
  /** The runs around this process, outermost first. */
  runIds: string[];
  /** The guard of one of them is alive. */
  isInsideLiveRun: boolean;
}

/** turbo and `env -i` drop the run's variable, so the mark and this process's ancestors count too. */
export function findEnclosingRuns(platform: ProcessReader & RunContainer, environment: NodeJS.ProcessEnv): Enclosure {
  const carried = runIdsOf({ variables: environment, lockLimit: platform.ownMark() }).filter(guardPidOf);
  // A program that uses the library is the guard of its own runs, and is not inside them.
  const others = readRuns().filter(({ id, guard }) => !carried.includes(id) && guard.pid !== process.pid);
  const ancestors = (others.length > 0 && attempt(() => platform.readOwnLine().slice(1).map(keyOf).reverse())) || [];
  const above = ancestors.flatMap((key) => others.find(({ guard }) => keyOf(guard) === key)?.id ?? []);
  const pids = carried.map((id) => guardPidOf(id) as number);
  const table = (pids.length > 0 && attempt(() => platform.read([process.pid, ...pids]))) || [];
  const self = table.find(({ pid }) => pid === process.pid);
  const hasLiveGuard = table.some(
    (guard) => pids.includes(guard.pid) && isAlive(guard) && guard.start <= (self?.start ?? 0),
  );
  return { runIds: [...above, ...carried], isInsideLiveRun: above.length > 0 || hasLiveGuard };
}
