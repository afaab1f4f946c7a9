import type { Program } from './program';
import { operandsOf } from './tests';

const SOURCE = /\.[cm]?[jt]sx?$/;
const TEST_NAME = /(^|\/)(test|tests|__tests__|test\.\w+|test-(?!orphan-guard)[^/]*\.\w+)(\/|$)|[._-](test|spec)\.\w+$/;

export const looksLikeTestFile = (path: string): boolean =>
  !path.includes('*') && (path.endsWith('.bats') || (SOURCE.test(path) && TEST_NAME.test(path)));

/** Unlike a helper in a test folder, it has a name that only a test file has. */
export const isNamedAsTest = (path: string): boolean => /[._-](test|spec)\.[cm]?[jt]sx?$/.test(path);

/** The one test file that a command line names, if it names exactly one. */
export function onlyTestFileOf(program: Program): string | undefined {
  // What follows is a whole line, and no path.
  if (program.interpreter === 'shell' && !program.script) return undefined;
  const named = [program.script ?? [], operandsOf(program.args)].flat();
  const paths = named.filter((word) => /[./]/.test(word) && !word.includes('node_modules/'));
  return paths.length === 1 && looksLikeTestFile(paths[0] as string) ? paths[0] : undefined;
}
