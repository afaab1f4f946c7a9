import type { SeenMember } from '../../diagnosis';
import type { ProcessEntry } from '../../platform/types';

/**
 * A process that is spared does not end with the run. It is also free of the run's limits if the user spared it, but
 * not if a project's file did.
 */
export type SparedBy = 'user' | 'project' | undefined;

export interface Member extends SeenMember {
  spared: SparedBy;
  /** It works for a spared program, or was started with the keep variable. Unlike a name, this outlasts an exec. */
  worksForSpared: SparedBy;
}

export const bornAt = ({ ageSeconds }: ProcessEntry): number => Date.now() - ageSeconds * 1000;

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
