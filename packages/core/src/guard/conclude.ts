// After the first cause has ended a run: sweep it, and say what it came to.

import { describeCommand } from '../catalog/describe';
import { parseProgram } from '../catalog/program';
import { isPrivateCopy } from '../catalog/spared';
import { attempt, GuardError, messageOf } from '../errors';
import { keyOf, ProcessTree } from '../platform/tree';
import { noteLastRun } from '../runs/last-run';
import { readNotices } from '../runs/notices';
import type { GuardResult, Leak } from '../runs/result';
import type { Observed } from '../snapshot/facts';
import { appendLog } from '../state/log';
import { now } from '../time';
import { keptAs, sparedAs } from '../verdict/spared';
import { crashesOf } from './crashes';
import { askForLastWords } from './limits/last-words';
import { explainMemory, explainTimeLimit } from './limits/stuck';
import { endedByLooks } from './looks';
import type { Member } from './members/member';
import { RunSnapshot } from './members/snapshot';
import type { RunPlan } from './plan';
import type { StartedRun, Supervisor } from './supervise';
import { sweepBlind } from './sweep/blind';
import { drain, letFinish, relaysAmong } from './sweep/finishing';
import { knownAmong, leakRecords, rememberKept, sweep } from './sweep/sweep';
import { findInTrace, type TraceFindings } from './trace-findings';

type Cause = GuardResult['endedBy'];
type Findings = Pick<GuardResult, 'leaks' | 'stuck' | 'usage'> & { left?: Member[] };

/** A run that is over its memory goes on growing while it tears down. */
const LONGEST_MEMORY_GRACE_MS = 500;
/** Any longer, and a cloned project's file could put off the user's time limit. */
const LONGEST_PROJECT_GRACE_MS = 5000;

const REASONS: Record<Cause, string> = {
  command: 'it outlived its run',
  signal: 'its run was told to stop',
  abort: 'its run was aborted',
  timeout: 'its run passed its time limit',
  'idle-timeout': 'its run passed its idle limit',
  memory: 'its run passed its memory limit',
  'lost-caller': 'whoever started its run had gone',
};

const isTimeLimit = (cause: Cause): boolean => cause === 'timeout' || cause === 'idle-timeout';
const isLimit = (cause: Cause): boolean => cause === 'memory' || isTimeLimit(cause);

function graceAfter(cause: Cause, { grace, origins }: RunPlan): number {
  if (cause === 'memory') return Math.min(grace, LONGEST_MEMORY_GRACE_MS);
  return isLimit(cause) && origins.grace?.by === 'project' ? Math.min(grace, LONGEST_PROJECT_GRACE_MS) : grace;
}

/** What a script has started may be what it is for, if it passed and ran no known test runner. */
const leavesItsLeftovers = ({ plan, exitCode, members }: StartedRun, cause: Cause): boolean =>
  plan.purpose !== 'test' && cause === 'command' && exitCode() === 0 && !members.sawRunner;

/** Whether the leftovers of a command that has ended get no more than a moment. The run's limits hold for them too. */
function isHurried(run: StartedRun, supervisor: Supervisor): boolean {
  const { plan, startedAt } = run;
  const isSetUp = plan.purpose === 'set-up' && leavesItsLeftovers(run, 'command');
  const isOverTime = now() - startedAt > (plan.timeout ?? Infinity);
  const isOverMemory = plan.memory !== undefined && supervisor.sampler.sample().isOverMemory;
  return supervisor.wasSignalled || plan.abort?.aborted === true || isSetUp || isOverTime || isOverMemory;
}

async function cleanUp(run: StartedRun, supervisor: Supervisor, cause: Cause): Promise<Findings> {
  const { plan, members, sharesGroup, child } = run;
  const { sampler, requests } = supervisor;
  const graceMs = graceAfter(cause, plan);
  try {
    if (cause === 'command' && (await letFinish(members, graceMs, () => isHurried(run, supervisor))))
      return { leaks: [], stuck: [] };
    const before = new RunSnapshot(members, plan);
    if (leavesItsLeftovers(run, cause)) return { leaks: [], stuck: [], left: members.unspared };
    const watched = {
      plan,
      members,
      snapshot: before,
      activity: sampler.activity,
      measuredBytes: sampler.memory.bytes,
    };
    const explain = isTimeLimit(cause) ? explainTimeLimit : explainMemory;
    const found = isLimit(cause) ? await supervisor.whileLooking((stop) => explain(watched, stop)) : { stuck: [] };
    if (isTimeLimit(cause)) await askForLastWords(members, found.stuck, requests, graceMs);
    const sweepAllBut = (except: Set<string>): Promise<Leak[]> =>
      sweep(members, before, { graceMs, knownLeaks: plan.knownLeaks, requests, except });
    const relays = cause === 'command' ? relaysAmong(members.unspared) : [];
    const leaks = await sweepAllBut(new Set(relays.map(({ entry }) => keyOf(entry))));
    if (relays.length > 0) leaks.push(...(await sweepAllBut(await drain(members, relays))));
    return { ...found, leaks };
  } catch (error) {
    // Any other error is a fault of the guard's own, and leaves the run to the watchdog.
    if (!(error instanceof GuardError)) throw error;
    const ownsGroup = !sharesGroup;
    plan.warn(`${messageOf(error)}; only the command${ownsGroup ? "'s process group" : ''} was cleaned up`);
    await sweepBlind(() => ({ group: ownsGroup ? child.pid : undefined, commandPid: members.commandPid }), graceMs);
    return { leaks: [], stuck: [] };
  }
}

