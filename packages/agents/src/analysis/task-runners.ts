import { words } from '@test-orphan-guard/core/catalog';
import { has, readMixedOptions, valuesOf } from './options';
import type { Handler } from './package-managers';
import { asksForInformation } from './runners';
import { readScripts } from './scripts';
import type { Context, Reader, TestRun } from './types';
import { changeFolder, matchesGlob, nearestPackage, type Package, selectPackages } from './workspaces';

async function readTasks(
  names: string[],
  packages: Package[],
  args: string[],
  context: Context,
  reader: Reader,
): Promise<TestRun[]> {
  const runs: TestRun[] = [];
  for (const name of names)
    runs.push(...(await readScripts(packages, { name, args, withHooks: true }, context, reader)));
  return runs;
}

const turbo: Handler = async (args, context, reader) => {
  const options = readMixedOptions(
    args,
    words('--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui --cwd'),
  );
  if (has(options, '--help', '-h', '--version', '--dry', '--dry-run', '--graph')) return [];
  if (words('prune ls query gen generate daemon login logout link info').includes(options.rest[0] ?? '')) return [];
  const cwd = valuesOf(options, '--cwd').reduce(changeFolder, context.cwd);
  const runs: TestRun[] = [];
  for (const task of options.rest.slice(['run', 'watch'].includes(options.rest[0] ?? '') ? 1 : 0)) {
    const [name = '', owner] = task.split('#').reverse();
    const packages = selectPackages(cwd, owner ? [owner] : valuesOf(options, '--filter', '-F'));
    runs.push(...(await readTasks([name], packages, options.passed, context, reader)));
  }
  return runs;
};

const nx: Handler = async (args, context, reader) => {
  const options = readMixedOptions(args, words('-p --projects --project -c --configuration --base --head --exclude'));
  if (asksForInformation(args) || has(options, '--graph')) return [];
  const [subcommand = '', first = '', ...more] = options.rest;
  const split = (values: string[]): string[] => values.flatMap((value) => value.split(',')).filter(Boolean);
  let [targets, projects] = [[subcommand.replace(/^affected:/, '')], split([first])];
  if (subcommand === 'run') [projects, targets] = [first.split(':').slice(0, 1), first.split(':').slice(1, 2)];
  if (subcommand === 'run-many' || subcommand === 'affected') {
    targets = split([...valuesOf(options, '-t', '--target', '--targets'), first, ...more]);
    projects = split(valuesOf(options, '-p', '--projects'));
  }
  return readTasks(targets, selectPackages(context.cwd, projects), [], context, reader);
};

const lerna: Handler = async (args, context, reader) => {
  const options = readMixedOptions(args, ['--scope', '--ignore', '--concurrency']);
  const [subcommand, name] = options.rest;
  if (subcommand !== 'run' || !name || has(options, '--help', '-h')) return [];
  return readTasks([name], selectPackages(context.cwd, valuesOf(options, '--scope')), options.passed, context, reader);
};

/** npm-run-all and its short forms take script names, with wildcards. */
const runAll: Handler = async (args, context, reader) => {
  const found = nearestPackage(context.cwd);
  const known = Object.keys(found?.scripts ?? {});
  const names = readMixedOptions(args, ['--max-parallel'])
    .rest.map((word) => word.split(' ')[0] as string)
    .flatMap((glob) => (glob.includes('*') ? known.filter((name) => matchesGlob(glob, name)) : glob));
  return readTasks(names, found ? [found] : [], [], context, reader);
};

const concurrently: Handler = async (args, context, reader) => {
  const runs: TestRun[] = [];
  for (const line of readMixedOptions(args, words('-n --names -c --prefix-colors -p --prefix -s --success -m')).rest) {
    const script = /^(?:npm|pnpm|yarn|bun):(.+)/.exec(line)?.[1];
    runs.push(...(await (script ? runAll([script], context, reader) : reader.line(line, context))));
  }
  return runs;
};

export const TASK_RUNNERS: Record<string, Handler> = {
  turbo,
  nx,
  lerna,
  concurrently,
  'npm-run-all': runAll,
  'run-s': runAll,
  'run-p': runAll,
};
