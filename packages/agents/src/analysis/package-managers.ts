import {
  isTestScriptName,
  limitsHeap,
  PACKAGE_MANAGERS,
  runnerNamed,
  runsTests,
} from '@test-orphan-guard/core/catalog';
import { tryParse } from '@test-orphan-guard/core/errors';
import {
  BUILT_IN,
  EXECUTE_ALIASES,
  FILTER_OPTIONS,
  FOLDER_OPTIONS,
  NPM_WITH_VALUE,
  RUN_ALIASES,
  TEST_ALIASES,
  WITH_VALUE,
  WORKSPACE_COMMANDS,
} from './manager-words';
import { has, type Options, readMixedOptions, readOptions, valuesOf } from './options';
import { changeFolder, nearestPackage, type Package, scriptNames, scriptText } from './packages';
import { readEachScript, readScripts } from './scripts';
import { type Context, type Handler, type Reader, type TestRun, testRun } from './types';
import { findWorkspace, selectPackages } from './workspaces';

/** As in `yarn workspaces foreach run NAME`. */
const MOST_SUBCOMMANDS = 5;

interface Selection {
  context: Context;
  /** Undefined for the nearest package alone. */
  filters?: string[];
}

async function select(manager: string, options: Options, { context, filters }: Selection): Promise<Selection> {
  let { cwd } = context;
  for (const folder of valuesOf(options, ...FOLDER_OPTIONS)) cwd = changeFolder(cwd, folder);
  if (manager === 'pnpm' && has(options, '-w', '--workspace-root')) cwd = (await findWorkspace(cwd))?.root;
  const named = valuesOf(options, ...FILTER_OPTIONS);
  const isRecursive =
    has(options, '--workspaces', '-ws', '--ws', '--recursive') || (manager === 'pnpm' && has(options, '-r'));
  const heapLimited = context.heapLimited || valuesOf(options, '--node-options').some(limitsHeap);
  return {
    context: { ...context, cwd, heapLimited },
    filters: named.length > 0 || isRecursive ? [...(filters ?? []), ...named] : filters,
  };
}

const packagesOf = async ({ context, filters }: Selection): Promise<Package[]> =>
  (filters && (await selectPackages(context, filters))) ?? (filters?.length ? [] : nearestPackage(context.cwd));

/** `npx`, `npm exec`, `pnpm dlx` and the like: the rest is a program, perhaps with its version. */
function execute(manager: string): Handler {
  return async (args, outer, reader) => {
    const options = readOptions(args, manager === 'npm' ? [...NPM_WITH_VALUE, '-p'] : [...WITH_VALUE, '-p']);
    const { context } = await select(manager, options, { context: outer });
    if (has(options, '--help', '-h', '--version', '-v')) return [];
    if (has(options, '-c', '--call', '--shell-mode'))
      return reader.line(valuesOf(options, '-c', '--call')[0] ?? options.rest.join(' '), context);
    const [program, ...rest] = options.rest;
    return program
      ? reader.words([program.replace(/(?<=.)@[^/@]*$/, ''), ...rest.slice(rest[0] === '--' ? 1 : 0)], context)
      : [];
  };
}

const npm: Handler = async (args, outer, reader) => {
  const leading = readOptions(args, NPM_WITH_VALUE);
  if (EXECUTE_ALIASES.includes(leading.rest[0] ?? '')) {
    const { context } = await select('npm', leading, { context: outer });
    const call = valuesOf(leading, '-c', '--call').flatMap((line) => ['-c', line]);
    return execute('npm')([...call, ...leading.rest.slice(1)], context, reader);
  }
  const options = readMixedOptions(args, NPM_WITH_VALUE);
  if (has(options, '--help', '-h', '--version', '-v')) return [];
  const [subcommand = '', ...rest] = options.rest;
  const shorthand = TEST_ALIASES.includes(subcommand) ? 'test' : subcommand === 'start' ? 'start' : undefined;
  const name = RUN_ALIASES.includes(subcommand) ? rest.shift() : shorthand;
  if (!name) return [];
  const selection = await select('npm', options, { context: outer });
  const call = { name, args: [...rest, ...options.passed], withHooks: !has(options, '--ignore-scripts') };
  return readScripts(await packagesOf(selection), call, selection.context, reader);
};

/** pnpm, yarn and bun run a script, or else a program, by its bare name. What follows the name is its own. */
function runsByName(manager: string): Handler {
  return async (args, context, reader) => {
    let selection: Selection = { context };
    let rest = args;
    let isExplicit = false;
    for (let count = 0; count < MOST_SUBCOMMANDS; count++) {
      const options = readOptions(rest, WITH_VALUE);
      if (has(options, '--help', '-h', '--version')) return [];
      selection = await select(manager, options, selection);
      const [word = '', ...after] = options.rest;
      rest = after;
      if (!isExplicit && word === 'workspace') selection.filters = rest.splice(0, 1);
      else if (!isExplicit && WORKSPACE_COMMANDS.includes(word)) selection.filters ??= [];
      else if (!isExplicit && RUN_ALIASES.includes(word)) isExplicit = true;
      else if (!isExplicit && EXECUTE_ALIASES.includes(word)) {
        const shellMode = has(options, '-c', '--shell-mode') ? ['--shell-mode'] : [];
        return execute(manager)([...shellMode, ...rest], selection.context, reader);
      } else return run(manager, word, rest.slice(rest[0] === '--' ? 1 : 0), isExplicit, selection, reader);
    }
    return [];
  };
}

async function run(
  manager: string,
  word: string,
  args: string[],
  isExplicit: boolean,
  selection: Selection,
  reader: Reader,
): Promise<TestRun[]> {
  const { context } = selection;
  const runner = isExplicit || selection.filters ? undefined : runnerNamed(manager);
  if (runner?.only?.includes(word))
    return runsTests(runner, [word, ...args]) ? [testRun(`${manager} ${word}`, context, !runner.native)] : [];
  if (!word || (!isExplicit && (BUILT_IN.includes(word) || `${manager} ${word}` === 'bun build'))) return [];
  const name = !isExplicit && manager === 'pnpm' && TEST_ALIASES.includes(word) ? 'test' : word;
  const packages = await packagesOf(selection);
  const pattern = manager === 'pnpm' && /^\/.+\/$/.test(name) && tryParse(() => new RegExp(name.slice(1, -1)));
  if (pattern) {
    const names = scriptNames(packages).filter((script) => pattern.test(script));
    return (await readEachScript(names, packages, args, context, reader)).flat();
  }
  // `test-*` may be a program's name too, as ours is.
  const isScript =
    (isTestScriptName(name) && !name.startsWith('test-')) ||
    packages.some((found) => scriptText(found, name) !== undefined);
  return isScript
    ? readScripts(packages, { name, args, withHooks: true }, context, reader)
    : reader.words([name, ...args], context);
}

export const MANAGER_HANDLERS: Record<string, Handler> = Object.fromEntries(
  PACKAGE_MANAGERS.flatMap(({ name, executor }) => [
    [name, name === 'npm' ? npm : runsByName(name)],
    ...(executor ? [[executor, execute(name)]] : []),
  ]),
);
