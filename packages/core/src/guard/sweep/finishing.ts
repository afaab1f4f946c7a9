// What is still there when the command has ended, and is no leak if it goes by itself.

import { parseProgram } from '../../catalog/program';
import { isFilter } from '../../catalog/spared';
import { keyOf } from '../../platform/tree';
import type { Inspector, Stream } from '../../platform/types';
import { now, sleep } from '../../time';
import type { Activity } from '../limits/activity';
import type { Member } from '../members/member';
import type { Members } from '../members/members';

/** For any leftover: a child may only just have been told to go. */
const SETTLE_MS = 250;
/** For one that was born, or used the CPU, in the command's last moments. */
const FINISHING_MS = 2000;
const LAST_MOMENTS_MS = 1000;

/** True if none of `left` remains before the wait that they earn is over. */
async function goByThemselves(left: () => Member[], earnedMs: (member: Member) => number): Promise<boolean> {
  const began = now();
  for (let members = left(); members.length > 0; members = left()) {
    const waitedMs = now() - began;
    if (members.every((member) => waitedMs >= earnedMs(member))) return false;
    await sleep(15 + waitedMs / 10);
  }
  return true;
}

/** True if the run emptied by itself. `isHurried`: somebody has asked it to stop. */
export function settle(members: Members, activity: Activity, isHurried: () => boolean): Promise<boolean> {
  const youngSince = Date.now() - LAST_MOMENTS_MS - members.platform.agePrecisionMs;
  const isFinishing = ({ entry, bornAt }: Member): boolean =>
    entry.state !== 'stopped' && (bornAt > youngSince || activity.hasJustWorked(entry));
  return goByThemselves(
    () => members.refresh().filter(({ spared }) => !spared),
    (member) => (!isHurried() && isFinishing(member) ? FINISHING_MS : SETTLE_MS),
  );
}

const hasReader = ({ type, connected }: Stream): boolean => type === 'terminal' || connected === true;

/** Those that stand as `tee` does: only the run writes to their input, and somebody reads their output. */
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
  const isAtWork = ({ entry }: Member): boolean => {
    if (keys.has(keyOf(entry)) && waitsForReader(members.platform, entry)) heldUp.add(keyOf(entry));
    return keys.has(keyOf(entry)) && !heldUp.has(keyOf(entry));
  };
  await goByThemselves(
    () => members.refresh().filter(isAtWork),
    () => SETTLE_MS,
  );
  return heldUp;
}

/** macOS does not show what a process waits for, so there its name has to do. */
function waitsForReader(inspector: Inspector, entry: Member['entry']): boolean {
  const wait = inspector.waitOf(entry);
  return wait === 'write' || (wait !== 'running' && wait !== 'read' && isFilter(parseProgram(entry.argv)));
}
