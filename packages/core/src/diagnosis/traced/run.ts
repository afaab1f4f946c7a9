// What the trace saw in a run that is over, and what it may have missed.

import { CODE, type Note } from '@test-orphan-guard/trace';
import { programName } from '../../catalog/describe';
import { asFindings, type Finding } from '../../runs/findings';
import { isTraceComplete } from '../../runs/trace';
import type { SeenMember } from '../scene';
import { forcedExitsIn } from './forced-exits';
import { lateWorkIn } from './late-work';
import { notesOfKind } from './notes';
import { timedOutIn } from './waits';

interface TracedRun {
  journal?: string;
  notes: Note[];
  /** The JavaScript runners that were seen among its processes. */
  runners: SeenMember[];
  knownLeaks: string[];
  failOnOpen: boolean;
  /** The command ended with no signal from the guard or a reap. */
  hasEndedByItself: boolean;
  code: number | null;
  wasWatching: boolean;
}

interface Gap {
  traceGap?: string;
  /** The trace may have missed something that was open. */
  mayHaveMissed?: boolean;
}

export interface TraceFindings extends Gap {
  findings: Finding[];
}

/** A runner that a traced test has started is meant to run bare. Node's own runner may leave the trace to its files. */
function untracedRunner({ runners, notes }: TracedRun): SeenMember | undefined {
  const loaded = new Set(notes.map(({ pid }) => pid));
  const testing = new Set(notes.filter(({ runner }) => runner).map(({ pid }) => pid));
  return runners.find(
    ({ entry, ancestorPids }) =>
      !loaded.has(entry.pid) &&
      !entry.argv.some((word) => word.endsWith(CODE.preload)) &&
      !ancestorPids.some((pid) => testing.has(pid)),
  );
}

function findGap(run: TracedRun, unknownHandles: number): Gap {
  const { journal, notes, runners, failOnOpen } = run;
  const missed = (traceGap: string): Gap => ({ traceGap, mayHaveMissed: true });
  if (!journal) return { traceGap: 'it could not be started', mayHaveMissed: runners.length > 0 };
  if (!isTraceComplete(journal))
    return missed('some of its notes were lost, as when the temporary folder is full or is emptied');
  const untraced = untracedRunner(run);
  if (untraced)
    return missed(
      `it did not reach ${programName(untraced.entry)}. It gets there through the \`node\` on PATH, in Node 20 or later, without --permission`,
    );
  if (!failOnOpen) return {};
  if (unknownHandles > 0) return missed('some timers or sockets were opened too quickly for it to note their lines');
  if (notes.some(({ kind }) => kind === 'runner')) return {};
  const [first] = runners;
  if (first) return missed(`it cannot tell when ${programName(first.entry)} is forced to exit`);
  return { traceGap: 'the command ran no Node test runner, so --fail-on-open had nothing to check' };
}

/** Leaves out what was noted of each file before its last start. */
function ofLastRounds(notes: Note[]): Note[] {
  const lastStarts = new Map(notesOfKind(notes, 'file').map(({ file, startedAt }) => [file, startedAt]));
  return notes.filter((note) => !('owner' in note) || note.at >= (lastStarts.get(note.owner.file ?? '') ?? 0));
}

export function findInTrace(run: TracedRun): TraceFindings {
  const { journal, knownLeaks, hasEndedByItself, code } = run;
  const notes = run.wasWatching ? ofLastRounds(run.notes) : run.notes;
  const forced = forcedExitsIn(hasEndedByItself ? notes : [], journal, knownLeaks);
  return {
    findings: [
      ...asFindings('timeout', [...timedOutIn(notes), ...forced.timedOut]),
      ...asFindings('late-work', hasEndedByItself && code !== 0 ? lateWorkIn(notes) : []),
      ...asFindings('forced-exit', forced.leftOpen),
    ],
    ...(hasEndedByItself && findGap(run, forced.unknown)),
  };
}
