import { spawnSync } from 'node:child_process';
import { listProcesses, until } from '../../scripts/support.mts';

export { descendantsOf, isListening, listProcesses, signalOwn, until } from '../../scripts/support.mts';

export const processOf = (pid) => listProcesses([pid])[0];

export const isAlive = (pid) => aliveOf([pid]).length > 0;

/** An empty list, or a pid that was never written, would count as gone and pass any test of a leak. */
export function aliveOf(pids) {
  if (pids.length === 0 || !pids.every((pid) => Number.isInteger(pid) && pid > 1))
    throw new Error(`no pids: [${pids}]`);
  const live = new Set(listProcesses(pids).map(({ pid }) => pid));
  return pids.filter((pid) => live.has(pid));
}

/** Those that are still there when time is up. */
export async function survivorsOf(pids) {
  await until(() => aliveOf(pids).length === 0);
  return aliveOf(pids);
}

export const isStopped = (pid) => String(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)]).stdout).trim()[0] === 'T';

/** Like `until`, but it is a failure if the condition never holds. */
export async function eventually(condition) {
  const value = await until(condition, 40_000);
  if (!value) throw new Error(`never true: ${condition}`);
  return value;
}
