// What a run was doing when it reached a limit, or went quiet.

import { ProcessTree } from '../../platform/tree';
import type { Stuck, Usage } from '../../runs/result';
import { readWaiting } from '../../runs/trace';
import type { Observed } from '../../snapshot/facts';
import { signalProcesses } from '../../terminate/signal';
import { testFileOf } from '../../verdict/origin';
import { lookAtEach, reasonNotToInspect, type Subject } from '../../why/look';
import { fromOutside, waitedFor, withInsight, withoutBystanders } from '../../why/stuck';
import { fileStartsOf, type SlowLeak, slowLeakIn } from '../../why/traced/memory';
import { insightFromTrace, lastWordOf } from '../../why/traced/waits';
import { type Insight, notInspected } from '../../why/types';
import type { Member } from '../members/member';
import type { Members } from '../members/members';
import type { RunSnapshot } from '../members/snapshot';
import type { RunPlan } from '../plan';
import type { Activity } from './activity';

const MOST_LARGEST = 5;
/** Of a run over its memory limit, the largest process is inspected, and a second if it holds this share. */
const NOTABLE_SHARE = 0.4;
/** Each inspection lets its process grow on, by this share of the run at most. */
const ROOM_SHARE = 0.25;

export interface WatchedRun {
  plan: RunPlan;
  members: Members;
  snapshot: RunSnapshot;
  activity: Activity;
  measuredBytes?: number;
}

/** What the run waits for, as seen from outside and in its trace, with no signal. Those that spin come first. */
export function findStuck({ snapshot, activity, members }: WatchedRun): Stuck[] {
  const tree = new ProcessTree(snapshot.members.map(({ entry }) => entry));
  const memberOf = (entry: Observed): Member => snapshot.memberOf(entry.pid) as Member;
  const command = tree.get(members.commandPid ?? 0);
  const stuck = waitedFor(tree, command ? tree.family(command) : tree.all).map((entry): Stuck => {
    const own = snapshot.describe(memberOf(entry));
    const children = tree
      .family(entry)
      .slice(1)
      .map((child) => snapshot.describe(memberOf(child)));
    const listeners = own.ports.map((port) => ({ port, ...snapshot.origins.ofPort(memberOf(entry), port) }));
    const traced = [...listeners, ...children].find(({ source, testFile }) => source && testFile)?.testFile;
    const said = lastWordOf(members.notes(), entry.pid);
    const outside: Stuck = {
      ...own,
      ...fromOutside(entry, activity.isSpinning(entry)),
      stack: said.blockedAt ?? [],
      testFile: said.testFile ?? (testFileOf(tree, entry) ? own.testFile : (traced ?? own.testFile)),
      listeners: listeners.map(({ port, source, testName }) => ({ port, source, testName })),
      readsStdin: members.platform.readsStdin(entry) || undefined,
      children,
    };
    const isWaiting = outside.state === 'idle' && !said.blockedAt;
    return withInsight(
      outside,
      isWaiting ? insightFromTrace(readWaiting(members.scope.journal, entry.pid)) : undefined,
    );
  });
  return stuck.sort((a, b) => Number(b.state === 'spinning') - Number(a.state === 'spinning'));
}

async function lookAt({ plan, members }: WatchedRun, subjects: Subject[], stop: AbortSignal): Promise<Insight[]> {
  const refusal = reasonNotToInspect(members.platform, plan.settings, plan.why);
  if (refusal) return subjects.map(() => notInspected(refusal));
  if (subjects.some(({ roomBytes }) => roomBytes !== undefined)) {
    // The sweep that follows sends SIGCONT to each stopped process.
    const orders = members.unspared.map(({ entry }) => ({ target: entry, signal: 'SIGSTOP' as const }));
    signalProcesses(members.platform, orders);
  }
  return lookAtEach(members.platform, subjects, stop);
}

function usageOf({ snapshot, activity }: WatchedRun): Usage {
  const all = snapshot.members
    .map((member) => ({ entry: member.entry, ...snapshot.describe(member) }))
    .sort((a, b) => b.memoryBytes - a.memoryBytes);
  return {
    memoryBytes: snapshot.memoryBytes,
    largest: all.slice(0, MOST_LARGEST).map(({ entry, pid, command, memoryBytes, testFile }) => ({
      ...{ pid, command, memoryBytes, testFile },
      ...fromOutside(entry, activity.isSpinning(entry)),
    })),
  };
}

const entryOf = ({ snapshot }: WatchedRun, pid: number): Observed => (snapshot.memberOf(pid) as Member).entry;

export async function explainTimeLimit(
  watched: WatchedRun,
  stop: AbortSignal,
): Promise<{ stuck: Stuck[]; usage: Usage }> {
  const [outside, usage] = [findStuck(watched), usageOf(watched)];
  // The trace has already said what the other processes wait for.
  const asked = outside.filter(({ stack, inspected }) => stack.length === 0 && !inspected);
  const subjects = asked.map(({ pid, state }) => ({
    entry: entryOf(watched, pid),
    isBusy: state === 'spinning',
    wantsAwaits: true,
  }));
  const insights = await lookAt(watched, subjects, stop);
  const insightOf = (pid: number): Insight | undefined => insights[asked.findIndex((one) => one.pid === pid)];
  return {
    stuck: withoutBystanders(outside.map((one) => withInsight(one, insightOf(one.pid)))),
    usage: { ...usage, largest: usage.largest.map((one) => withInsight(one, insightOf(one.pid))) },
  };
}

export async function explainMemory(watched: WatchedRun, stop: AbortSignal): Promise<{ stuck: Stuck[]; usage: Usage }> {
  const now = usageOf(watched);
  // The run may use less memory now than at the reading that ended it.
  const usage = { ...now, memoryBytes: Math.max(now.memoryBytes, watched.measuredBytes ?? 0) };
  const slowLeakOf = ({ pid, memoryBytes }: Usage['largest'][number]): SlowLeak | undefined =>
    slowLeakIn(fileStartsOf(watched.members.notes(), pid), memoryBytes);
  const subjects = usage.largest
    .filter(({ memoryBytes }, index) => index === 0 || memoryBytes >= usage.memoryBytes * NOTABLE_SHARE)
    .map(({ pid }) => ({ entry: entryOf(watched, pid), isBusy: true, roomBytes: usage.memoryBytes * ROOM_SHARE }));
  const insights: Insight[] = [];
  // The run is stopped again before each inspection. Otherwise a process that has answered would keep growing meanwhile.
  for (const subject of subjects) insights.push(...(await lookAt(watched, [subject], stop)));
  const largest = usage.largest.map((one, at) => {
    const slowLeak = slowLeakOf(one);
    // When memory grew from file to file, the file that ran last is not the cause, so it is not named.
    return slowLeak ? { ...one, ...slowLeak, testFile: undefined, inspected: true } : withInsight(one, insights[at]);
  });
  return { stuck: [], usage: { ...usage, largest } };
}
