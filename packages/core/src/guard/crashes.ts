// Processes that V8 or the kernel ended. The guard sees no output, so it goes by sizes, signals and the trace.

import type { Note } from '@test-orphan-guard/trace';
import { describeCommand } from '../catalog/describe';
import { parseProgram } from '../catalog/program';
import type { Crash, GuardResult } from '../runs/result';
import { absoluteTestFile } from '../why/test-file';
import { allocationsIn, fileStartsOf, slowLeakIn } from '../why/traced/memory';
import { entryFor, notesOfKind } from '../why/traced/notes';
import type { OutOfMemoryWatch } from './limits/out-of-memory';
import type { Member } from './members/member';

const ABORTED = 134;
/** What a Node process has besides its heap. */
const BESIDES_HEAP_BYTES = 50 * 2 ** 20;

export interface RunEnd extends Pick<GuardResult, 'code' | 'signal'> {
  commandPid: number;
  cwd: string;
  /** Each of its larger processes, as it was at its largest. */
  peaks: Member[];
  /** At the last sample. */
  largest?: Member;
  /** Absent if the run was not traced. */
  notes?: Note[];
  outOfMemory: Pick<OutOfMemoryWatch, 'victim' | 'hasKilled'>;
}

function heapLimitOf({ entry: { argv, inherited } }: Member): number {
  const options = `${inherited?.variables?.NODE_OPTIONS} ${parseProgram(argv).options.join(' ')}`;
  const megabytes = [...options.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  return (
    Number(megabytes) * 2 ** 20 || (require('node:v8') as typeof import('node:v8')).getHeapStatistics().heap_size_limit
  );
}

function crashOf(
  cause: Crash['cause'],
  { entry, testFile }: Member,
  { notes = [], cwd }: RunEnd,
  more: Partial<Crash>,
): Crash {
  const starts = fileStartsOf(notes, entry.pid);
  const known = {
    parentPid: entry.ppid,
    command: describeCommand(entry),
    memoryBytes: entry.rssBytes,
    inspected: false,
  };
  const slowLeak = slowLeakIn(starts, entry.rssBytes);
  // When memory grew from file to file, the file that ran last is not the cause, so it is not named.
  if (slowLeak) return { ...entryFor(entry, {}, known), ...more, ...slowLeak, cause, held: [], inspected: true };
  const file = starts.at(-1)?.file ?? absoluteTestFile(testFile, entry, cwd);
  return { ...entryFor(entry, { file }, known), cause, ...more };
}

function heapCrashes(end: RunEnd): Crash[] {
  const { peaks, notes, commandPid, code, signal } = end;
  const aborted = notesOfKind(notes ?? [], 'aborted').map(({ child }) => child);
  if (signal === 'SIGABRT' || code === ABORTED) aborted.push(commandPid);
  return peaks.flatMap((member) => {
    const { entry, ancestorPids } = member;
    const { interpreter, names } = parseProgram(entry.argv);
    const said = notesOfKind(notes ?? [], 'heap').findLast(({ pid }) => pid === entry.pid);
    if (interpreter !== 'node' && !said && !names[0]?.includes('node')) return [];
    // A shell or npm whose child aborted exits with the same signal or code.
    const hasAborted = [entry.pid, ...ancestorPids].some((pid) => aborted.includes(pid));
    const held = said ? allocationsIn(said) : [];
    if (hasAborted && (said || entry.rssBytes > heapLimitOf(member) * 0.7))
      return crashOf('heap', member, end, { held, inspected: held.length > 0 });
    const mayHave = !notes && entry.pid !== commandPid && entry.rssBytes > heapLimitOf(member) + BESIDES_HEAP_BYTES;
    return mayHave
      ? crashOf('heap', member, end, { note: 'it was larger than its heap may be; how it ended was not seen' })
      : [];
  });
}

/** For a run whose command ended with no signal from the guard or a reap. */
export function crashesOf(end: RunEnd): Crash[] {
  const { code, signal, largest, outOfMemory } = end;
  if (code === 0) return [];
  if (outOfMemory.victim) return [crashOf('out-of-memory-killer', outOfMemory.victim, end, {})];
  if (signal !== 'SIGKILL') return heapCrashes(end);
  const { hasKilled } = outOfMemory;
  const note = hasKilled
    ? "the kernel's out-of-memory killer ended some process meanwhile"
    : hasKilled === undefined
      ? 'this system does not tell whether it was for want of memory'
      : undefined;
  const cause = 'sigkill';
  return [
    largest
      ? crashOf(cause, largest, end, { note })
      : { ...entryFor({ pid: end.commandPid }, {}, { note, inspected: false }), cause },
  ];
}
