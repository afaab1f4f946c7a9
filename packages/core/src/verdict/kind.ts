import {
  BUILT_IN_PATTERNS,
  CONFIGURED_MCP,
  type Pattern,
  STARTED_BY_TEST,
  TEST_FILE,
  USER_TEST_MATCH,
} from '../catalog/kinds';
import { adopterOf, isBundler, isLauncher } from '../catalog/launchers';
import { matches } from '../catalog/match';
import { clientsOf } from '../catalog/mcp-servers';
import type { Program } from '../catalog/program';
import { isNodeTestRunner, looksLikeTestFile } from '../catalog/test-files';
import { testMarkerOf } from '../catalog/variables';
import type { Scene } from './scene';
import type { Identity, Observed } from './types';

const NAMED = new Set(BUILT_IN_PATTERNS.flatMap(({ programs = [] }) => programs));
const WITH_WILDCARD = { programs: [...NAMED].filter((name) => name.includes('*')) };

/** Whether its command line alone leaves room for a kind. Most of a table fails this, and needs no more reading. */
export function mayHaveKind(scene: Scene, program: Program): boolean {
  return (
    program.interpreter !== undefined ||
    NAMED.has(program.name) ||
    matches(WITH_WILDCARD, program) ||
    scene.settings.patterns.some((pattern) => matches(pattern, program)) ||
    clientsOf(scene.snapshot.mcpServers, program).length > 0
  );
}

export function patternOf(scene: Scene, process: Observed): Pattern | undefined {
  const fits = (pattern: Pattern): boolean => matches(pattern, scene.program(process), process.marks?.variables);
  return scene.settings.patterns.find(fits) ?? BUILT_IN_PATTERNS.find(fits);
}

/** A marker that came down through a spared program, such as a tmux server that a test started, marks nothing. */
export function ownTestMarker(scene: Scene, process: Observed): string | undefined {
  const marker = testMarkerOf(process.marks);
  if (!marker) return undefined;
  const passedItOn = (host: Observed): boolean =>
    scene.spared(host) !== undefined && (!host.marks?.variables || host.marks.variables[marker] !== undefined);
  const isUnreadable = (host: Observed): boolean => !host.marks?.variables;
  return scene.hosts(process).some(passedItOn) || scene.namedHosts(process).some(isUnreadable) ? undefined : marker;
}

/** A file that `node --test` runs, as against a helper that such a file started and that inherited its marker. */
function isTestFile(scene: Scene, process: Observed, program: Program): boolean {
  if (program.interpreter !== 'node' || !program.script || !process.marks?.variables?.NODE_TEST_CONTEXT) return false;
  const parent = scene.tree.parent(process);
  if (parent && isNodeTestRunner(scene.program(parent))) return true;
  // A runner never detaches its files, and always names Node by its full path.
  if (process.pgid === process.pid || !program.path.startsWith('/')) return false;
  const mayHaveInherited =
    parent && !adopterOf(parent) && (parent.marks?.variables?.NODE_TEST_CONTEXT ?? !parent.marks?.variables);
  if (mayHaveInherited) return false;
  if (looksLikeTestFile(program.script) || program.options.some((option) => option.startsWith('--test-'))) return true;
  // Any name may be a test file's. With a live runner in its group it is more likely that runner's helper.
  const runnerGroups = scene.once(
    'runner groups',
    () =>
      new Set(scene.possibleKinds.filter((other) => isNodeTestRunner(scene.program(other))).map(({ pgid }) => pgid)),
  );
  return !runnerGroups.has(process.pgid);
}

function worksForBundler(scene: Scene, process: Observed): boolean {
  const above = scene.tree.ancestors(process).map((ancestor) => scene.program(ancestor));
  const starter = above.find(({ names }) => !names.includes('jest-worker'));
  return starter !== undefined && isBundler(starter);
}

export function identify(scene: Scene, process: Observed): Identity | undefined {
  const program = scene.program(process);
  const clients = clientsOf(scene.snapshot.mcpServers, program, process.details?.cwd ?? '');
  const matched = patternOf(scene, process);
  // A config may name a general tool, such as a test runner, whose other uses are no MCP servers.
  const pattern = matched ?? (clients.length > 0 ? CONFIGURED_MCP : undefined);
  const own = pattern && { pattern, clients: pattern.kind === 'mcp' && clients.length > 0 ? clients : undefined };

  const { testMatch } = scene.settings;
  if (testMatch && program.interpreter === 'node' && pattern?.kind !== 'mcp') {
    if (testMatch.test(process.argv.join(' ').slice(0, 8192))) return { pattern: USER_TEST_MATCH };
    return pattern?.kind === 'test' ? undefined : own;
  }

  const marker = ownTestMarker(scene, process);
  if ((marker === 'JEST_WORKER_ID' || pattern?.name === 'jest-worker') && worksForBundler(scene, process))
    return undefined;
  if (pattern?.kind === 'test' || !marker) return own;
  if (isTestFile(scene, process, program)) return { pattern: TEST_FILE };
  if (!pattern && (!program.interpreter || isLauncher(program))) return undefined;
  // It keeps the signal and grace of what it is: ffmpeg needs its SIGINT whoever started it.
  const { signal, graceMs } = pattern ?? STARTED_BY_TEST;
  return { pattern: { ...STARTED_BY_TEST, signal, graceMs }, note: `a test started it (it has ${marker})` };
}
