import { limitsHeap, words } from '@test-orphan-guard/core/catalog';
import { has, readOptions, valuesOf } from './options';
import type { Context } from './types';
import { changeFolder } from './workspaces';

interface Wrapper {
  /** It runs a command only with one of these in front. */
  subcommands?: string[];
  withValue?: string[];
  /** Words between its options and the command, such as timeout's duration. */
  operands?: number;
  takesAssignments?: boolean;
  /** It does more than start the command, so the guard goes in front of it, not between the two. */
  partOfRun?: boolean;
}

const COVERAGE_OPTIONS = words(`
  -r --reporter -o --reports-dir --report-dir -x --exclude -n --include -e --extension -c --config --src --lines
  --branches --functions --statements --temp-directory --temp-dir -t -i --require --nycrc-path --cwd`);

/** Programs that run the rest of their line. */
const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map(
  Object.entries({
    env: { withValue: words('-u --unset -C --chdir -S --split-string'), takesAssignments: true },
    time: { withValue: words('-f --format -o --output') },
    timeout: { withValue: words('-s --signal -k --kill-after'), operands: 1 },
    gtimeout: { withValue: words('-s --signal -k --kill-after'), operands: 1 },
    nice: { withValue: ['-n', '--adjustment'] },
    ionice: { withValue: ['-c', '-n'] },
    taskset: { operands: 1 },
    stdbuf: { withValue: ['-i', '-o', '-e'] },
    caffeinate: { withValue: ['-t', '-w'] },
    nohup: {},
    setsid: {},
    exec: { withValue: ['-a'] },
    command: {},
    sudo: { withValue: words('-u --user -g --group -D'), takesAssignments: true },
    xargs: { withValue: words('-I -n -P -L -d -s -a -E') },
    mise: { subcommands: ['exec', 'x'] },
    volta: { subcommands: ['run'], withValue: ['--node', '--npm', '--yarn', '--env'] },
    fnm: { subcommands: ['exec'], withValue: ['--using'] },
    nvm: { subcommands: ['exec'], operands: 1 },
    direnv: { subcommands: ['exec'], operands: 1 },
    dotenvx: { subcommands: ['run'], withValue: ['-f', '-e'], partOfRun: true },
    'env-cmd': { withValue: ['-f', '-e', '-r'], partOfRun: true },
    corepack: { partOfRun: true },
    'cross-env': { takesAssignments: true, partOfRun: true },
    dotenv: { withValue: ['-e', '-v'], partOfRun: true },
    'xvfb-run': { withValue: words('-s --server-args -n --server-num -e -f'), partOfRun: true },
    c8: { withValue: COVERAGE_OPTIONS, partOfRun: true },
    nyc: { withValue: COVERAGE_OPTIONS, partOfRun: true },
  }),
);

export const ASSIGNMENT = /^([A-Za-z_]\w*)(\+?)=(.*)$/s;

/** Whether Node's heap is limited after this `NAME=value`. */
export function heapLimitedAfter(assignment: string, before: boolean): boolean {
  const [, name, appends, value = ''] = ASSIGNMENT.exec(assignment) ?? [];
  if (name !== 'NODE_OPTIONS') return before;
  const keepsEarlier = appends === '+' || /\$\{?NODE_OPTIONS\b/.test(value);
  return limitsHeap(value.replace(/=\$\S*/g, '=1')) || (before && keepsEarlier);
}

export interface Unwrapped {
  command: string[];
  context: Context;
  partOfRun: boolean;
}

/** The command behind a wrapper. Undefined if `name` is no wrapper. */
export function unwrap(name: string, args: string[], outer: Context): Unwrapped | undefined {
  const wrapper = WRAPPERS.get(name);
  if (!wrapper || (wrapper.subcommands && !wrapper.subcommands.includes(args[0] ?? ''))) return undefined;
  // mise names its tools before `--`.
  const start = name === 'mise' ? Math.max(1, args.indexOf('--')) : wrapper.subcommands ? 1 : 0;
  const options = readOptions(args.slice(start), wrapper.withValue ?? []);
  const context = { ...outer };
  const onlyLooksUp = name === 'command' && has(options, '-v', '-V');
  const command = onlyLooksUp || has(options, '--help', '--version') ? [] : options.rest.slice(wrapper.operands ?? 0);
  if (name === 'env') {
    if (has(options, '-i', '--ignore-environment') || valuesOf(options, '-u', '--unset').includes('NODE_OPTIONS')) {
      context.heapLimited = false;
    }
    for (const folder of valuesOf(options, '-C', '--chdir')) context.cwd = changeFolder(context.cwd, folder);
  }
  while (wrapper.takesAssignments && ASSIGNMENT.test(command[0] ?? '')) {
    context.heapLimited = heapLimitedAfter(command.shift() as string, context.heapLimited);
  }
  return { command, context, partOfRun: wrapper.partOfRun === true };
}
