import { baseName, words } from '@test-orphan-guard/core/catalog';
import { quote } from '@test-orphan-guard/core/text';
import { spend } from './bounds';
import { type Package, scriptText } from './packages';
import { asksForInformation } from './runners';
import { type Context, type Reader, type TestRun, testRun } from './types';

/** By convention these set their own limits, so they pass the hook unless their text shows otherwise. */
const TRUSTED_NAMES = ['test:unit', 'test:integration', 'test:e2e'];

/** Even a script called `test` runs no test with these alone. */
const NO_RUNNERS = words(`
  : [ cd cp echo exit export false mkdir mv printf rimraf rm set sleep test touch true
  biome eslint oxlint prettier standard stylelint tsc vue-tsc xo`);

/** A file or a make target that is named for another kind of check. */
const OTHER_CHECK = /(?<![a-z])((check)?links?|linkcheck(er)?|lint|spell(ing|check)?|format|typecheck)(?![a-z])/i;

export const isTestName = (name: string): boolean => /^test(:|$)/.test(name);

const enter = (context: Context, name: string, folder: string | undefined): Context => ({
  ...context,
  cwd: folder,
  scripts: [...context.scripts, { name, folder }],
});

/** A run for which the name of the script being read is the only evidence. */
function atItsWord(name: string, context: Context): TestRun[] {
  const script = context.scripts.at(-1)?.name ?? '';
  if (!isTestName(script)) return [];
  const run = testRun(name, context);
  return [{ ...run, limited: run.limited || TRUSTED_NAMES.includes(script) }];
}

export const byNameAlone = (name: string, context: Context): TestRun[] =>
  atItsWord(`the script "${name}"`, enter(context, name, undefined));

export const readUnknown = (program: string, context: Context): TestRun[] =>
  context.unknownIsTest && !NO_RUNNERS.includes(baseName(program)) ? [testRun(baseName(program), context)] : [];

/** A local file, or a tool such as make, that may run anything. `subject` is what it is told to run. */
export function readOpaque(program: string, context: Context, subject = program): TestRun[] {
  if (context.unknownIsTest) return readUnknown(program, context);
  return OTHER_CHECK.test(subject) && !/test|spec/i.test(subject) ? [] : atItsWord(baseName(program), context);
}

export interface ScriptCall {
  name: string;
  /** Appended to the script's text. */
  args: string[];
  /** Whether `preNAME` and `postNAME` run too. */
  withHooks: boolean;
}

async function readScript(
  text: string,
  { name, args }: ScriptCall,
  inside: Context,
  reader: Reader,
): Promise<TestRun[]> {
  const line = [text, ...args.map((word) => quote(word))].join(' ');
  const runs = await reader.line(line, inside);
  if (runs.length > 0 || name !== 'test' || inside.unknownIsTest || asksForInformation(args)) return runs;
  // Its runner is unknown to us. If one of its commands has a limit, that is the one.
  const guesses = await reader.line(line, { ...inside, unknownIsTest: true });
  const limited = guesses.filter((run) => run.limited);
  return limited.length > 0 ? limited : guesses;
}

/** The tests that a script runs in these packages, through any scripts that it calls. */
export async function readScripts(
  packages: Package[],
  call: ScriptCall,
  context: Context,
  reader: Reader,
): Promise<TestRun[]> {
  const { name, withHooks } = call;
  if (!spend(context, 'files', packages.length)) return [];
  const isKnown = packages.some((found) => scriptText(found, name) !== undefined);
  const runs = isKnown && packages.every(({ scripts }) => scripts) ? [] : byNameAlone(name, context);
  for (const found of packages) {
    const isCycle = context.scripts.some((script) => script.name === name && script.folder === found.folder);
    const text = scriptText(found, name);
    if (isCycle || text === undefined) continue;
    const inside = enter(context, name, found.folder);
    runs.push(...(await readScript(text, call, inside, reader)));
    for (const hook of withHooks ? [`pre${name}`, `post${name}`] : []) {
      runs.push(...(await reader.line(scriptText(found, hook) ?? '', enter(inside, hook, found.folder))));
    }
  }
  return runs;
}

/** The same for several scripts, each with its `pre` and `post`. */
export async function readEachScript(
  names: string[],
  packages: Package[],
  args: string[],
  context: Context,
  reader: Reader,
): Promise<TestRun[]> {
  const runs: TestRun[] = [];
  for (const name of new Set(names))
    runs.push(...(await readScripts(packages, { name, args, withHooks: true }, context, reader)));
  return runs;
}
