// After the first cause has ended a run: sweep it, and say what it came to.

import { describeCommand } from '../catalog/describe';
import { parseProgram } from '../catalog/program';
import { isPrivateCopy } from '../catalog/spared';
import { GuardError, messageOf } from '../errors';
import { readNotices } from '../runs/notices';
import type { GuardResult, Usage } from '../runs/result';
import { appendLog } from '../state/log';
import { keptAs } from '../verdict/shelter';
import { findStuck } from './limits/stuck';
import { RunSnapshot } from './members/snapshot';
import type { StartedRun, Supervisor } from './supervise';
import { sweepBlind } from './sweep/blind';
import { leakRecords, settle, sweep } from './sweep/sweep';

type Cause = GuardResult['endedBy'];
type Findings = Pick<GuardResult, 'leaks' | 'stuck' | 'usage'>;

/** A run that is over its memory goes on growing while it tears down. */
const LONGEST_MEMORY_GRACE_MS = 500;

const REASONS: Record<Cause, string> = {
  command: 'it outlived its run',
  signal: 'its run was told to stop',
  abort: 'its run was aborted',
  timeout: 'its run passed its time limit',
  'idle-timeout': 'its run had stopped working',
  memory: 'its run passed its memory limit',
  'lost-caller': 'the caller of its run had gone',
};

function usageOf(snapshot: RunSnapshot): Usage {
  const all = snapshot.members.map((member) => snapshot.describe(member)).sort((a, b) => b.memoryBytes - a.memoryBytes);
  return {
    memoryBytes: all.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0),
    largest: all.slice(0, 5).map(({ pid, command, memoryBytes }) => ({ pid, command, memoryBytes })),
  };
}

async function cleanUp(
  { plan, child, members, orders }: StartedRun,
  supervisor: Supervisor,
  cause: Cause,
): Promise<Findings> {
  const graceMs = Math.min(plan.grace, cause === 'memory' ? LONGEST_MEMORY_GRACE_MS : Infinity);
  const isTimeLimit = cause === 'timeout' || cause === 'idle-timeout';
  try {
    if (cause === 'command' && (await settle(members))) return { leaks: [], stuck: [] };
    const before = new RunSnapshot(members, plan);
    const stuck = isTimeLimit ? findStuck(before, supervisor.sampler.activity, members.commandPid) : [];
    const leaks = await sweep(members, before, { graceMs, knownLeaks: plan.knownLeaks, requests: supervisor.requests });
    return { leaks, stuck, usage: isTimeLimit || cause === 'memory' ? usageOf(before) : undefined };
  } catch (error) {
    // Any other error is a fault of the guard's own, and leaves the run to the watchdog.
    if (!(error instanceof GuardError)) throw error;
    const ownsGroup = orders.group !== undefined;
    plan.warn(`${messageOf(error)}; only the command${ownsGroup ? "'s process group" : ''} was cleaned up`);
    await sweepBlind(child, ownsGroup, graceMs);
    return { leaks: [], stuck: [] };
  }
}

function privateCopiesIn({ members, plan }: StartedRun): GuardResult['spared'] {
  return members.all
    .filter(
      ({ entry, sheltered }) =>
        !sheltered && !keptAs(entry, plan.keep) && isPrivateCopy(parseProgram(entry.argv), plan.cwd),
    )
    .map(({ entry }) => ({ pid: entry.pid, command: describeCommand(entry) }));
}

export async function conclude(
  run: StartedRun,
  supervisor: Supervisor,
  cause: Cause,
  seconds: number,
): Promise<GuardResult> {
  const { plan, child, orders, registration } = run;
  const { leaks: own, stuck, usage } = await cleanUp(run, supervisor, cause);
  if (!own.some(({ pid, ended }) => pid === child.pid && !ended)) await run.exited;
  supervisor.requests.close();

  const notices = readNotices(orders.id);
  const interventions = notices.flatMap(({ intervention }) => intervention ?? []);
  const ofInnerRuns = notices.flatMap(({ leaks = [] }) => leaks);
  const leaks = [...ofInnerRuns, ...own];
  const wasEndedForMemory = interventions.some(({ rule }) => rule === 'memory');
  const endedBy = wasEndedForMemory ? 'memory' : cause;

  const warning = appendLog(leakRecords(own, 'run', cause === 'command' ? 'leak' : cause, REASONS[cause]));
  // A state folder that cannot be written has had its one warning.
  if (warning && registration.isRegistered) plan.warn(warning);
  const peakMemoryBytes = Math.max(supervisor.sampler.memory.peakBytes, usage?.memoryBytes ?? 0);
  // A run that was cut short says little of what the command needs.
  if (endedBy === 'memory' || (endedBy === 'command' && !child.signalCode))
    registration.learn(peakMemoryBytes, child.exitCode === 0);
  const outlived = endedBy === 'command' ? leaks : ofInnerRuns;
  registration.passUp(
    outlived.map((leak) => ({ ...leak, inner: { listed: plan.listsLeaks || leak.inner?.listed === true } })),
  );

  return {
    code: child.exitCode,
    signal: child.signalCode,
    endedBy,
    seconds,
    peakMemoryBytes,
    peakProcesses: supervisor.sampler.peakProcesses,
    leaks,
    failedForLeaks: plan.failOnLeak && child.exitCode === 0 && leaks.some(({ known }) => !known),
    stuck,
    spared: privateCopiesIn(run),
    interventions,
    usage: wasEndedForMemory ? undefined : usage,
  };
}
