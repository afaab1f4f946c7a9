// What a nice value proves. It is inherited, cannot be lowered, and shows in `ps`, but anybody can take one.

import { homedir } from 'node:os';
import { isUnder } from '../../text/paths';
import type { MarkedRun, MarkMatch } from '../run-container';
import { isAlive, ProcessTree } from '../tree';
import type { EntryWithInherited } from '../types';
import type { PsRow } from './ps';

/** zsh adds this to each background job. */
const ZSH_STEP = 5;
/**
 * Lowest first, since each step costs some priority. Others take 5 (zsh) and 10 (`nice`), and from 11 a suite may be sent
 * to the efficiency cores.
 */
const VALUES = [1, 2, 3, 4, 6, 7, 8, 9];

/** Where a run's processes work. A folder that holds everybody's work tells nothing. */
function folderOf({ repository, cwd }: MarkedRun): string | undefined {
  return [repository, cwd].find((folder) => folder && !isUnder(folder, homedir()));
}

const worksIn = (run: MarkedRun, cwd: string | undefined): boolean => isUnder(folderOf(run), cwd);

function areApart(one: MarkedRun, other: MarkedRun): boolean {
  const [a, b] = [folderOf(one), folderOf(other)];
  return a !== undefined && b !== undefined && !isUnder(a, b) && !isUnder(b, a);
}

export interface Choice {
  run: MarkedRun;
  /** The guard's own value, which it cannot go below. */
  lowest: number;
  /** The values of the user's processes. */
  inUse: Set<number>;
  otherRuns(): MarkedRun[];
  takeLock(name: string): boolean;
}

/** A value that nobody has, or else one whose runs all work in other folders. */
export function chooseValue({ run, lowest, inUse, otherRuns, takeLock }: Choice): number | undefined {
  const values = VALUES.filter((value) => value > lowest);
  const runsWith = (...wanted: number[]): MarkedRun[] => otherRuns().filter(({ mark = 0 }) => wanted.includes(mark));
  const clashesUnderZsh = (value: number): boolean => runsWith(value - ZSH_STEP, value + ZSH_STEP).length > 0;
  const isFree = (value: number): boolean =>
    !inUse.has(value) && takeLock(`mark-${value % ZSH_STEP}`) && !clashesUnderZsh(value) && !runsWith(value).length;
  const canShare = (value: number): boolean =>
    !clashesUnderZsh(value) && runsWith(value).length > 0 && runsWith(value).every((other) => areApart(run, other));
  return values.find(isFree) ?? values.find(canShare);
}

/**
 * The runs that an orphan may belong to by its value. A whole environment speaks for itself, with a run's id or without
 * it, and a process with a live parent belongs where that parent does.
 */
export function runsByValue(process: PsRow & EntryWithInherited, runs: MarkedRun[], uid: number): MarkedRun[] {
  const { nice, ppid, start, inherited } = process;
  if (ppid !== 1 || process.uid !== uid || inherited?.variables === undefined || inherited.isWhole) return [];
  return runs.filter(({ mark, guard }) => mark === nice && start >= guard.start);
}

export interface SecondFacts {
  cwd?: string;
  /** The run whose guard has the same terminal, pipe or file as one of its standard streams. */
  sharesStreamWith?: string;
}

export function weigh(runs: MarkedRun[], { cwd, sharesStreamWith }: SecondFacts): MarkMatch {
  const byFolder = runs.filter((run) => worksIn(run, cwd));
  if (byFolder.length === 1) return { runIds: byFolder.map(({ id }) => id), isProven: true };
  // Runs that share a value may share a terminal too.
  return { runIds: runs.map(({ id }) => id), isProven: runs.length === 1 && runs[0]?.id === sharesStreamWith };
}

/** Those outside the run that have its value, and cannot have it from the run. */
export function outsidersOf({ mark, guard }: MarkedRun, table: PsRow[], memberPids: Set<number>): PsRow[] {
  const tree = new ProcessTree(table.filter(isAlive));
  const isInside = ({ pid }: PsRow): boolean => pid === guard.pid || memberPids.has(pid);
  const tookItself = (entry: PsRow): boolean => {
    const parent = tree.parent(entry);
    return parent !== undefined && parent.pid !== 1 && parent.nice !== mark && !isInside(parent);
  };
  return tree.all.filter(
    (entry) => entry.nice === mark && !isInside(entry) && (entry.start < guard.start || tookItself(entry)),
  );
}

/** An outsider's orphans could pass for the run's only where it works in the run's folder. */
export const isSpoiledBy = (run: MarkedRun, outsiders: SecondFacts[]): boolean =>
  outsiders.some(({ cwd, sharesStreamWith }) => worksIn(run, cwd) || sharesStreamWith === run.id);
