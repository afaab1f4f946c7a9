import { quote } from '@test-orphan-guard/core/text';
import { type Context, type Reader, type TestRun, testRun } from './types';
import type { Package } from './workspaces';

/** By convention these set their own limits, so they pass unless their text shows otherwise. */
const TRUSTED_NAMES = ['test:unit', 'test:integration', 'test:e2e'];

/** Whether a script counts as a test when nothing but its name is known. */
export const isTestName = (name: string): boolean => /^test(:|$)/.test(name) && !TRUSTED_NAMES.includes(name);

export const textOf = (found: Package | undefined, name: string): string | undefined => {
  const text = found?.scripts?.[name];
  return typeof text === 'string' ? text : undefined;
};

const enter = (context: Context, name: string, folder: string | undefined): Context => ({
  ...context,
  cwd: folder,
  scripts: [...context.scripts, { name, folder }],
});

export const byNameAlone = (name: string, context: Context): TestRun[] =>
  isTestName(name) ? [testRun(`the script "${name}"`, enter(context, name, undefined))] : [];

export interface ScriptCall {
  name: string;
  /** Appended to the script's text. */
  args: string[];
  /** Whether `preNAME` and `postNAME` run too. */
  withHooks: boolean;
}

/** The tests that a script runs in these packages, through any scripts that it calls. */
export async function readScripts(
  packages: Package[],
  call: ScriptCall,
  context: Context,
  reader: Reader,
): Promise<TestRun[]> {
  const { name, args, withHooks } = call;
  const isKnown = packages.some((found) => textOf(found, name) !== undefined);
  const runs = isKnown && packages.every(({ scripts }) => scripts) ? [] : byNameAlone(name, context);
  for (const found of packages) {
    const isCycle = context.scripts.some((script) => script.name === name && script.folder === found.folder);
    const text = textOf(found, name);
    if (isCycle || text === undefined) continue;
    const inside = enter(context, name, found.folder);
    runs.push(...(await reader.line([text, ...args.map((word) => quote(word))].join(' '), inside)));
    for (const hook of withHooks ? [`pre${name}`, `post${name}`] : []) {
      runs.push(...(await reader.line(textOf(found, hook) ?? '', enter(inside, hook, found.folder))));
    }
  }
  return runs;
}
