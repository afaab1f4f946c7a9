// Processes that did not end by themselves. The guard sees no output, so it goes by sizes, signals and the trace.

import type { Death, Note, Owner } from '@test-orphan-guard/trace';
import { describeCommand } from '../catalog/describe';
import { parseProgram } from '../catalog/program';
import type { Crash } from '../runs/findings';
import { fatalSignalOf, type RunSummary } from '../runs/result';
import { readRunning } from '../runs/trace';
import type { Observed } from '../snapshot/facts';
import { toShown } from './places';
import type { SeenMember } from './scene';
import { absoluteTestFile } from './test-file';
import { allocationsIn, fileStartsOf, slowLeakIn } from './traced/memory';
import { namesOf, notesOfKind } from './traced/notes';

const ABORTED = 134;
/** What a Node process has besides its heap. */
const BESIDES_HEAP_BYTES = 50 * 2 ** 20;
const NEARLY_FULL = 0.7;

interface RunEnd extends Pick<RunSummary, 'code' | 'signal'> {
  commandPid: number;
  cwd: string;
  /** Each of its larger processes, as it was at its largest. */
  peaks: SeenMember[];
  /** At the last sample. */
  largest?: SeenMember;
  /** Absent if the run was not traced. */
  notes?: Note[];
  journal?: string;
  /** The process that the kernel ended for want of memory, and whether it ended any. Undefined if it does not tell. */
  outOfMemory: { victim?: SeenMember; hasKilled?: boolean };
}

function heapLimitOf({ argv, inherited }: Observed): number {
  const options = `${inherited?.variables?.NODE_OPTIONS} ${parseProgram(argv).options.join(' ')}`;
  const megabytes = [...options.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  return (
    Number(megabytes) * 2 ** 20 || (require('node:v8') as typeof import('node:v8')).getHeapStatistics().heap_size_limit
  );
}

/** What a process that has gone was running on its main thread, or on its one other thread that ran a file. */
function lastRunBy(journal: string | undefined, pid: number): Owner | undefined {
  const [only, another] = readRunning(journal, pid).filter(({ owner }) => owner.file);
  return another ? undefined : only?.owner;
}

/** How each child of a traced process ended, unless that was well or at its parent's wish, and how the command did. */
const deathsIn = ({ notes = [], commandPid, code, signal }: RunEnd): Death[] => [
  ...notesOfKind(notes, 'died'),
  { child: commandPid, code: code ?? undefined, signal: signal ?? undefined },
];

/** Nobody notes the end of a runner that a shell started. The shell's exit code tells it, if just one was in a test. */
function deathsUnderShells(end: RunEnd): Death[] {
  const { notes = [], journal } = end;
  const signal = deathsIn(end)
    .map(({ code }) => fatalSignalOf({ code }))
    .find(Boolean);
  if (!signal) return [];
  const known = new Set([end.commandPid, ...notesOfKind(notes, 'child').map(({ child }) => child)]);
  const [child, another] = [...new Set(notesOfKind(notes, 'runner').map(({ pid }) => pid))].filter((pid) => {
    const owner = known.has(pid) ? undefined : lastRunBy(journal, pid);
    return owner?.test ?? owner?.hook;
  });
  return child && !another ? [{ child, signal }] : [];
}

/** A runner exits with a failure after its last test too, so an exit code counts only in the middle of a test. */
function lostWorkers(end: RunEnd): Crash[] {
  return [...deathsIn(end), ...deathsUnderShells(end)].flatMap(({ child: pid, code, signal }): Crash | [] => {
    const owner = lastRunBy(end.journal, pid);
    const isMainThreads = readRunning(end.journal, pid).some(({ thread }) => thread === 0);
    if (!owner || (!signal && !(isMainThreads && (owner.test ?? owner.hook)))) return [];
    return { cause: 'lost', pid, ...namesOf(owner), ...(signal ? { signal: toShown(signal) } : { code }) };
  });
}

function crashOf(cause: Crash['cause'], { entry, testFile }: SeenMember, { notes = [], journal, cwd }: RunEnd): Crash {
  const starts = fileStartsOf(notes, entry.pid);
  const { pid, ppid: parentPid, rssBytes: memoryBytes } = entry;
  const crash = { cause, pid, parentPid, command: describeCommand(entry), memoryBytes, runner: starts.at(-1)?.runner };
  const slowLeak = slowLeakIn(starts, memoryBytes);
  // When memory grew from file to file, the file that ran last is not the cause, so it is not named.
  if (slowLeak) return { ...crash, ...slowLeak };
  const file = starts.at(-1)?.file ?? absoluteTestFile(testFile, entry, cwd);
  const named = namesOf({ file, ...lastRunBy(journal, pid) });
  const said = notesOfKind(notes, 'heap').findLast((note) => note.pid === pid);
  return { ...crash, ...named, held: cause === 'heap' && said ? allocationsIn(said) : undefined };
}

/** Resident memory includes Buffers, so only V8's own word in the trace shows a full heap. */
function heapCrashes(end: RunEnd): Crash[] {
  const { peaks, notes, commandPid } = end;
  const aborted = deathsIn(end).flatMap(({ child, code, signal }) =>
    signal === 'SIGABRT' || code === ABORTED ? child : [],
  );
  return peaks.flatMap((member) => {
    const { entry, ancestorPids } = member;
    // A shell or npm whose child aborted exits with the same signal or code.
    const hasAborted = [entry.pid, ...ancestorPids].some((pid) => aborted.includes(pid));
    const wasNearlyFull = notes?.some(({ kind, pid }) => kind === 'heap' && pid === entry.pid);
    if (hasAborted && wasNearlyFull) return crashOf('heap', member, end);
    const { interpreter, names } = parseProgram(entry.argv);
    if (interpreter !== 'node' && !names[0]?.includes('node')) return [];
    if (hasAborted && entry.rssBytes > heapLimitOf(entry) * NEARLY_FULL) return crashOf('aborted', member, end);
    const isUnseen = !notes && entry.pid !== commandPid && entry.rssBytes > heapLimitOf(entry) + BESIDES_HEAP_BYTES;
    return isUnseen ? crashOf('unseen', member, end) : [];
  });
}

function sigkillCrash(end: RunEnd): Crash {
  const { hasKilled } = end.outOfMemory;
  const doubt = hasKilled
    ? "the kernel's out-of-memory killer ended some process meanwhile"
    : 'this system does not tell whether it was for want of memory';
  const crash = end.largest ? crashOf('sigkill', end.largest, end) : { cause: 'sigkill' as const, pid: end.commandPid };
  return { ...crash, note: hasKilled === false ? undefined : doubt };
}

/** For a run whose command ended with no signal from the guard or a reap. */
export function crashesOf(end: RunEnd): Crash[] {
  if (end.code === 0) return [];
  const { victim } = end.outOfMemory;
  const ofMemory = victim
    ? [crashOf('out-of-memory-killer', victim, end)]
    : end.signal === 'SIGKILL'
      ? [sigkillCrash(end)]
      : heapCrashes(end);
  return [...ofMemory, ...lostWorkers(end).filter((lost) => !ofMemory.some(({ pid }) => pid === lost.pid))];
}
