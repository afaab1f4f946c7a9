import { isLauncher } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { isListed } from '../../catalog/spared';
import { whoseIs } from '../../catalog/variables';
import { keyOf, ProcessTree } from '../../platform/tree';
import type { Leak, Stuck } from '../../runs/findings';
import { noteKept } from '../../runs/kept';
import type { Observed } from '../../snapshot/facts';
import type { LogRecord } from '../../state/log';
import type { StopRequests } from '../../terminate/stop-requests';
import { type Target, terminate } from '../../terminate/terminate';
import { hostsOf } from '../../verdict/spared';
import type { Member } from '../members/member';
import type { Members } from '../members/members';
import type { RunSnapshot } from '../members/snapshot';

/** The descendants of a known leak count as known too, and so does a launcher that only waits for known leaks. */
export function knownAmong(entries: Observed[], names: readonly string[]): (entry: Observed) => boolean {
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
  /** Members that are left alone besides the spared, by `keyOf`. */
  except?: ReadonlySet<string>;
  /** These are left alone too, with the children that they have meanwhile. */
  inUse: Observed[];
}

/** Ends every member that is not spared. */
export async function sweep(
  members: Members,
  before: RunSnapshot,
  { graceMs, knownLeaks = [], requests, except, inUse }: Sweep,
): Promise<Leak[]> {
  const signal: NodeJS.Signals = 'SIGTERM';
  const inUseKeys = new Set(inUse.map(keyOf));
  const inUsePids = new Set(inUse.map(({ pid }) => pid));
  const isLeftAlone = ({ entry, spared, ancestorPids }: Member): boolean => {
    if (spared || except?.has(keyOf(entry)) || inUseKeys.has(keyOf(entry))) return true;
    return !before.memberOf(entry.pid) && ancestorPids.some((pid) => inUsePids.has(pid));
  };
  const targets = (): (Member & Target)[] =>
    members.refresh().flatMap((member) => (isLeftAlone(member) ? [] : { ...member, signal, graceMs }));
  const terminations = await terminate(members.platform, targets, requests);
  const isKnown = knownAmong(
    terminations.map(({ target }) => before.earlier(target).entry),
    knownLeaks,
  );
  return terminations.map(({ target, forced, ended }) => ({
    ...before.describe(target),
    known: isKnown(before.earlier(target).entry),
    forced,
    ended,
  }));
}

/** The run's keep list goes with the run, and a later reap must know what it spared. */
export function rememberKept({ all, platform, scope }: Members): void {
  const kept = all.filter(({ entry }) => isListed(parseProgram(entry.argv), scope.keep));
  const tree = new ProcessTree(all.map(({ entry }) => entry));
  const named = new Set(kept.map(({ entry }) => entry));
  const isKept = (entry: Observed): boolean => [entry, ...hostsOf(tree, entry)].some((host) => named.has(host));
  if (named.size > 0) noteKept(platform, tree.all.filter(isKept));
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
    // The guard and its sweeper have the variables of whoever started the run.
    ...whoseIs(process.env),
    command,
    testFile,
    memoryBytes,
    rule,
    forced,
    reasons: [reason],
    stack: seen.find((one) => one.pid === pid && one.stack.length > 0)?.stack,
  }));
