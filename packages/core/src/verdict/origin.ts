// Which run and which test a process comes from. The guard and the reaper share these answers.

import { parseProgram } from '../catalog/program';
import { isNodeTestRunner, looksLikeTestFile, onlyTestFileOf } from '../catalog/test-files';
import { runIdsOf } from '../catalog/variables';
import type { ProcessTree } from '../platform/tree';
import type { Observed } from '../snapshot/facts';

/** Whether it has this run's id, or else its mark. With `mustBeProven`, a mark that a stranger could have does not do. */
export function isMarkedBy({ marks, markMatch }: Observed, runId: string, mustBeProven = false): boolean {
  const hasMark = markMatch?.runIds.includes(runId) === true && (markMatch.isProven || !mustBeProven);
  return hasMark || runIdsOf(marks).includes(runId);
}

/** The test file that this very process runs. `isKnownFile`: other evidence says that its script is one. */
export function ownTestFileOf(tree: ProcessTree<Observed>, process: Observed, isKnownFile = false): string | undefined {
  const program = parseProgram(process.argv);
  const { script } = program;
  if (!script || isNodeTestRunner(program) || script.includes('node_modules/')) return undefined;
  const parent = tree.parent(process);
  const isRunnersChild = parent !== undefined && isNodeTestRunner(parseProgram(parent.argv));
  return isKnownFile || isRunnersChild || looksLikeTestFile(script) ? script : undefined;
}

/** The test file that a process runs, descends from or names. */
export function testFileOf(
  tree: ProcessTree<Observed>,
  process: Observed,
  isKnownFile: (process: Observed) => boolean = () => false,
): string | undefined {
  const line = [process, ...tree.ancestors(process)];
  const runs = (link: Observed): string | undefined =>
    link.marks?.variables?.BATS_TEST_FILENAME ?? ownTestFileOf(tree, link, isKnownFile(link));
  // The outermost, because a test's helper may lie in a test folder too.
  return line.map(runs).findLast(Boolean) ?? line.map(({ argv }) => onlyTestFileOf(parseProgram(argv))).find(Boolean);
}
