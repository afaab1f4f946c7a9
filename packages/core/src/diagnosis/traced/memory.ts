// What a trace saw of a process's memory.

import type { Note } from '@test-orphan-guard/trace';
import { baseName, packageOf } from '../../catalog/program';
import type { HeldMemory, SlowLeak } from '../../runs/findings';
import { largestAllocations } from '../answer';
import { toShown } from '../places';
import { type NoteOf, notesOfKind, placesOf } from './notes';

/** With less than this share in use as its last file began, that file is what filled the process. */
const SHARE_BEFORE_LAST_FILE = 0.6;
const FEWEST_READINGS = 3;
/** A heap that has grown by less than this share of the process is not what filled it. */
const LEAST_GROWTH_SHARE = 0.2;

export const allocationsIn = ({ allocations }: NoteOf<'heap'>): HeldMemory[] =>
  largestAllocations(allocations.map(({ bytes, frames }) => ({ bytes, stack: placesOf(frames) })));

/** The starts of the files in the thread of this process that began one last. */
export function fileStartsOf(notes: Note[], pid: number): NoteOf<'file'>[] {
  const starts = notesOfKind(notes, 'file').filter((note) => note.pid === pid);
  return starts.filter(({ thread }) => thread === starts.at(-1)?.thread);
}

export const wasFilledBeforeLastFile = (starts: NoteOf<'file'>[], residentBytes: number): boolean =>
  starts
    .slice(-1)
    .some((last) => last.finishedFiles > 0 && last.residentBytes >= residentBytes * SHARE_BEFORE_LAST_FILE);

/** Present if the process, at this size, was filled file by file and not by the one that happened to be running. */
export function slowLeakIn(starts: NoteOf<'file'>[], residentBytes: number): SlowLeak | undefined {
  const last = starts.at(-1);
  if (!last || !wasFilledBeforeLastFile(starts, residentBytes)) return undefined;
  const { keptFiles, replaced, finishedFiles } = last;
  const readings = [...new Set(starts.flatMap(({ heapBytes }) => heapBytes ?? []))];
  const [fromBytes = 0, toBytes = 0] = [readings[0], readings.at(-1)];
  const steps = readings.slice(1).map((bytes, at) => bytes - (readings[at] as number));
  const hasGrown =
    readings.length >= FEWEST_READINGS &&
    toBytes - fromBytes > residentBytes * LEAST_GROWTH_SHARE &&
    steps.filter((step) => step > (toBytes - fromBytes) / 20).length >= FEWEST_READINGS - 1;
  const heapGrowth = hasGrown ? { files: finishedFiles, fromBytes, toBytes } : undefined;
  if (!keptFiles) return heapGrowth && { heapGrowth };
  const by = replaced?.by && toShown(packageOf(replaced.by) ?? baseName(replaced.by));
  return { keptFiles, heapGrowth, keptBy: replaced && { replaced: toShown(replaced.name), by } };
}
