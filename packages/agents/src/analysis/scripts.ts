// Which package scripts are tests, for the shell, the shims and the hook. A script is a test if it has a test's name,
// unless it only prints, lints or checks types; or if the last thing that it does runs tests.

import {
  asksForInformation,
  baseName,
  isTestScriptName,
  NON_RUNNERS,
  purposeOf,
  TRUSTED_SCRIPT_NAMES,
} from '@test-orphan-guard/core/catalog';
import { quote } from '@test-orphan-guard/core/text';
import { spend } from './bounds';
import { type Package, scriptText } from './packages';
import { type Context, type Reader, type TestRun, testRun } from './types';

const enter = (context: Context, name: string, folder: string | undefined): Context => ({
  ...context,
  cwd: folder,
  scripts: [...context.scripts, { name, folder }],
});

/** Tests on the way to something else make no script a test: a guard around it would end what it goes on to start. */
export const needsTestLast = ({ scripts }: Context): boolean =>
  scripts.length > 0 && !scripts.some(({ name }) => isTestScriptName(name));

/** The tests that count, of steps that run one after another. */
export const inSequence = (steps: TestRun[][], context: Context): TestRun[] =>
  needsTestLast(context) && !steps.at(-1)?.length ? [] : steps.flat();

function guessedRun(name: string, context: Context, file = ''): TestRun {
  const run = testRun(name, context);
  return { ...run, purpose: purposeOf(run.scripts, file), isGuess: true };
}

/** A script whose text cannot be read is judged by its name. */
export function byNameAlone(name: string, context: Context): TestRun[] {
  const run = guessedRun(`the script "${name}"`, enter(context, name, undefined));
  return isTestScriptName(name) ? [{ ...run, limited: run.limited || TRUSTED_SCRIPT_NAMES.includes(name) }] : [];
}

/** A file that no known runner runs. Its name says nothing: `scripts/test` is not the shell's `test`. */
export const readUnknownFile = (file: string, context: Context): TestRun[] =>
  context.unknownIsTest ? [guessedRun(baseName(file), context, file)] : [];

/** A command that is no known runner. */
export function readUnknownCommand(command: string, context: Context): TestRun[] {
  const installedAs = /^(?:(?:\/usr)?\/bin\/|.*node_modules\/\.bin\/)?([^/]+)$/.exec(command)?.[1];
  return NON_RUNNERS.includes(installedAs ?? '') ? [] : readUnknownFile(command, context);
}

export interface ScriptCall {
  name: string;
  /** Appended to the script's text. */
  args: string[];
  /** Whether `preNAME` and `postNAME` run too. */
  withHooks: boolean;
}

async function readText(text: string, { name, args }: ScriptCall, inside: Context, reader: Reader): Promise<TestRun[]> {
  const line = [text, ...args.map((word) => quote(word))].join(' ');
  const runs = await reader.line(line, inside);
  const hasRunner = runs.some(({ isGuess }) => !isGuess);
  if (hasRunner || !isTestScriptName(name) || inside.unknownIsTest || asksForInformation(args)) return runs;
  // Its runner is unknown to us. If one of its commands has a limit, that is the one.
  const guesses = await reader.line(line, { ...inside, unknownIsTest: true });
  const limited = guesses.filter((run) => run.limited);
  return limited.length > 0 ? limited : guesses;
}

async function readScript(found: Package, call: ScriptCall, context: Context, reader: Reader): Promise<TestRun[]> {
  const { name, withHooks } = call;
  const isCycle = context.scripts.some((script) => script.name === name && script.folder === found.folder);
  if (isCycle || scriptText(found, name) === undefined) return [];
  const inside = enter(context, name, found.folder);
  const steps: TestRun[][] = [];
  for (const step of withHooks ? [`pre${name}`, name, `post${name}`] : [name]) {
    const text = scriptText(found, step);
    if (text === undefined) continue;
    if (step === name) steps.push(await readText(text, call, inside, reader));
    else steps.push(await reader.line(text, enter(inside, step, found.folder)));
  }
  return inSequence(steps, inside);
}

/** The tests that a script runs in these packages, through any scripts that it calls. */
export async function readScripts(
  packages: Package[],
  call: ScriptCall,
  context: Context,
  reader: Reader,
): Promise<TestRun[]> {
  if (!spend(context, 'files', packages.length)) return [];
  const isKnown = packages.some((found) => scriptText(found, call.name) !== undefined);
  const runs = isKnown && packages.every(({ scripts }) => scripts) ? [] : byNameAlone(call.name, context);
  for (const found of packages) runs.push(...(await readScript(found, call, context, reader)));
  return runs;
}

/** The same for each of several scripts, with its `pre` and `post`. */
export async function readEachScript(
  names: string[],
  packages: Package[],
  args: string[],
  context: Context,
  reader: Reader,
): Promise<TestRun[][]> {
  const steps: TestRun[][] = [];
  for (const name of new Set(names))
    steps.push(await readScripts(packages, { name, args, withHooks: true }, context, reader));
  return steps;
}
