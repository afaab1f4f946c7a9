// After the first cause has ended a run: sweep it, and say what it came to.

import { describeCommand } from '../catalog/describe';
import { parseProgram } from '../catalog/program';
import { isPrivateCopy } from '../catalog/spared';
import { GuardError, messageOf } from '../errors';
import { ProcessTree } from '../platform/tree';
import { noteLastRun } from '../runs/last-run';
import { readNotices } from '../runs/notices';
import type { GuardResult } from '../runs/result';
import type { Observed } from '../snapshot/facts';
import { appendLog } from '../state/log';
import { now } from '../time';
import { keptAs, sparedAs } from '../verdict/spared';
import { explainMemory, explainTimeLimit } from './limits/stuck';
import type { Member } from './members/member';
import { RunSnapshot } from './members/snapshot';
import type { RunPlan } from './plan';
import type { StartedRun, Supervisor } from './supervise';
import { sweepBlind } from './sweep/blind';
import { leakRecords, settle, sweep } from './sweep/sweep';

type Cause = GuardResult['endedBy'];
type Findings = Pick<GuardResult, 'leaks' | 'stuck' | 'usage'>;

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

async function cleanUp(
  { plan, child, members, sharesGroup }: StartedRun,
  supervisor: Supervisor,
  cause: Cause,
): Promise<Findings> {
  const graceMs = graceAfter(cause, plan);
  try {
    if (cause === 'command' && (await settle(members))) return { leaks: [], stuck: [] };
    const before = new RunSnapshot(members, plan);
    const scene = { plan, members, snapshot: before, activity: supervisor.sampler.activity };
    const explain = isTimeLimit(cause) ? explainTimeLimit : explainMemory;
    const found = isLimit(cause) ? await supervisor.whileLooking((stop) => explain(scene, stop)) : { stuck: [] };
    const leaks = await sweep(members, before, { graceMs, knownLeaks: plan.knownLeaks, requests: supervisor.requests });
    return { ...found, leaks };
  } catch (error) {
    // Any other error is a fault of the guard's own, and leaves the run to the watchdog.
    if (!(error instanceof GuardError)) throw error;
    const ownsGroup = !sharesGroup;
    plan.warn(`${messageOf(error)}; only the command${ownsGroup ? "'s process group" : ''} was cleaned up`);
    await sweepBlind(child, ownsGroup, graceMs);
    return { leaks: [], stuck: [] };
  }
}

const named = (entry: Observed): GuardResult['spared'][number] => ({ pid: entry.pid, command: describeCommand(entry) });

/** A private copy of a shared program, and after a limit whatever that counted and could not end. */
function sparedWorthTelling({ members, plan }: StartedRun, cause: Cause): Observed[] {
  const isPrivate = ({ entry, worksForSpared }: Member): boolean =>
    !worksForSpared && !keptAs(entry, plan.keep) && isPrivateCopy(parseProgram(entry.argv), plan.cwd);
  const wasCounted = ({ spared, byUser }: Member): boolean => isLimit(cause) && spared && !byUser.spared;
  return members.all.filter((member) => isPrivate(member) || wasCounted(member)).map(({ entry }) => entry);
}

function possibleLeaksOf({ members: { doubtful }, plan }: StartedRun): Observed[] {
  const tree = new ProcessTree(doubtful);
  return doubtful.filter((entry) => !sparedAs(tree, entry, plan.keep));
}

export async function conclude(run: StartedRun, supervisor: Supervisor, cause: Cause): Promise<GuardResult> {
  const { plan, child, members, registration } = run;
  const seconds = Math.round(now() - run.startedAt) / 1000;
  const { leaks: own, stuck, usage } = await cleanUp(run, supervisor, cause);
  if (!own.some(({ pid, ended }) => pid === child.pid && !ended)) await run.exited;
  supervisor.requests.close();

  if (supervisor.quiet?.interrupted) plan.onQuiet?.(supervisor.quiet.interrupted, 'interrupt');
  const notices = readNotices(members.scope.id);
  const interventions = notices.flatMap(({ intervention }) => intervention ?? []);
  const ofInnerRuns = notices.flatMap(({ leaks = [] }) => leaks);
  const leaks = [...ofInnerRuns, ...own];
  const wasEndedForMemory = interventions.some(({ rule }) => rule === 'memory');
  const endedBy = wasEndedForMemory ? 'memory' : cause;

  const warning = appendLog(
    leakRecords(own, 'run', cause === 'command' ? 'leak' : cause, REASONS[cause], [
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

  const result: GuardResult = {
    code: child.exitCode,
    signal: child.signalCode,
    endedBy,
    seconds,
    peakMemoryBytes,
    peakProcesses: supervisor.sampler.peakProcesses,
    leaks,
    failedForLeaks: plan.failOnLeak && child.exitCode === 0 && leaks.some(({ known }) => !known),
    stuck,
    spared: sparedWorthTelling(run, endedBy).map(named),
    possibleLeaks: possibleLeaksOf(run).map(named),
    interventions,
    usage: wasEndedForMemory ? undefined : usage,
  };
  if (registration.isRegistered) noteLastRun(registration.entry, result);
  return result;
}
