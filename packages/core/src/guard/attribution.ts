import { type Program, parseProgram } from '../catalog/program';
import { isNodeTestRunner, looksLikeTestFile, onlyTestFileOf } from '../catalog/test-files';
import type { Marks } from '../catalog/variables';
import type { Member } from './members';

/** The test file that a process is, names or descends from. */
export function testFileOf(program: Program, marks: Marks | undefined, parent: Member | undefined): string | undefined {
  const { script } = program;
  const isRunnersChild = parent !== undefined && isNodeTestRunner(parseProgram(parent.entry.argv));
  const isFile =
    script &&
    !isNodeTestRunner(program) &&
    !script.includes('node_modules/') &&
    (isRunnersChild || looksLikeTestFile(script));
  return marks?.variables?.BATS_TEST_FILENAME ?? (isFile ? script : (parent?.testFile ?? onlyTestFileOf(program)));
}

/** A child is often first seen after its parent has gone. If just one test file was running then, it was that one. */
export function attributeOrphans(newborn: Member[], around: Member[]): void {
  const unknown = newborn.filter(
    ({ testFile, entry }) => !testFile && !around.some((other) => other.entry.pid === entry.ppid),
  );
  if (unknown.length === 0) return;
  const files = around.filter(({ entry, testFile }) => testFile && entry.argv.includes(testFile));
  if (new Set(files.map(({ testFile }) => testFile)).size !== 1) return;
  const [file] = files as [Member];
  for (const member of unknown) if (member.entry.start >= file.entry.start) member.testFile = file.testFile;
}
