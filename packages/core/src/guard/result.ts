// What a run came to. This only reads: it signals nothing and stores nothing.

import { crashesOf, findInTrace, type TraceFindings } from '../diagnosis';
import { ProcessTree } from '../platform/tree';
import { asFindings, findingsOfKind } from '../runs/findings';
import { readNotices } from '../runs/notices';
import type { Outcome, Spared } from '../runs/result';
import { endedByInspections } from './inspections';
import { named, possibleLeaksOf, sparedToList } from './left-running';
import type { Members } from './members/members';
import type { RunPlan } from './plan';
import type { Cause, Supervisor } from './supervise';
import { type CleanUp, isLimit } from './sweep/clean-up';
import { describeInUse } from './sweep/in-use';
import { knownAmong } from './sweep/sweep';

/** The timeouts, forced exits and crashes inside the run. Of nested runs, the one that asked for the trace tells of them. */
function diagnose({ run, members, sampler, wasWatching }: Supervisor, hasEndedByItself: boolean): TraceFindings {
  const { cwd, trace, knownLeaks, failOnOpen } = run.plan;
  const { signalCode: signal, pid: commandPid = 0 } = run.child;
  const { peaks, largest, outOfMemory } = sampler;
  const { journal } = members.scope;
  const code = run.exitCode();
  const notes = trace ? members.notes().filter((note) => members.isOwnNote(note)) : undefined;
  const end = { code, signal, commandPid, cwd, peaks: [...peaks.values()], largest, notes, journal, outOfMemory };
  const crashes = asFindings('crash', hasEndedByItself ? crashesOf(end) : []);
  if (!notes) return { findings: crashes };
  const runners = [...members.nodeRunners.values()].filter(({ spared }) => !spared);
  const traced = findInTrace({ ...end, notes, runners, knownLeaks, failOnOpen, hasEndedByItself, wasWatching });
  return { ...traced, findings: [...traced.findings, ...crashes] };
}

function listSpared(members: Members, plan: RunPlan, cleaned: CleanUp, endedBy: Cause): Spared[] {
  const { inUse = [], services = [] } = cleaned;
  return [
    ...describeInUse(members, inUse),
    ...sparedToList(members, plan, isLimit(endedBy)),
    ...services.map(({ entry }) => ({ ...named(entry), reason: plan.purpose as 'set-up' | 'undecided' })),
  ];
}

/** Whether something was left running that no set-up script started, and that `known_leaks` does not name. */
function hasSparedLeak(members: Members, spared: Spared[], knownLeaks: string[]): boolean {
  const left = new ProcessTree(members.all.map(({ entry }) => entry));
  const isKnown = knownAmong([...left.all], knownLeaks);
  return spared.some(({ pid, reason }) => {
    const entry = left.get(pid);
    return reason !== 'set-up' && entry !== undefined && !isKnown(entry);
  });
}

export function outcomeOf(supervisor: Supervisor, cause: Cause, seconds: number, cleaned: CleanUp): Outcome {
  const { run, members, sampler, wasSignalled, tolerance } = supervisor;
  const { plan } = run;
  const code = run.exitCode();
  const notices = readNotices(run.scope.id);
  const endedByWhy = cause === 'command' ? endedByInspections(notices) : [];
  const interventions = [...notices.flatMap(({ intervention }) => intervention ?? []), ...endedByWhy];
  const wasEndedForMemory = interventions.some(({ rule }) => rule === 'memory');
  const endedBy = wasEndedForMemory ? 'memory' : cause === 'command' && supervisor.wasStopped ? 'signal' : cause;
  const leaks = [...notices.flatMap((ofInnerRun) => ofInnerRun.leaks ?? []), ...cleaned.leaks];
  const spared = listSpared(members, plan, cleaned, endedBy);
  const hasLeaked = leaks.some(({ known }) => !known) || hasSparedLeak(members, spared, plan.knownLeaks);

  const hasEndedByItself = endedBy === 'command' && !wasSignalled && interventions.length === 0;
  const inside = tolerance.run(() => diagnose(supervisor, hasEndedByItself)) ?? { findings: [], mayHaveMissed: true };
  const open = findingsOfKind(inside.findings, 'forced-exit').flatMap(({ holders }) => holders);
  const usage = wasEndedForMemory ? undefined : cleaned.usage;
  return {
    // A test that was cut short has not passed, whatever its runner made of that.
    code: code === 0 && endedByWhy.length > 0 ? 1 : code,
    signal: run.child.signalCode,
    endedBy,
    seconds,
    peakMemoryBytes: sampler.memory.peakBytes,
    peakProcesses: sampler.peakProcesses,
    findings: [
      ...inside.findings,
      ...asFindings('stuck', supervisor.stuckAtCancel ?? cleaned.stuck),
      ...asFindings('full-memory', endedBy === 'memory' ? (usage?.largest ?? []) : []),
      ...asFindings('leak', leaks),
    ],
    failedForLeaks: plan.failOnLeak && code === 0 && (hasLeaked || cleaned.unseenBecause !== undefined),
    failedForOpen: plan.failOnOpen && code === 0 && (open.some(({ known }) => !known) || inside.mayHaveMissed === true),
    leaksUnseen: cleaned.unseenBecause,
    traceGap: inside.traceGap,
    spared,
    possibleLeaks: possibleLeaksOf(members, plan.keep),
    interventions,
    usage,
    clues: supervisor.clues,
  };
}
