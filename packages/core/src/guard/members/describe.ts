// Which of a run's processes are spared, and where each comes from.

import { isOn, KEEP_VARIABLE, runIdsOf } from '../../catalog/variables';
import { keyOf, type ProcessTree } from '../../platform/tree';
import type { MarkedRun } from '../../platform/types';
import type { Observed } from '../../snapshot/facts';
import { testFileOf } from '../../verdict/origin';
import { sparedAs, worksFor } from '../../verdict/spared';
import { bornAt, type Member, type Sparing } from './member';

interface RunSoFar {
  id: string;
  keep: string[];
  keptByUser: string[];
  /** What the runs inside this one were told to keep. */
  innerKeep: string[];
  innerRuns: MarkedRun[];
  commandPid?: number;
  /** The members of the last look, by `keyOf`. */
  known: Map<string, Member>;
}

export const mayBeOfInnerRun = ({ marks }: Observed, runId: string): boolean => runIdsOf(marks).at(-1) !== runId;

const hasKeepVariable = (entry: Observed): boolean => isOn(entry.marks?.variables?.[KEEP_VARIABLE]);

/** A keep variable that is only borrowed from a child holds for as long as that child shows it. */
const isBorrowed = (entry: Observed): boolean => entry.marks?.withheld === true && hasKeepVariable(entry);

/** `earlier` picks from a member of the last look what the same keep list made of it then. */
function sparingBy(
  tree: ProcessTree<Observed>,
  run: RunSoFar,
  keepFor: (entry: Observed) => string[],
  earlier: (member: Member) => Sparing,
): (entry: Observed) => Sparing {
  const before = (entry: Observed): Sparing | undefined => {
    const member = run.known.get(keyOf(entry));
    return member && earlier(member);
  };
  const isSparedItself = (entry: Observed): boolean => {
    if (entry.pid === run.commandPid) return false;
    // A command line is empty for a moment during exec and exit, which says nothing new.
    if (entry.argv.length === 0) return before(entry)?.spared === true;
    return sparedAs(tree, entry, keepFor(entry)) !== undefined;
  };
  const spared = new Set(tree.all.filter(isSparedItself));
  const passesItOn = (host: Observed): boolean =>
    (spared.has(host) && !isBorrowed(host)) || before(host)?.worksForSpared === true;
  const anyPassesItOn = tree.all.some(passesItOn);
  // An opener such as xdg-open may be gone by the time that what it started is first seen in its group.
  const sparedPids = new Set(
    [...run.known.values()].flatMap((one) => (earlier(one).spared && !isBorrowed(one.entry) ? one.entry.pid : [])),
  );
  const hasLostSparedLeader = ({ pgid }: Observed): boolean => sparedPids.has(pgid) && !tree.get(pgid);
  // An orphan of an inner run works for that run's guard.
  const innerGuardsOf = (entry: Observed): Observed[] =>
    run.innerRuns.flatMap(({ id, guard }) => (runIdsOf(entry.marks).includes(id) && tree.find(guard)) || []);

  return (entry) => {
    const worksForSpared =
      before(entry)?.worksForSpared ||
      (hasKeepVariable(entry) && !isBorrowed(entry)) ||
      hasLostSparedLeader(entry) ||
      (anyPassesItOn &&
        (worksFor(tree, entry, passesItOn) ||
          innerGuardsOf(entry).some((guard) => passesItOn(guard) || worksFor(tree, guard, passesItOn))));
    const parent = tree.parent(entry);
    const isUnderBorrower = entry.marks?.withheld === true && parent !== undefined && spared.has(parent);
    const isSpared = entry.pid !== run.commandPid && (worksForSpared || spared.has(entry) || isUnderBorrower);
    return { worksForSpared, spared: isSpared };
  };
}

export function describeMembers(tree: ProcessTree<Observed>, run: RunSoFar): Member[] {
  const before = (entry: Observed): Member | undefined => run.known.get(keyOf(entry));
  const keepFor = (entry: Observed): string[] =>
    mayBeOfInnerRun(entry, run.id) ? [...run.keep, ...run.innerKeep] : run.keep;
  const byAnybody = sparingBy(tree, run, keepFor, (member) => member);
  const byUser = sparingBy(
    tree,
    run,
    () => run.keptByUser,
    (member) => member.byUser,
  );

  return tree.all.map((entry): Member => {
    const earlier = before(entry);
    const ancestors = tree.ancestors(entry);
    const eldest = before(ancestors.at(-1) ?? entry);
    const sparing = byAnybody(entry);
    return {
      entry,
      ...sparing,
      byUser: sparing.spared ? byUser(entry) : sparing,
      testFile: testFileOf(tree, entry) ?? earlier?.testFile ?? eldest?.testFile,
      bornAt: earlier?.bornAt ?? bornAt(entry),
      ancestorPids: earlier?.ancestorPids ?? [...ancestors.map(({ pid }) => pid), ...(eldest?.ancestorPids ?? [])],
    };
  });
}
