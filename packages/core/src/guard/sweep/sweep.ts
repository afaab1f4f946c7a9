import { isLauncher } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { isListed } from '../../catalog/spared';
import { ProcessTree } from '../../platform/tree';
import type { Leak, Stuck } from '../../runs/result';
import type { Observed } from '../../snapshot/facts';
import type { LogRecord } from '../../state/log';
import type { StopRequests } from '../../terminate/stop-requests';
import { type Target, terminate } from '../../terminate/terminate';
import { now, sleep } from '../../time';
import type { Member } from '../members/member';
import type { Members } from '../members/members';
import type { RunSnapshot } from '../members/snapshot';

/** A child that is already on its way out when the command ends is no leak. */
const SETTLE_MS = 250;

/** True if the run emptied by itself within a moment. */
export async function settle(members: Members): Promise<boolean> {
  const deadline = now() + SETTLE_MS;
  while (members.look().some(({ spared }) => !spared)) {
    if (now() >= deadline) return false;
    await sleep(15);
  }
  return true;
}

/** A known leak brings its descendants, and a launcher that only waits for known leaks. */
function knownAmong(entries: Observed[], names: readonly string[]): (entry: Observed) => boolean {
  const tree = new ProcessTree(entries);
  const isNamed = ({ argv }: Observed): boolean => isListed(parseProgram(argv), names);
  const waitsForKnown = (entry: Observed): boolean =>
    isNamed(entry) ||
    (isLauncher(parseProgram(entry.argv)) &&
      tree.children(entry).length > 0 &&
      tree.children(entry).every(waitsForKnown));
  return (entry) => waitsForKnown(entry) || tree.ancestors(entry).some(isNamed);
}

export interface Sweep {
  graceMs: number;
  knownLeaks?: readonly string[];
  requests?: StopRequests;
}

/** Ends every member that is not spared. */
export async function sweep(
  members: Members,
  before: RunSnapshot,
  { graceMs, knownLeaks = [], requests }: Sweep,
): Promise<Leak[]> {
  const signal: NodeJS.Signals = 'SIGTERM';
  const targets = (): (Member & Target)[] =>
    members.look().flatMap((member) => (member.spared ? [] : { ...member, signal, graceMs }));
  const endings = await terminate(members.platform, targets, requests);
  const isKnown = knownAmong(
    endings.map(({ target }) => before.earlier(target).entry),
    knownLeaks,
  );
  return endings.map(({ target, forced, ended }) => ({
    ...before.describe(target),
    known: isKnown(before.earlier(target).entry),
    forced,
    ended,
  }));
}

type Diagnosed = Pick<Stuck, 'pid' | 'stack'>;

export const leakRecords = (
  leaks: Leak[],
  by: string,
  rule: string,
  reason: string,
  seen: Diagnosed[] = [],
): LogRecord[] =>
  leaks.map(({ pid, command, testFile, memoryBytes, forced, ended }) => ({
    event: ended ? 'kill' : 'kill-failed',
    by,
    pid,
    pids: [pid],
    kind: 'test',
    command,
    testFile,
    memoryBytes,
    rule,
    forced,
    reasons: [reason],
    stack: seen.find((one) => one.pid === pid && one.stack.length > 0)?.stack,
  }));