/** What a runner, V8 or the kernel ended first. The run that asked for the trace tells, and not one that only inherited it. */
function endedFirst(
  run: StartedRun,
  supervisor: Supervisor,
  isOwnEnd: boolean,
): TraceFindings & Pick<GuardResult, 'crashed'> {
  const { plan, members, child } = run;
  const notes = plan.trace ? members.notes().filter((note) => members.isOwnNote(note)) : undefined;
  const [{ peaks, largest, outOfMemory }, { signalCode: signal, pid: commandPid = 0 }] = [supervisor.sampler, child];
  const code = run.exitCode();
  const end = { code, signal, commandPid, cwd: plan.cwd, peaks: [...peaks.values()], largest, notes, outOfMemory };
  return { ...findInTrace(plan, members, notes, isOwnEnd, code === 0), crashed: isOwnEnd ? crashesOf(end) : [] };
}

const named = (entry: Observed): GuardResult['possibleLeaks'][number] => ({
  pid: entry.pid,
  command: describeCommand(entry),
});

/** A private copy of a shared program, what a broken file may keep, and after a limit whatever counted and could not end. */
function sparedToReport({ members, plan }: StartedRun, cause: Cause): GuardResult['spared'] {
  return members.all.flatMap(({ entry, spared, worksForSpared }) => {
    const isListed = keptAs(entry, plan.keep) !== undefined;
    if (spared === 'project' && plan.keepsOrphans && !isListed) return { ...named(entry), reason: 'unreadable-file' };
    const isPrivate = !worksForSpared && !isListed && isPrivateCopy(parseProgram(entry.argv), plan.cwd);
    return isPrivate || (isLimit(cause) && spared === 'project') ? { ...named(entry), reason: 'shared' } : [];
  });
}

function possibleLeaksOf({ members: { doubtful }, plan }: StartedRun): Observed[] {
  const tree = new ProcessTree(doubtful);
  return doubtful.filter((entry) => !sparedAs(tree, entry, plan.keep));
}

export async function conclude(run: StartedRun, supervisor: Supervisor, cause: Cause): Promise<GuardResult> {
  const { plan, child, members, registration } = run;
  const seconds = Math.round(now() - run.startedAt) / 1000;
  supervisor.sampler.noteEnd();
  const { leaks: own, stuck, usage, left = [] } = await cleanUp(run, supervisor, cause);
  attempt(() => rememberKept(members));
  if (!own.some(({ pid, ended }) => pid === child.pid && !ended)) await run.exited;
  supervisor.requests.close();

  if (supervisor.quiet?.interrupted) plan.onQuiet?.(supervisor.quiet.interrupted, 'interrupt');
  const notices = readNotices(members.scope.id);
  const lostToLooks = cause === 'command' ? endedByLooks(notices) : [];
  const interventions = [...notices.flatMap(({ intervention }) => intervention ?? []), ...lostToLooks];
  const ofInnerRuns = notices.flatMap(({ leaks = [] }) => leaks);
  const leaks = [...ofInnerRuns, ...own];
  const wasEndedForMemory = interventions.some(({ rule }) => rule === 'memory');
  const endedBy = wasEndedForMemory ? 'memory' : cause === 'command' && supervisor.wasStopped ? 'signal' : cause;

  const warning = appendLog(
    leakRecords(own, 'run', endedBy === 'command' ? 'leak' : endedBy, REASONS[endedBy], [
      ...stuck,
      ...(usage?.largest ?? []),
    ]),
  );
  // A state folder that cannot be written has had its one warning.
  if (warning && registration.isRegistered) plan.warn(warning);
  const peakMemoryBytes = Math.max(supervisor.sampler.memory.peakBytes, usage?.memoryBytes ?? 0);
  // A run that was cut short says little of what the command needs.
  if (endedBy === 'command' && !child.signalCode && !supervisor.wasSignalled) registration.learn(peakMemoryBytes);
  const outlived = endedBy === 'command' ? leaks : ofInnerRuns;
  registration.passUp(
    outlived.map((leak) => ({ ...leak, inner: { listed: plan.listsLeaks || leak.inner?.listed === true } })),
  );

  const { mayHaveMissed, ...first } = endedFirst(
    run,
    supervisor,
    endedBy === 'command' && !supervisor.wasSignalled && interventions.length === 0,
  );
  const isLeftOpen = first.leftOpen.some(({ holders }) => holders.some(({ known }) => !known));
  const leftEntries = left.map(({ entry }) => entry);
  const mayHaveLeaked = plan.purpose === 'undecided' && !leftEntries.every(knownAmong(leftEntries, plan.knownLeaks));
  const code = run.exitCode();
  const result: GuardResult = {
    // A test that was cut short has not passed, whatever its runner made of that.
    code: code === 0 && lostToLooks.length > 0 ? 1 : code,
    signal: child.signalCode,
    endedBy,
    seconds,
    peakMemoryBytes,
    peakProcesses: supervisor.sampler.peakProcesses,
    leaks,
    failedForLeaks: plan.failOnLeak && code === 0 && (leaks.some(({ known }) => !known) || mayHaveLeaked),
    failedForOpen: plan.failOnOpen && code === 0 && (isLeftOpen || mayHaveMissed),
    stuck: supervisor.cancelled ?? stuck,
    ...first,
    spared: [
      ...sparedToReport(run, endedBy),
      ...left.map(({ entry }) => ({ ...named(entry), reason: plan.purpose as 'set-up' | 'undecided' })),
    ],
    possibleLeaks: possibleLeaksOf(run).map(named),
    interventions,
    usage: wasEndedForMemory ? undefined : usage,
  };
  if (registration.isRegistered) noteLastRun(registration.entry, result);
  return result;
}
