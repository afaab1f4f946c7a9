import {
  builtInPatternOf,
  CONFIGURED_MCP,
  type Pattern,
  STARTED_BY_TEST,
  TEST_FILE,
  USER_TEST_MATCH,
} from '../catalog/kinds';
import { adopterOf, isBundler, isLauncher } from '../catalog/launchers';
import { matches } from '../catalog/match';
import { clientsOf } from '../catalog/mcp-servers';
import { isNodeTestRunner } from '../catalog/node-options';
import { baseName, interpreterOf, parseProgram } from '../catalog/program';
import { sparedByReapAs } from '../catalog/spared-by-reap';
import { looksLikeTestFile } from '../catalog/test-files';
import { hostPidsOf, isSureOfRunner, testVariableOf } from '../catalog/variables';
import type { Settings } from '../settings/settings';
import type { Observed, Snapshot } from '../snapshot/facts';
import { hostsOf, namedHostsOf } from './spared';
import type { Identity } from './types';

/** What telling a process's kind needs to know. */
export interface Surroundings {
  snapshot: Snapshot;
  settings: Settings;
  sparedAs(process: Observed): string | undefined;
  testVariable(process: Observed): string | undefined;
}

export function patternOf({ patterns }: Settings, { argv, inherited }: Observed): Pattern | undefined {
  const program = parseProgram(argv);
  return (
    patterns.find((own) => matches(own, program, inherited?.variables)) ??
    builtInPatternOf(program, inherited?.variables)
  );
}

/** A test variable that came down through a spared program, such as a tmux server that a test started, shows nothing. */
export function ownTestVariable(
  { snapshot: { tree, uid }, sparedAs }: Surroundings,
  process: Observed,
): string | undefined {
  const variable = testVariableOf(process.inherited);
  if (!variable) return undefined;
  // One whose environment is unreadable may have named such a program.
  const isUnreadable = (host: Observed): boolean =>
    !host.inherited?.variables &&
    (host.details?.uid ?? uid) === uid &&
    !adopterOf(host) &&
    !sparedByReapAs(parseProgram(host.argv));
  const passesItOn = (host: Observed): boolean =>
    isUnreadable(host) ||
    (sparedAs(host) !== undefined && (!host.inherited?.variables || variable in host.inherited.variables));
  // Of a multiplexer that has gone or cannot be read, nobody can tell whether it had the variable.
  const { TMUX, STY } = process.inherited?.variables ?? {};
  const isHostUnknown =
    hostPidsOf({ variables: { TMUX, STY } }).some((pid) => !tree.get(pid)) ||
    namedHostsOf(tree, process).some((host) => !host.inherited?.variables);
  return isHostUnknown || hostsOf(tree, process).some(passesItOn) ? undefined : variable;
}

/** A file that `node --test` runs, as against a helper that such a file started and that inherited its variable. */
function isTestFile({ tree }: Snapshot, process: Observed): boolean {
  const program = parseProgram(process.argv);
  if (program.interpreter !== 'node' || !program.script || !process.inherited?.variables?.NODE_TEST_CONTEXT)
    return false;
  const parent = tree.parent(process);
  if (parent && isNodeTestRunner(parseProgram(parent.argv))) return true;
  // A runner never detaches its files, and always names Node by its full path.
  if (process.pgid === process.pid || !program.path.startsWith('/')) return false;
  const mayHaveInherited =
    parent && !adopterOf(parent) && (parent.inherited?.variables?.NODE_TEST_CONTEXT ?? !parent.inherited?.variables);
  if (mayHaveInherited) return false;
  if (looksLikeTestFile(program.script) || program.options.some((option) => option.startsWith('--test-'))) return true;
  // Any name may be a test file's. With a live runner in its group it is more likely that runner's helper.
  return !tree.all.some(({ pgid, argv }) => pgid === process.pgid && isNodeTestRunner(parseProgram(argv)));
}

function worksForBundler({ tree }: Snapshot, process: Observed): boolean {
  const above = tree.ancestors(process).map(({ argv }) => parseProgram(argv));
  const employer = above.find(({ names }) => !names.includes('jest-worker'));
  return employer !== undefined && isBundler(employer);
}

export function identify(surroundings: Surroundings, process: Observed): Identity | undefined {
  const { snapshot, settings } = surroundings;
  const program = parseProgram(process.argv);
  const clients = clientsOf(snapshot.mcpServers, program, process.details?.cwd);
  // A config may name a general tool, such as a test runner, whose other uses are no MCP servers.
  const pattern = patternOf(settings, process) ?? (clients.length > 0 ? CONFIGURED_MCP : undefined);
  const own = pattern && { pattern, clients: pattern.kind === 'mcp' && clients.length > 0 ? clients : undefined };

  if (settings.testMatch && program.interpreter === 'node' && pattern?.kind !== 'mcp') {
    if (settings.testMatch.test(process.argv.join(' ').slice(0, 8192))) return { pattern: USER_TEST_MATCH };
    return pattern?.kind === 'test' ? undefined : own;
  }

  const variable = surroundings.testVariable(process);
  if ((variable === 'JEST_WORKER_ID' || pattern?.name === 'jest-worker') && worksForBundler(snapshot, process)) {
    return undefined;
  }
  if (pattern?.kind === 'test' || !variable) return own;
  if (isTestFile(snapshot, process)) return { pattern: TEST_FILE };
  // A rewritten title hides the interpreter, but not its file.
  const isScript =
    program.interpreter ?? (process.hasTitle && interpreterOf(baseName(process.details?.executable ?? '')));
  const isDoubtful = !isSureOfRunner(variable);
  // What it is known to be says more than a variable that its user may have set.
  if (pattern && isDoubtful) return own;
  if (!pattern && (!isScript || isLauncher(program))) return undefined;
  // It keeps the signal and grace of what it is: ffmpeg needs its SIGINT whoever started it.
  const { signal, graceMs } = pattern ?? STARTED_BY_TEST;
  return {
    pattern: { ...STARTED_BY_TEST, signal, graceMs },
    isDoubtful,
    note: `a test ${isDoubtful ? 'may have ' : ''}started it (it has ${variable})`,
  };
}
