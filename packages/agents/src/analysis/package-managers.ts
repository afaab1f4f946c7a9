import { limitsHeap, words } from '@test-orphan-guard/core/catalog';
import { has, type Options, readMixedOptions, readOptions, valuesOf } from './options';
import { asksForInformation } from './runners';
import { readScripts, textOf } from './scripts';
import { type Context, type Reader, type TestRun, testRun } from './types';
import { changeFolder, nearestPackage, type Package, selectPackages, workspaceRoot } from './workspaces';

export type Handler = (args: string[], context: Context, reader: Reader) => Promise<TestRun[]>;

const FOLDER_OPTIONS = ['--prefix', '-C', '--dir', '--cwd'];
const WITH_VALUE = [
  ...FOLDER_OPTIONS,
  ...words(`
    --workspace --filter -F --package --loglevel --reporter --registry --cache --userconfig --node-options
    --script-shell --workspace-concurrency --include --exclude --from --jobs -j --env-file --preload`),
];
const NPM_WITH_VALUE = [...WITH_VALUE, '-w', '-c', '--call'];
export const TEST_ALIASES = words('test t tst it install-test cit install-ci-test');
export const WORKSPACE_COMMANDS = words('workspace workspaces foreach recursive');
export const RUN_ALIASES = words('run run-script rum urn');
/** A script of the same name does not replace these. */
export const BUILT_IN = words(
  'install i add remove rm update up upgrade init create link list ls why info view audit publish pack config',
);

interface Selection {
  context: Context;
  /** Undefined for the nearest package alone. */
  filters?: string[];
}

function select(manager: string, options: Options, { context, filters }: Selection): Selection {
  let { cwd } = context;
  for (const folder of valuesOf(options, ...FOLDER_OPTIONS)) cwd = changeFolder(cwd, folder);
  if (manager === 'pnpm' && has(options, '-w', '--workspace-root')) cwd = workspaceRoot(cwd);
  const named = valuesOf(options, '--workspace', '-w', '--filter', '-F');
  const isRecursive =
    has(options, '--workspaces', '-ws', '--ws', '--recursive') || (manager === 'pnpm' && has(options, '-r'));
  const heapLimited = context.heapLimited || valuesOf(options, '--node-options').some(limitsHeap);
  return {
    context: { ...context, cwd, heapLimited },
    filters: named.length > 0 || isRecursive ? [...(filters ?? []), ...named] : filters,
  };
}

const packagesOf = ({ context, filters }: Selection): Package[] =>
  filters && workspaceRoot(context.cwd)
    ? selectPackages(context.cwd, filters)
    : filters?.length
      ? []
      : [nearestPackage(context.cwd) ?? []].flat();

/** `npx`, `npm exec`, `pnpm dlx` and the like: the rest is a program, perhaps with its version. */
function execute(manager: string): Handler {
  return async (args, outer, reader) => {
    const options = readOptions(args, manager === 'npm' ? [...NPM_WITH_VALUE, '-p'] : [...WITH_VALUE, '-p']);
    const { context } = select(manager, options, { context: outer });
    if (has(options, '--help', '-h', '--version', '-v')) return [];
    if (has(options, '-c', '--call', '--shell-mode'))
      return reader.line(valuesOf(options, '-c', '--call')[0] ?? options.rest.join(' '), context);
    const [program, ...rest] = options.rest;
    return program
      ? reader.words([program.replace(/(?<=.)@[^/]*$/, ''), ...rest.slice(rest[0] === '--' ? 1 : 0)], context)
      : [];
  };
}

const npm: Handler = async (args, outer, reader) => {
  const leading = readOptions(args, NPM_WITH_VALUE);
  if (leading.rest[0] === 'exec' || leading.rest[0] === 'x') {
    return execute('npm')(leading.rest.slice(1), select('npm', leading, { context: outer }).context, reader);
  }
  const options = readMixedOptions(args, NPM_WITH_VALUE);
  if (has(options, '--help', '-h', '--version', '-v')) return [];
  const [subcommand = '', ...rest] = options.rest;
  const name = TEST_ALIASES.includes(subcommand)
    ? 'test'
    : RUN_ALIASES.includes(subcommand)
      ? rest.shift()
      : subcommand === 'start'
        ? 'start'
        : undefined;
  if (!name) return [];
  const selection = select('npm', options, { context: outer });
  const call = { name, args: [...rest, ...options.passed], withHooks: !has(options, '--ignore-scripts') };
  return readScripts(packagesOf(selection), call, selection.context, reader);
};

/** pnpm, yarn and bun run a script, or else a program, by its bare name. What follows the name is its own. */
function runsByName(manager: string): Handler {
  return async (args, context, reader) => {
    let selection: Selection = { context };
    let rest = args;
    let isExplicit = false;
    for (;;) {
      const options = readOptions(rest, WITH_VALUE);
      if (has(options, '--help', '-h', '--version')) return [];
      selection = select(manager, options, selection);
      const [word = '', ...after] = options.rest;
      rest = after;
      if (!isExplicit && word === 'workspace') selection.filters = rest.splice(0, 1);
      else if (!isExplicit && WORKSPACE_COMMANDS.includes(word)) selection.filters ??= [];
      else if (!isExplicit && RUN_ALIASES.includes(word)) isExplicit = true;
      else if (!isExplicit && ['exec', 'dlx', 'x'].includes(word))
        return execute(manager)(rest, selection.context, reader);
      else return run(manager, word, rest.slice(rest[0] === '--' ? 1 : 0), isExplicit, selection, reader);
    }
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
  if (!isExplicit && manager === 'bun' && word === 'test' && !selection.filters) {
    return asksForInformation(args) ? [] : [testRun('bun test', context, false)];
  }
  if (!word || (!isExplicit && (BUILT_IN.includes(word) || `${manager} ${word}` === 'bun build'))) return [];
  const name = !isExplicit && manager === 'pnpm' && TEST_ALIASES.includes(word) ? 'test' : word;
  const packages = packagesOf(selection);
  const isScript = /^test(:|$)/.test(name) || packages.some((found) => textOf(found, name) !== undefined);
  return isScript
    ? readScripts(packages, { name, args, withHooks: true }, context, reader)
    : reader.words([name, ...args], context);
}

export const PACKAGE_MANAGERS: Record<string, Handler> = {
  npm,
  npx: execute('npm'),
  pnpx: execute('pnpm'),
  bunx: execute('bun'),
  pnpm: runsByName('pnpm'),
  yarn: runsByName('yarn'),
  bun: runsByName('bun'),
};
