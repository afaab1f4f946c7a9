// Which of a run's processes go on running when it ends. One is spared for what it is, or for whom it works.

import { isOn, KEEP_VARIABLE, runIdsOf } from '../../catalog/variables';
import type { MarkedRun } from '../../platform/run-container';
import { keyOf, type ProcessTree } from '../../platform/tree';
import type { Observed } from '../../snapshot/facts';
import { hostsOf, keptAs, sparedAs } from '../../verdict/spared';
import type { Member, SparedBy } from './member';

export interface RunSoFar {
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

/**
 * macOS hides this process's variables, and its children have the keep variable. It may have set that for them alone, so it is
 * spared only while they live, and its other children are not.
 */
const isKeptOnlyByChildren = (entry: Observed): boolean => entry.inherited?.withheld === true && hasKeepVariable(entry);

const strongest = (all: SparedBy[]): SparedBy => (all.includes('user') ? 'user' : all.find(Boolean));

/** By its name, its variables or a keep list. */
function sparedItself(tree: ProcessTree<Observed>, run: RunSoFar, entry: Observed): SparedBy {
  if (entry.pid === run.commandPid) return undefined;
  // A command line is empty for a moment during exec and exit, which says nothing new.
  if (entry.argv.length === 0) return run.known.get(keyOf(entry))?.spared;
  if (sparedAs(tree, entry, run.keptByUser)) return 'user';
  const keep = mayBeOfInnerRun(entry, run.id) ? [...run.keep, ...run.innerKeep] : run.keep;
  return keptAs(entry, keep) || (run.keepsOrphans && !tree.parent(entry)) ? 'project' : undefined;
}

/** The processes for which this one works. An orphan of an inner run works for that run's guard. */
function employersOf(tree: ProcessTree<Observed>, run: RunSoFar, entry: Observed): Observed[] {
  const innerGuards = run.innerRuns.flatMap(
    ({ id, guard }) => (runIdsOf(entry.inherited).includes(id) && tree.find(guard)) || [],
  );
  return [...hostsOf(tree, entry), ...innerGuards.flatMap((guard) => [guard, ...hostsOf(tree, guard)])];
}

/** By pid. An opener such as xdg-open may have exited before what it started is first seen in its process group. */
const sparingOfExited = (tree: ProcessTree<Observed>, run: RunSoFar): Map<number, SparedBy> =>
  new Map(
    [...run.known.values()]
      .filter(({ entry }) => !tree.get(entry.pid) && !isKeptOnlyByChildren(entry))
      .map(({ entry, spared }) => [entry.pid, spared]),
  );

export function sparingIn(
  tree: ProcessTree<Observed>,
  run: RunSoFar,
): (entry: Observed) => Pick<Member, 'spared' | 'worksForSpared'> {
  const itself = new Map(tree.all.map((entry) => [entry, sparedItself(tree, run, entry)]));
  const exited = sparingOfExited(tree, run);
  const workedForSpared = (entry: Observed): SparedBy => run.known.get(keyOf(entry))?.worksForSpared;
  const sparesItsWorkers = (employer: Observed): SparedBy =>
    strongest([isKeptOnlyByChildren(employer) ? undefined : itself.get(employer), workedForSpared(employer)]);
  // Most runs have no spared process, and then nobody's employers need be found.
  const isAnySpared = tree.all.some(sparesItsWorkers);

  return (entry) => {
    const worksForSpared = strongest([
      workedForSpared(entry),
      hasKeepVariable(entry) && !isKeptOnlyByChildren(entry) ? 'user' : undefined,
      exited.get(entry.pgid),
      ...(isAnySpared ? employersOf(tree, run, entry).map(sparesItsWorkers) : []),
    ]);
    // A process whose variables are hidden may have inherited its parent's keep variable.
    const byParent = entry.inherited?.withheld ? itself.get(tree.parent(entry) as Observed) : undefined;
    const spared = entry.pid === run.commandPid ? undefined : strongest([worksForSpared, itself.get(entry), byParent]);
    return { worksForSpared, spared };
  };
}
