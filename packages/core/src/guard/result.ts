// What a run came to. This only reads: it signals nothing and stores nothing.

import { ProcessTree } from '../platform/tree';
import { readNotices } from '../runs/notices';
import type { GuardResult, Spared } from '../runs/result';
import { crashesOf } from './crashes';
import { endedByInspections } from './inspections';
import { named, possibleLeaksOf, sparedToList } from './left-running';
import type { Cause, Supervisor } from './supervise';
import { type CleanUp, isLimit } from './sweep/clean-up';
import { describeInUse } from './sweep/in-use';
import { knownAmong } from './sweep/sweep';
import { findInTrace, type TraceFindings } from './trace-findings';

/** The timeouts, forced exits and crashes inside the run. Of nested runs, the one that asked for the trace tells of them. */
function failuresInside(
  { run, members, sampler }: Supervisor,
  hasEndedByItself: boolean,
): TraceFindings & Pick<GuardResult, 'crashed'> {
  const { plan, child } = run;
  const notes = plan.trace ? members.notes().filter((note) => members.isOwnNote(note)) : undefined;
  const [{ peaks, largest, outOfMemory }, { signalCode: signal, pid: commandPid = 0 }] = [sampler, child];
  const code = run.exitCode();
  const end = { code, signal, commandPid, cwd: plan.cwd, peaks: [...peaks.values()], largest, notes, outOfMemory };
  return {
    ...findInTrace(plan, members, notes, hasEndedByItself, code === 0),
    crashed: hasEndedByItself ? crashesOf(end) : [],
  };
}

export function resultOf(supervisor: Supervisor, cause: Cause, seconds: number, cleaned: CleanUp): GuardResult {
  const { run, members, sampler, wasSignalled } = supervisor;
  const [{ plan }, code] = [run, run.exitCode()];
  const notices = readNotices(run.scope.id);
  const endedByWhy = cause === 'command' ? endedByInspections(notices) : [];
  const interventions = [...notices.flatMap(({ intervention }) => intervention ?? []), ...endedByWhy];
  const wasEndedForMemory = interventions.some(({ rule }) => rule === 'memory');
  const endedBy = wasEndedForMemory ? 'memory' : cause === 'command' && supervisor.wasStopped ? 'signal' : cause;

  const leaks = [...notices.flatMap((ofInnerRun) => ofInnerRun.leaks ?? []), ...cleaned.leaks];
  const services = cleaned.services?.map(({ entry }) => entry) ?? [];
  const spared: Spared[] = [
    ...describeInUse(members, cleaned.inUse ?? []),
    ...sparedToList(members, plan, isLimit(endedBy)),
    ...services.map((entry) => ({ ...named(entry), reason: plan.purpose as 'set-up' | 'undecided' })),
  ];
  const left = new ProcessTree(members.all.map(({ entry }) => entry));
  const isKnown = knownAmong([...left.all], plan.knownLeaks);
  const isNewLeak = ({ pid, reason }: Spared): boolean => {
    const entry = left.get(pid);
    return reason !== 'set-up' && entry !== undefined && !isKnown(entry);
  };
  const mayHaveLeaked = spared.some(isNewLeak) || cleaned.unseenBecause !== undefined;
  const hasEndedByItself = endedBy === 'command' && !wasSignalled && interventions.length === 0;
  const { mayHaveMissed, ...inside } = failuresInside(supervisor, hasEndedByItself);
  const isLeftOpen = inside.leftOpen.some(({ holders }) => holders.some(({ known }) => !known));
  return {
    // A test that was cut short has not passed, whatever its runner made of that.
    code: code === 0 && endedByWhy.length > 0 ? 1 : code,
    signal: run.child.signalCode,
    endedBy,
    seconds,
    peakMemoryBytes: sampler.memory.peakBytes,
    peakProcesses: sampler.peakProcesses,
    leaks,
    failedForLeaks: plan.failOnLeak && code === 0 && (leaks.some(({ known }) => !known) || mayHaveLeaked),
    leaksUnseen: cleaned.unseenBecause,
    failedForOpen: plan.failOnOpen && code === 0 && (isLeftOpen || mayHaveMissed),
    stuck: supervisor.stuckAtCancel ?? cleaned.stuck,
    ...inside,
    spared,
    possibleLeaks: possibleLeaksOf(members, plan.keep),
    interventions,
    usage: wasEndedForMemory ? undefined : cleaned.usage,
  };
}
