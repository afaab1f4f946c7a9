import { adopterOf } from '../catalog/launchers';
import { clientsOf } from '../catalog/mcp-servers';
import { type Program, parseProgram } from '../catalog/program';
import { attempt } from '../errors';
import { ProcessTree } from '../platform/tree';
import type { Platform } from '../platform/types';
import { type RunEntry, readRuns } from '../runs/registry';
import type { Settings } from '../settings/settings';
import { readMcpConfigs } from '../snapshot/mcp-configs';
import { projectConfigFiles, userConfigFiles } from '../snapshot/mcp-files';
import { type Case, openCase } from '../verdict/case';
import { candidatesOf } from '../verdict/judge';
import { whyNoRunaway } from '../verdict/runaway';
import { Scene } from '../verdict/scene';
import { isOverdue } from '../verdict/score';
import type { KnownRun, Observed, Snapshot } from '../verdict/types';

export interface Survey {
  source: Platform;
  settings: Settings;
  /** Every kind, not tests alone. */
  all: boolean;
  /** A real path. */
  within?: string;
  /** Whether a test that holds too much memory may be killed. */
  watchesMemory?: boolean;
  /** Skip the wait for a CPU sample, and so find no runaway. */
  hurried?: boolean;
  /** What is kept will be shown too. */
  wholeTrees?: boolean;
  /** Nobody is there to ask, as for a hook, autoreap and the daemon. */
  unattended?: boolean;
  /** For a stop hook: what its agent's event says. */
  stoppingAgent?: { sessionId?: string; backgroundTasks: { id?: string; command?: string }[] };
  /** Read everything about this process, whatever it is. */
  focus?: number;
  warn(message: string): void;
}

/** A run that begins or ends while the table is read would look dead, so a dead one is registered before and after. */
function knownRuns(before: RunEntry[], tree: ProcessTree, source: Platform): KnownRun[] {
  const after = readRuns();
  if (after.length === 0) return [];
  const here = source.place();
  return after.flatMap(({ id, guard, cwd, hasMemoryLimit, boot, namespace }) => {
    if (boot !== here.boot) return [];
    const isElsewhere = namespace !== here.namespace;
    const alive = isElsewhere || tree.find(guard) !== undefined || !before.some((run) => run.id === id);
    return { id, guard: isElsewhere ? { pid: guard.pid, start: -1 } : guard, cwd, hasMemoryLimit, alive };
  });
}

const mayStartServer = (program: Program): boolean =>
  program.interpreter !== undefined ||
  /^(npm|pnpm|yarn|uvx?|docker)$/.test(program.name) ||
  /^(\.|\/(?!usr|s?bin|System))/.test(program.path);

/** A project's config is found through the working directory of the scripts and launchers that were orphaned there. */
function readMcpServers({ source, warn }: Survey, tree: ProcessTree): Snapshot['mcpServers'] {
  const startsServers = new Map<string[], boolean>();
  const orphans: number[] = [];
  tree.commands().forEach((argv, pid) => {
    if (!startsServers.has(argv)) startsServers.set(argv, mayStartServer(parseProgram(argv)));
    const entry = startsServers.get(argv) ? tree.get(pid) : undefined;
    const parent = entry && tree.parent(entry);
    if (parent && adopterOf(parent)) orphans.push(pid);
  });
  const folders = new Set([attempt(() => process.cwd()) ?? '/', ...source.workingFolders(orphans)]);
  const configs = readMcpConfigs([...userConfigFiles(), ...[...folders].sort().flatMap(projectConfigFiles)]);
  for (const { error } of configs) if (error) warn(`cannot read an MCP config: ${error}`);
  return configs.flatMap(({ servers }) => servers);
}

/** Reads one sort of fact for the processes that lack it. */
function fill<Field extends 'marks' | 'details' | 'connections'>(
  scene: Scene,
  source: Platform,
  field: Field,
  processes: Observed[],
): void {
  const wanted = [...new Set(processes)].filter((process) => !(field in process));
  if (wanted.length === 0) return;
  const facts = source[field](wanted);
  for (const process of wanted) process[field] = facts.get(process.pid) as Observed[Field];
  scene.reconsider();
}

/** One that ended while it was read would count as unreadable, and so as a possible owner of anything. */
function markEnded(source: Platform, unreadable: Observed[]): void {
  const now = new ProcessTree(source.read([...new Set(unreadable.map(({ pid }) => pid))]));
  for (const entry of unreadable) if (entry.argv.length > 0 && !now.find(entry)?.argv.length) entry.state = 'zombie';
}

const membersOf = (cases: Case[]): Observed[] => cases.flatMap(({ chain, tree }) => [...chain, ...tree]);

/** Reads the table, and then more only of the processes that a verdict may be about. */
export function takeSnapshot(survey: Survey): Scene {
  const { source, settings, all } = survey;
  const registered = readRuns();
  const pidCounter = source.pidCounter();
  const tree: ProcessTree<Observed> = source.tree();
  const snapshot: Snapshot = {
    tree,
    pidCounter,
    selfPid: process.pid,
    uid: process.geteuid?.() ?? -1,
    runs: knownRuns(registered, tree, source),
    launchdJobs: source.launchdJobs(),
    mcpServers: all || settings.testMatch ? readMcpServers(survey, tree) : [],
    memory: survey.watchesMemory ? source.systemMemory() : undefined,
    within: survey.within,
    wholeTrees: survey.wholeTrees,
  };
  const scene = new Scene(snapshot, settings);

  const firstDeadRun = Math.min(...snapshot.runs.filter(({ alive }) => !alive).map(({ guard }) => guard.start));
  const sinceDeadRun = firstDeadRun === Infinity ? [] : tree.all().filter(({ start }) => start >= firstDeadRun);
  const withMarker = source.withTestMarker(all ? tree.commands() : new Map()).flatMap((pid) => tree.get(pid) ?? []);
  const focus = [tree.get(survey.focus ?? 0) ?? []].flat();
  const possible = [...scene.possibleKinds, ...sinceDeadRun, ...withMarker, ...focus];
  fill(scene, source, 'marks', [...possible, ...possible.flatMap((entry) => tree.ancestors(entry))]);
  fill(
    scene,
    source,
    'marks',
    scene.possibleKinds.concat(sinceDeadRun).flatMap((entry) => scene.namedHosts(entry)),
  );

  // A config's relative path is matched through the working directory.
  const mayBeConfigured = (entry: Observed): boolean => clientsOf(snapshot.mcpServers, scene.program(entry)).length > 0;
  fill(scene, source, 'details', scene.possibleKinds.filter(mayBeConfigured));

  const subjects = [...candidatesOf(scene), ...focus];
  const cases = (): Case[] => subjects.map((subject) => openCase(scene, subject));
  const guards = snapshot.runs.flatMap(({ guard }) => tree.find(guard) ?? []);
  const involved = [
    ...membersOf(cases()),
    ...guards.flatMap((guard) => openCase(scene, guard).chain),
    ...scene.possibleKinds.filter(({ marks }) => !marks?.variables),
  ];
  fill(scene, source, 'marks', involved);
  fill(scene, source, 'details', involved);
  markEnded(
    source,
    involved.filter(({ details }) => !details?.cwd),
  );
  scene.reconsider();

  const isDoubtful = (found: Case): boolean =>
    focus.includes(found.subject) ||
    ((all || isTestCase(found)) && (found.status === 'lost' || isOverdue(found) || !whyNoRunaway(found)));
  fill(scene, source, 'connections', membersOf(cases().filter(isDoubtful)));
  return scene;
}

const isTestCase = ({ identity }: Case): boolean => identity?.pattern.kind === 'test';
