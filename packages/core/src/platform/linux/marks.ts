// A run's mark on Linux is its id as the soft RLIMIT_LOCKS, which the kernel ignores and every child inherits.

import { isOn } from '../../catalog/variables';
import { findProgram } from '../find-program';
import type { RunContainer } from '../run-container';
import { readLockLimit } from './details';
import { readShort } from './files';

/** The words that give a command the mark. Empty without prlimit. */
function markTrial(id: string): string[] {
  if (isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
  const prlimit = findProgram('prlimit', `/usr/bin:/bin:${process.env.PATH ?? ''}`);
  return prlimit ? [prlimit, `--locks=${id}:`] : [];
}

const openFileLimitsOf = (pid: number): string[] =>
  /Max open files +(\d+) +(\d+)/.exec(readShort(`/proc/${pid}/limits`) ?? '')?.slice(1) ?? [];

/**
 * Node raises its soft limit on open files as it starts, and the command is to get its caller's. Another hard limit shows
 * that the limits were set on the way from the parent, whose own then say nothing.
 */
function callersOpenFileLimit(): string[] {
  const [soft, hard] = openFileLimitsOf(process.ppid);
  return soft && hard === openFileLimitsOf(process.pid)[1] ? [`--nofile=${soft}:`] : [];
}

export const linuxMarks: Pick<RunContainer, 'ownMark' | 'markTrial' | 'markRun' | 'matchMarks' | 'isMarkSpoiled'> = {
  ownMark: () => readLockLimit(process.pid),
  markTrial,
  markRun: ({ run, passedTrial, marksSelf }) =>
    passedTrial ? { prefix: [...markTrial(run.id), ...(marksSelf ? callersOpenFileLimit() : []), '--'] } : undefined,
  // The mark is the run's id itself, which no stranger has.
  matchMarks: () => new Map(),
  isMarkSpoiled: () => false,
};
