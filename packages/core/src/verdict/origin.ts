// Which run and which test a process comes from. The guard and the reaper share these answers.

import { builtInPatternOf } from '../catalog/kinds';
import { adopterOf } from '../catalog/launchers';
import { isNodeTestRunner } from '../catalog/node-options';
import { parseProgram } from '../catalog/program';
import { isListed } from '../catalog/spared';
import { isNamedAsTest, looksLikeTestFile, onlyTestFileOf } from '../catalog/test-files';
import { isSureOfRunner, runIdsOf, testVariableOf } from '../catalog/variables';
import type { ProcessTree } from '../platform/tree';
import type { ProcessEntry, ProcessId } from '../platform/types';
import type { Observed } from '../snapshot/facts';

/** Whether it has this run's id, or else its mark. With `mustBeProven`, a mark that a stranger could have does not do. */
export function isMarkedBy({ inherited, markMatch }: Observed, runId: string, mustBeProven = false): boolean {
  const hasMark = markMatch?.runIds.includes(runId) === true && (markMatch.isProven || !mustBeProven);
  return hasMark || runIdsOf(inherited).includes(runId);
}

/**
 * A job that the run gave to a supervisor which was running already. Its client passed the run's variable on, but could not
 * pass on what only a child inherits.
 */
export function isHandedOver(
  tree: ProcessTree<Observed>,
  process: Observed,
  { id, guard }: { id: string; guard: ProcessId },
  readProcess: (pid: number) => ProcessEntry | undefined,
): boolean {
  const line = [process, ...tree.ancestors(process)].filter(({ start }) => start >= guard.start);
  const { ppid = 1 } = line.at(-1) ?? {};
  if (ppid <= 1 || ppid === guard.pid || line.some(({ inherited }) => inherited?.lockLimit === id)) return false;
  const parent = readProcess(ppid);
  return parent !== undefined && parent.start <= guard.start && !adopterOf(parent);
}

const RUN_NO_FILES = ['mocha', '_mocha', 'jest', 'vitest', 'jasmine', 'ava', 'playwright', 'cucumber-js', 'qunit'];

/** The test file that this very process runs. `isKnownFile`: other evidence says that its script is one. */
export function ownTestFileOf(tree: ProcessTree<Observed>, process: Observed, isKnownFile = false): string | undefined {
  const program = parseProgram(process.argv);
  const { script } = program;
  if (!script || isNodeTestRunner(program) || script.includes('node_modules/')) return undefined;
  const parent = tree.parent(process);
  const isRunnersChild = parent !== undefined && isNodeTestRunner(parseProgram(parent.argv));
  // These run their tests in themselves or in workers, so a script under one is a test's helper, whatever its folder.
  const isHelper =
    !isNamedAsTest(script) && tree.ancestors(process).some(({ argv }) => isListed(parseProgram(argv), RUN_NO_FILES));
  return isKnownFile || isRunnersChild || (looksLikeTestFile(script) && !isHelper) ? script : undefined;
}

/** A known runner or its worker, or what has a runner's variable. A file's name, such as setup-test.js, shows no runner. */
export const showsRunner = ({ argv, inherited }: Observed): boolean =>
  builtInPatternOf(parseProgram(argv), inherited?.variables)?.kind === 'test' ||
  isSureOfRunner(testVariableOf(inherited));

export function isNodeRunner({ argv, inherited }: Observed): boolean {
  const program = parseProgram(argv);
  return program.interpreter === 'node' && builtInPatternOf(program, inherited?.variables)?.kind === 'test';
}

/** The test file that a process runs, descends from or names, as its command line has it. */
export function testFileOf(
  tree: ProcessTree<Observed>,
  process: Observed,
  isKnownFile: (process: Observed) => boolean = () => false,
): string | undefined {
  const line = [process, ...tree.ancestors(process)];
  const runs = (link: Observed): string | undefined =>
    link.inherited?.variables?.BATS_TEST_FILENAME ?? ownTestFileOf(tree, link, isKnownFile(link));
  // The outermost, because a test's helper may lie in a test folder too.
  return line.map(runs).findLast(Boolean) ?? line.map(({ argv }) => onlyTestFileOf(parseProgram(argv))).find(Boolean);
}
