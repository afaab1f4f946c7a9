// Which of a run's processes are spared, and where each comes from.

import { isOn, KEEP_VARIABLE, runIdsOf } from '../../catalog/variables';
import { keyOf, type ProcessTree } from '../../platform/tree';
import type { MarkedRun } from '../../platform/types';
import type { Observed } from '../../snapshot/facts';
import { testFileOf } from '../../verdict/origin';
import { hostsOf, keptAs, sparedAs } from '../../verdict/spared';
import { bornAt, type Member, type SparedBy } from './member';

interface RunSoFar {
  id: string;
  keep: string[];
  keptByUser: string[];
  /** What the runs inside this one were told to keep. */
  innerKeep: string[];
  innerRuns: MarkedRun[];
  commandPid?: number;
  keepsOrphans?: boolean;
  /** The members of the last reading, by `keyOf`. */
  known: Map<string, Member>;
}

export const mayBeOfInnerRun = ({ inherited }: Observed, runId: string): boolean =>
  runIdsOf(inherited).at(-1) !== runId;

const hasKeepVariable = (entry: Observed): boolean => isOn(entry.inherited?.variables?.[KEEP_VARIABLE]);

/** A keep variable that is only borrowed from a child holds for as long as that child shows it. */
const isBorrowed = (entry: Observed): boolean => entry.inherited?.withheld === true && hasKeepVariable(entry);

const strongest = (all: SparedBy[]): SparedBy => (all.includes('user') ? 'user' : all.find(Boolean));

function sparingIn(
  tree: ProcessTree<Observed>,
  run: RunSoFar,
): (entry: Observed) => Pick<Member, 'spared' | 'worksForSpared'> {
  const before = (entry: Observed): Member | undefined => run.known.get(keyOf(entry));
  const sparedItself = (entry: Observed): SparedBy => {
    if (entry.pid === run.commandPid) return undefined;
    // A command line is empty for a moment during exec and exit, which says nothing new.
    if (entry.argv.length === 0) return before(entry)?.spared;
    if (sparedAs(tree, entry, run.keptByUser)) return 'user';
    const keep = mayBeOfInnerRun(entry, run.id) ? [...run.keep, ...run.innerKeep] : run.keep;
    return keptAs(entry, keep) || (run.keepsOrphans && !tree.parent(entry)) ? 'project' : undefined;
  };
  const own = new Map(tree.all.map((entry) => [entry, sparedItself(entry)]));
  const passedOnBy = (host: Observed): SparedBy =>
    strongest([isBorrowed(host) ? undefined : own.get(host), before(host)?.worksForSpared]);
  const anyPassesOn = tree.all.some(passedOnBy);
  // An opener such as xdg-open may be gone by the time that what it started is first seen in its group.
  const lostLeaders = new Map(
    [...run.known.values()]
      .filter(({ entry }) => !tree.get(entry.pid) && !isBorrowed(entry))
      .map(({ entry, spared }) => [entry.pid, spared]),
  );
  // An orphan of an inner run works for that run's guard.
  const innerGuardsOf = (entry: Observed): Observed[] =>
    run.innerRuns.flatMap(({ id, guard }) => (runIdsOf(entry.inherited).includes(id) && tree.find(guard)) || []);
  const allHostsOf = (entry: Observed): Observed[] => [
    ...hostsOf(tree, entry),
    ...innerGuardsOf(entry).flatMap((guard) => [guard, ...hostsOf(tree, guard)]),
  ];

  return (entry) => {
    const worksForSpared = strongest([
      before(entry)?.worksForSpared,
      hasKeepVariable(entry) && !isBorrowed(entry) ? 'user' : undefined,
      lostLeaders.get(entry.pgid),
      ...(anyPassesOn ? allHostsOf(entry).map(passedOnBy) : []),
    ]);
    const byBorrower = entry.inherited?.withheld ? own.get(tree.parent(entry) as Observed) : undefined;
    const spared = entry.pid === run.commandPid ? undefined : strongest([worksForSpared, own.get(entry), byBorrower]);
    return { worksForSpared, spared };
  };
}

export function describeMembers(tree: ProcessTree<Observed>, run: RunSoFar): Member[] {
  const before = (entry: Observed): Member | undefined => run.known.get(keyOf(entry));
  const sparingOf = sparingIn(tree, run);
  return tree.all.map((entry): Member => {
    const earlier = before(entry);
    const ancestors = tree.ancestors(entry);
    const eldest = before(ancestors.at(-1) ?? entry);
    return {
      entry,
      ...sparingOf(entry),
      testFile: testFileOf(tree, entry) ?? earlier?.testFile ?? eldest?.testFile,
      bornAt: earlier?.bornAt ?? bornAt(entry),
      ancestorPids: earlier?.ancestorPids ?? [...ancestors.map(({ pid }) => pid), ...(eldest?.ancestorPids ?? [])],
    };
  });
}
