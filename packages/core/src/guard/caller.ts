import { adopterOf, isLauncher } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import { attempt } from '../errors';
import { isAlive, keyOf } from '../platform/tree';
import type { Platform, ProcessEntry, Stream } from '../platform/types';
import { repeat } from '../time';

const CHECK_MS = 500;
const LONGEST_CHAIN = 20;

/** The guard and the launchers above it, such as `npm test` and its shell, and whether an adopter is above those. */
function readChain(source: Platform): { chain: ProcessEntry[]; underAdopter: boolean } {
  const chain = source.read([process.pid]);
  for (let top = chain[0]; top && chain.length < LONGEST_CHAIN; top = chain.at(-1)) {
    const [parent] = source.read([top.ppid]);
    if (!parent || adopterOf(parent)) return { chain, underAdopter: parent !== undefined };
    if (!isLauncher(parseProgram(parent.argv))) break;
    chain.push(parent);
  }
  return { chain, underAdopter: false };
}

const isBroken = (stream: Stream): boolean => stream.connected === false;
const isUnread = (stream: Stream): boolean => isBroken(stream) || stream.type === 'null' || stream.type === 'gone';

/**
 * Calls `onLost` once the guard's caller has gone and nothing reads the run's output. A run that logs to a file goes
 * on. Returns the function that stops the watch.
 */
export function watchCaller(source: Platform, firstParent: number, onLost: () => void): () => void {
  let start: ReturnType<typeof readChain> | undefined;
  const isLost = (): boolean => {
    start ??= readChain(source);
    const { chain, underAdopter } = start;
    const current = chain.length > 1 ? source.read(chain.map(({ pid }) => pid)) : chain;
    const hasGone =
      process.ppid !== firstParent ||
      chain.some(({ pid, ppid }) => current.find((entry) => entry.pid === pid)?.ppid !== ppid);
    if (!hasGone && !underAdopter) return false;
    // A script above the guard that logs to a file is still wanted, whatever it does with the guard's own output.
    const links = source
      .read(chain.map(({ pid }) => pid))
      .filter((link) => isAlive(link) && chain.some((first) => keyOf(first) === keyOf(link)));
    const output = [...source.connections(links).values()].flatMap(({ stdout, stderr }) => [stdout, stderr]);
    // Under an adopter from the first look, it may be a service. Only a broken pipe then shows that there was a caller.
    return output.length > 0 && output.every(isUnread) && (hasGone || output.some(isBroken));
  };
  return repeat(CHECK_MS, 5000, () => {
    if (attempt(isLost)) onLost();
    return CHECK_MS;
  });
}
