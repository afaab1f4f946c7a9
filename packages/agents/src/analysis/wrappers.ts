import { limitsHeap, words } from '@test-orphan-guard/core/catalog';
import { has, readOptions, valuesOf } from './options';
import { changeFolder } from './packages';
import { keepsShims } from './search-path';
import { type Context, missShim } from './types';

interface Wrapper {
  /** It runs a command only with one of these in front. */
  subcommands?: string[];
  withValue?: string[];
  /** Words between its options and the command, such as timeout's duration. */
  operands?: number;
  /** All before `--` is its own. */
  endsAtDashes?: boolean;
  takesAssignments?: boolean;
  /** It does more than start the command, so the guard goes in front of it, not between the two. */
  partOfRun?: boolean;
  /** It looks the command up on the PATH that it was given. */
  keepsPath?: boolean;
}

const COVERAGE_OPTIONS = words(`
  -r --reporter -o --reports-dir --report-dir -x --exclude -n --include -e --extension -c --config --src --lines
  --branches --functions --statements --temp-directory --temp-dir -t -i --require --nycrc-path --cwd`);

/** Programs that run the rest of their line. */
const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map(
  Object.entries({
    env: { keepsPath: true, withValue: words('-u --unset -C --chdir -S --split-string'), takesAssignments: true },
    time: { keepsPath: true, withValue: words('-f --format -o --output') },
    timeout: { keepsPath: true, withValue: words('-s --signal -k --kill-after'), operands: 1 },
    gtimeout: { keepsPath: true, withValue: words('-s --signal -k --kill-after'), operands: 1 },
    nice: { keepsPath: true, withValue: ['-n', '--adjustment'] },
    ionice: { keepsPath: true, withValue: ['-c', '-n'] },
    taskset: { keepsPath: true, operands: 1 },
    stdbuf: { keepsPath: true, withValue: ['-i', '-o', '-e'] },
    caffeinate: { keepsPath: true, withValue: ['-t', '-w'] },
    nohup: { keepsPath: true },
    setsid: { keepsPath: true },
    exec: { keepsPath: true, withValue: ['-a'] },
    command: { keepsPath: true },
    noglob: { keepsPath: true },
    nocorrect: { keepsPath: true },
    arch: { keepsPath: true, withValue: words('-arch -e -d'), partOfRun: true },
    'dbus-run-session': { keepsPath: true, partOfRun: true },
    doas: { withValue: ['-u', '-C'] },
    sudo: { withValue: words('-u --user -g --group -D'), takesAssignments: true },
    xargs: { keepsPath: true, withValue: words('-I -n -P -L -d -s -a -E') },
    mise: { subcommands: ['exec', 'x'], endsAtDashes: true },
    asdf: { subcommands: ['exec'] },
    nodenv: { subcommands: ['exec'] },
    volta: { subcommands: ['run'], withValue: ['--node', '--npm', '--yarn', '--env'] },
    fnm: { subcommands: ['exec'], withValue: ['--using'] },
    nvm: { subcommands: ['exec'], operands: 1 },
    direnv: { subcommands: ['exec'], operands: 1 },
    dotenvx: { subcommands: ['run'], withValue: ['-f', '-e'], partOfRun: true },
    doppler: { subcommands: ['run'], endsAtDashes: true, partOfRun: true },
    infisical: { subcommands: ['run'], endsAtDashes: true, partOfRun: true },
    op: { subcommands: ['run'], endsAtDashes: true, partOfRun: true },
    'aws-vault': { subcommands: ['exec'], endsAtDashes: true, partOfRun: true },
    percy: { subcommands: ['exec'], endsAtDashes: true, partOfRun: true },
    'env-cmd': { withValue: ['-f', '-e', '-r'], partOfRun: true },
    corepack: { partOfRun: true },
    'cross-env': { takesAssignments: true, partOfRun: true },
    dotenv: { withValue: ['-e', '-v'], partOfRun: true },
    'xvfb-run': { keepsPath: true, withValue: words('-s --server-args -n --server-num -e -f'), partOfRun: true },
    c8: { withValue: COVERAGE_OPTIONS, partOfRun: true },
    nyc: { withValue: COVERAGE_OPTIONS, partOfRun: true },
  }),
);

const ASSIGNMENT = /^([A-Za-z_]\w*)(\+?)=(.*)$/s;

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
  const start = wrapper.endsAtDashes ? Math.max(1, args.indexOf('--')) : wrapper.subcommands ? 1 : 0;
  const options = readOptions(args.slice(start), wrapper.withValue ?? []);
  const context = { ...outer };
  let findsShims = wrapper.keepsPath && !(name === 'command' && has(options, '-p'));
  const onlyLooksUp = name === 'command' && has(options, '-v', '-V');
  const command = onlyLooksUp || has(options, '--help', '--version') ? [] : options.rest.slice(wrapper.operands ?? 0);
  if (name === 'env') {
    const isEmptied = has(options, '-i', '--ignore-environment');
    const unset = valuesOf(options, '-u', '--unset');
    if (isEmptied || unset.includes('NODE_OPTIONS')) context.heapLimited = false;
    if (isEmptied || has(options, '-P') || !unset.every(keepsShims)) findsShims = false;
    for (const folder of valuesOf(options, '-C', '--chdir')) context.cwd = changeFolder(context.cwd, folder);
  }
  const assignments = wrapper.takesAssignments ? command.findIndex((word) => !ASSIGNMENT.test(word)) : 0;
  for (const assignment of command.splice(0, assignments)) {
    findsShims &&= keepsShims(assignment);
    context.heapLimited = heapLimitedAfter(assignment, context.heapLimited);
  }
  return { command, context: findsShims ? context : missShim(context), partOfRun: wrapper.partOfRun === true };
}
