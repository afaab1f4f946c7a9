// A run's mark on Linux is its id as the soft RLIMIT_LOCKS, which the kernel ignores and every child inherits.

import { isOn } from '../../catalog/variables';
import { findProgram } from '../find-program';
import type { RunContainer } from '../run-container';
import { readLockLimit } from './details';

/** The words that give a command the mark. Empty without prlimit. */
function markTrial(id: string): string[] {
  if (isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
  const prlimit = findProgram('prlimit', `/usr/bin:/bin:${process.env.PATH ?? ''}`);
  return prlimit ? [prlimit, `--locks=${id}:`] : [];
}

export const linuxMarks: Pick<RunContainer, 'ownMark' | 'markTrial' | 'markRun' | 'matchMarks' | 'isMarkSpoiled'> = {
  ownMark: () => readLockLimit(process.pid),
  markTrial,
  markRun: ({ run, passedTrial }) => (passedTrial ? { prefix: [...markTrial(run.id), '--'] } : undefined),
  // The mark is the run's id itself, which no stranger has.
  matchMarks: () => new Map(),
  isMarkSpoiled: () => false,
};
