import type { Note } from '@test-orphan-guard/trace';
import type { ProcessReader } from '../../platform/contract';
import type { ProcessEntry } from '../../platform/types';
import type { Observed } from '../../snapshot/facts';

/**
 * A process that is spared does not end with the run. It is also free of the run's limits if the user spared it, but
 * not if a project's file did.
 */
export type SparedBy = 'user' | 'project' | undefined;

export interface Member {
  entry: Observed;
  spared: SparedBy;
  /** It works for a spared program, or was started with the keep variable. Unlike a name, this outlasts an exec. */
  worksForSpared: SparedBy;
  testFile?: string;
  /** In epoch milliseconds. */
  bornAt: number;
  /** Nearest first, as they were when it was first seen. */
  ancestorPids: number[];
}

export const bornAt = ({ ageSeconds }: ProcessEntry): number => Date.now() - ageSeconds * 1000;

/** A long listing delays the reading of an age. */
const LISTING_SLACK_MS = 1000;

/** A pid alone may have been reused, so the time of birth must fit too. */
export function isNoteOf(note: Note, pid: number, born: number, { agePrecisionMs }: ProcessReader): boolean {
  const slack = agePrecisionMs + LISTING_SLACK_MS;
  return note.kind === 'child' && note.child === pid && born > note.from - slack && born < note.at + slack;
}

/** A child is often first seen after its parent has gone. If just one test file was running then, it was that one. */
export function attributeOrphans(newborn: Member[], around: Member[]): void {
  const pids = new Set(around.map(({ entry }) => entry.pid));
  const unknown = newborn.filter(({ testFile, entry }) => !testFile && !pids.has(entry.ppid));
  if (unknown.length === 0) return;
  const files = around.filter(({ entry, testFile }) => testFile && entry.argv.includes(testFile));
  if (new Set(files.map(({ testFile }) => testFile)).size !== 1) return;
  const [file] = files as [Member];
  for (const member of unknown) if (member.entry.start >= file.entry.start) member.testFile = file.testFile;
}
