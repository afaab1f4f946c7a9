// Waits for the processes that are left when the command has ended. One that exits by itself in time is no leak.

import { parseProgram } from '../../catalog/program';
import { isFilter } from '../../catalog/spared';
import type { Inspector, Platform } from '../../platform/contract';
import { keyOf } from '../../platform/tree';
import type { Stream } from '../../platform/types';
import { now, sleep } from '../../time';
import type { Member } from '../members/member';
import type { Members } from '../members/members';

/** From outside, a server that drains in silence looks idle, so every leftover gets this long. */
const FINISHING_MS = 2000;
/** The wait for a run that must end quickly. A child may only just have been told to exit. */
const MOMENT_MS = 250;

/** Returns whether every process of `left` has exited before its time to do so was over. */
async function goByThemselves(left: () => Member[], earnedMs: (member: Member) => number): Promise<boolean> {
  const began = now();
  for (let members = left(); members.length > 0; members = left()) {
    const waitedMs = now() - began;
    if (members.every((member) => waitedMs >= earnedMs(member))) return false;
    await sleep(15 + Math.min(waitedMs, FINISHING_MS) / 20);
  }
  return true;
}

/** Returns a test of whether a process has used the CPU or written anything within the last `FINISHING_MS`. */
function watchForWork(platform: Platform): (member: Member) => boolean {
  const last = new Map<string, { work: string; workedAt: number; isSending: boolean }>();
  return ({ entry }) => {
    const [before, written] = [last.get(keyOf(entry)), platform.bytesWritten(entry)];
    const work = `${entry.cpuSeconds} ${entry.childCpuSeconds} ${written}`;
    // macOS counts no writes, and an upload takes too little CPU to show. So there an open connection counts as work.
    const isSending =
      before?.isSending ??
      (written === undefined && Boolean(platform.connections([entry]).get(entry.pid)?.connectedTo.length));
    const workedAt = !before ? -Infinity : before.work === work ? before.workedAt : now();
    last.set(keyOf(entry), { work, workedAt, isSending });
    return isSending || now() - workedAt < FINISHING_MS;
  };
}

/** Gives the leftovers their time to exit by themselves, and returns whether all did. One that works gets `graceMs`. */
export function letFinish(members: Members, graceMs: number, isHurried: () => boolean): Promise<boolean> {
  const isWorking = graceMs > FINISHING_MS ? watchForWork(members.platform) : () => false;
  let longestMs = FINISHING_MS;
  const left = (): Member[] => {
    const unspared = members.refresh().filter(({ spared }) => !spared);
    if (unspared.length === 0) return unspared;
    longestMs = isHurried() ? MOMENT_MS : unspared.filter(isWorking).length > 0 ? graceMs : FINISHING_MS;
    return unspared;
  };
  return goByThemselves(left, ({ entry }) => (entry.state === 'stopped' ? MOMENT_MS : longestMs));
}

const hasReader = ({ type, connected }: Stream): boolean => type === 'terminal' || connected === true;

/** The processes that pass output on, as `tee` does: only the run writes to their input, and somebody reads their output. */
export function relaysAmong(members: Member[]): Member[] {
  const pids = members.map(({ entry }) => entry.pid);
  return members.filter(({ entry: { connections } }) => {
    const { type, connected, holders } = connections?.stdin ?? {};
    const isFedByRun = type === 'pipe' && (holders?.every((pid) => pids.includes(pid)) ?? !connected);
    return connections && isFedByRun && hasReader(connections.stdout);
  });
}

/**
 * Once the rest of the run has gone, a relay is at the end of its input. Returns those that only wait for a slow reader, by
 * `keyOf`. They are left to finish, since that reader may be waiting for the guard to exit.
 */
export async function drain(members: Members, relays: Member[]): Promise<Set<string>> {
  const keys = new Set(relays.map(({ entry }) => keyOf(entry)));
  const heldUp = new Set<string>();
  // For `>(tee log)`, bash 3.2 keeps a subshell that waits for the relay.
  const waitsForRelay = ({ pid, argv }: Member['entry']): boolean => {
    const children = members.all.filter(({ entry }) => entry.ppid === pid);
    const areHeldUp = children.length > 0 && children.every(({ entry }) => heldUp.has(keyOf(entry)));
    return areHeldUp && parseProgram(argv).interpreter === 'shell';
  };
  const isAtWork = ({ entry }: Member): boolean => {
    if (keys.has(keyOf(entry)) && (waitsForReader(members.platform, entry) || waitsForRelay(entry)))
      heldUp.add(keyOf(entry));
    return keys.has(keyOf(entry)) && !heldUp.has(keyOf(entry));
  };
  await goByThemselves(
    () => members.refresh().filter(isAtWork),
    () => MOMENT_MS,
  );
  return heldUp;
}

/** macOS does not show what a process waits for, so there the guard goes by the program's name. */
function waitsForReader(inspector: Inspector, entry: Member['entry']): boolean {
  const wait = inspector.waitOf(entry);
  return wait === 'write' || (wait !== 'running' && wait !== 'read' && isFilter(parseProgram(entry.argv)));
}
