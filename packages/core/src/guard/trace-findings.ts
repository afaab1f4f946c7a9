// What the trace saw in a run that is over, and what it may have missed.

import { FILES, type Note } from '@test-orphan-guard/trace';
import { programName } from '../catalog/describe';
import type { GuardResult } from '../runs/result';
import { isTraceComplete } from '../runs/trace';
import { forcedExitsIn } from '../why/traced/forced-exits';
import { lateWorkIn } from '../why/traced/late-work';
import { timedOutIn } from '../why/traced/waits';
import type { Member } from './members/member';
import type { Members } from './members/members';
import type { RunPlan } from './plan';

export interface TraceFindings extends Pick<GuardResult, 'leftOpen' | 'timedOut' | 'lateWork' | 'traceGap'> {
  /** The trace may have missed something that was open. */
  mayHaveMissed: boolean;
}

/** A runner that a traced test has started is meant to run bare. Node's own runner may leave the trace to its files. */
function untracedRunner(runners: Member[], notes: Note[]): Member | undefined {
  const loaded = new Set(notes.map(({ pid }) => pid));
  const testing = new Set(notes.filter(({ runner }) => runner).map(({ pid }) => pid));
  return runners.find(
    ({ entry, ancestorPids, spared }) =>
      !spared &&
      !loaded.has(entry.pid) &&
      !entry.argv.some((word) => word.endsWith(FILES.preload)) &&
      !ancestorPids.some((pid) => testing.has(pid)),
  );
}

function findGap(
  plan: RunPlan,
  members: Members,
  notes: Note[],
  unknown: number,
): Pick<TraceFindings, 'traceGap' | 'mayHaveMissed'> {
  const missed = (traceGap: string): ReturnType<typeof findGap> => ({ traceGap, mayHaveMissed: true });
  const { journal } = members.scope;
  const runners = [...members.nodeRunners.values()];
  if (!journal) return { traceGap: 'it could not be started', mayHaveMissed: runners.length > 0 };
  if (!isTraceComplete(journal))
    return missed('some of its notes were lost, as when the temporary folder is full or is emptied');
  const untraced = untracedRunner(runners, notes);
  if (untraced)
    return missed(
      `it did not reach ${programName(untraced.entry)}. It gets there through the \`node\` on PATH, in Node 20 or later, without --permission`,
    );
  if (!plan.failOnOpen) return { mayHaveMissed: false };
  if (unknown > 0) return missed('some timers or sockets were opened too quickly for it to note their lines');
  if (notes.some(({ kind }) => kind === 'runner')) return { mayHaveMissed: false };
  const [first] = runners;
  if (first) return missed(`it cannot tell when ${programName(first.entry)} is forced to exit`);
  return {
    traceGap: 'the command ran no Node test runner, so --fail-on-open had nothing to check',
    mayHaveMissed: false,
  };
}

/** `isOwnEnd`: the command ended with no signal from the guard or a reap. `notes` are absent if the run was not traced. */
export function findInTrace(
  plan: RunPlan,
  members: Members,
  notes: Note[] | undefined,
  isOwnEnd: boolean,
  hasPassed: boolean,
): TraceFindings {
  if (!notes) return { leftOpen: [], timedOut: [], lateWork: [], mayHaveMissed: false };
  const { leftOpen, timedOut, unknown } = forcedExitsIn(isOwnEnd ? notes : [], members.scope.journal, plan.knownLeaks);
  return {
    leftOpen,
    timedOut: [...timedOutIn(notes), ...timedOut],
    lateWork: isOwnEnd && !hasPassed ? lateWorkIn(notes) : [],
    ...(isOwnEnd ? findGap(plan, members, notes, unknown) : { mayHaveMissed: false }),
  };
}
