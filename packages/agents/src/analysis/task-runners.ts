import {
  asksForInformation,
  type SCRIPT_COMBINERS,
  SCRIPT_MANAGERS,
  type WORKSPACE_TOOLS,
  words,
} from '@test-orphan-guard/core/catalog';
import { spend } from './bounds';
import { has, readMixedOptions, valuesOf } from './options';
import { changeFolder, nearestPackage, scriptNames } from './packages';
import { inSequence, readEachScript } from './scripts';
import type { Context, Handler, Reader, TestRun } from './types';
import { matcherFor, selectPackages } from './workspaces';

/** Outside a workspace these tools run the scripts of the one package. */
async function readTasks(
  names: string[],
  filters: string[],
  args: string[],
  context: Context,
  reader: Reader,
): Promise<TestRun[]> {
  const packages = (await selectPackages(context, filters)) ?? (filters.length > 0 ? [] : nearestPackage(context.cwd));
  return (await readEachScript(names, packages, args, context, reader)).flat();
}

const turbo: Handler = async (args, outer, reader) => {
  const options = readMixedOptions(
    args,
    words('--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui --cwd'),
  );
  if (has(options, '--help', '-h', '--version', '--dry', '--dry-run', '--graph')) return [];
  if (words('prune ls query gen generate daemon login logout link info').includes(options.rest[0] ?? '')) return [];
  const context = { ...outer, cwd: valuesOf(options, '--cwd').reduce(changeFolder, outer.cwd) };
  const filters = valuesOf(options, '--filter', '-F');
  const runs: TestRun[] = [];
  for (const task of options.rest.slice(['run', 'watch'].includes(options.rest[0] ?? '') ? 1 : 0)) {
    const [name = '', owner] = task.split('#').reverse();
    runs.push(...(await readTasks([name], owner ? [owner] : filters, options.passed, context, reader)));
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
  return readTasks(targets, projects, [], context, reader);
};

const lerna: Handler = async (args, context, reader) => {
  const options = readMixedOptions(args, ['--scope', '--ignore', '--concurrency']);
  const [subcommand, name] = options.rest;
  if (subcommand !== 'run' || !name || has(options, '--help', '-h')) return [];
  return readTasks([name], valuesOf(options, '--scope'), options.passed, context, reader);
};

/** npm-run-all and its short forms take script names, with wildcards. */
function runAll(isParallel: boolean): Handler {
  return async (args, context, reader) => {
    if (!spend(context, 'files', args.length)) return [];
    const packages = nearestPackage(context.cwd);
    const steps: TestRun[][] = [];
    // Each of these options starts a group, which runs once the one before it has ended.
    const starts = args.flatMap((word, at) => (/^(-[ps]|--parallel|--serial|--sequential)$/.test(word) ? at : []));
    for (const [index, start] of [0, ...starts].entries()) {
      const group = args.slice(start, starts[index]);
      const names: string[] = [];
      for (const word of readMixedOptions(group, ['--max-parallel']).rest) {
        const glob = word.split(' ')[0] as string;
        const matches = await matcherFor(glob);
        names.push(...(glob.includes('*') ? scriptNames(packages).filter((name) => matches(name)) : [glob]));
      }
      const each = await readEachScript(names, packages, [], context, reader);
      steps.push(...(isParallel || /^-(p|-parallel)$/.test(group[0] ?? '') ? [each.flat()] : each));
    }
    return inSequence(steps, context);
  };
}

const SCRIPT_SHORTHAND = new RegExp(`^(?:${SCRIPT_MANAGERS.join('|')}):(.+)`);

const concurrently: Handler = async (args, context, reader) => {
  const runs: TestRun[] = [];
  for (const line of readMixedOptions(args, words('-n --names -c --prefix-colors -p --prefix -s --success -m')).rest) {
    const script = SCRIPT_SHORTHAND.exec(line)?.[1];
    runs.push(...(await (script ? runAll(true)([script], context, reader) : reader.line(line, context))));
  }
  return runs;
};

/** Its arguments are scripts or lines, with the addresses to wait for between them. */
const startServerAndTest: Handler = async (args, context, reader) => {
  const { rest } = readMixedOptions(args, ['--expect']);
  const isAddress = (word: string): boolean => /^(https?[-:]|:?\d|localhost\b)/.test(word);
  const last = rest.at(-1) ?? '';
  const test = rest.length < 2 || isAddress(last) ? 'test' : last;
  return concurrently(
    [scriptNames(nearestPackage(context.cwd)).includes(test) ? `npm:${test}` : test],
    context,
    reader,
  );
};

const firebase: Handler = async (args, context, reader) => {
  const { rest } = readMixedOptions(args, words('--only -P --project -c --config --import --token --log-verbosity'));
  return rest[0] === 'emulators:exec' && rest.length > 1 ? reader.line(rest.at(-1) as string, context) : [];
};

const BY_NAME: Record<(typeof WORKSPACE_TOOLS | typeof SCRIPT_COMBINERS)[number], Handler> = {
  turbo,
  nx,
  lerna,
  concurrently,
  'npm-run-all': runAll(false),
  'run-s': runAll(false),
  'run-p': runAll(true),
  'start-server-and-test': startServerAndTest,
};

export const TASK_RUNNERS: Record<string, Handler> = { ...BY_NAME, firebase, 'firebase-tools': firebase };
