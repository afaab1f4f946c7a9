import { attempt } from '../errors';
import { type RunEntry, readRuns } from '../guard/registry';
import { adopterOf } from '../patterns/launchers';
import { projectConfigFiles, userConfigFiles } from '../patterns/mcp-clients';
import { isAlive, ProcessTree } from '../processes/tree';
import type { Place, ProcessSource } from '../processes/types';
import type { Settings } from '../settings/settings';
import { openCase } from '../verdict/case';
import { candidatesOf, examine } from '../verdict/judge';
import { mayHaveKind } from '../verdict/kind';
import { whyNoRunaway } from '../verdict/runaway';
import { Scene } from '../verdict/scene';
import { isOverdue } from '../verdict/score';
import type { KnownRun, Observed, Snapshot } from '../verdict/types';
import { readMcpConfigs } from './mcp-configs';

export interface Survey {
  source: ProcessSource;
  settings: Settings;
  /** Every kind, not tests alone. */
  all: boolean;
  /** A real path. */
  within?: string;
  /** Whether a test that holds too much memory may be killed. */
  watchesMemory?: boolean;
  /** Skip the wait for a CPU sample, and so find no runaway. */
  hurried?: boolean;
  /** Read everything about this process, whatever it is. */
  focus?: number;
  warn(message: string): void;
}

/** A run that ends between two reads would look like one whose guard died, so a dead one must be in both. */
function knownRuns(before: RunEntry[], processes: Observed[], place: () => Place): KnownRun[] {
  const after = readRuns();
  const tree = after.length > 0 ? new ProcessTree(processes) : undefined;
  return after.flatMap(({ id, guard, cwd, hasMemoryLimit, boot, namespace }) => {
    if (boot !== place().boot) return [];
    const isElsewhere = namespace !== place().namespace;
    const alive = isElsewhere || tree?.find(guard) !== undefined || !before.some((run) => run.id === id);
    return { id, guard: isElsewhere ? { pid: guard.pid, start: -1 } : guard, cwd, hasMemoryLimit, alive };
  });
}

/** Reads one sort of fact for the processes that lack it. */
function fill<Field extends 'marks' | 'details' | 'connections'>(
  field: Field,
  processes: Observed[],
  read: (wanted: Observed[]) => Map<number, Observed[Field]>,
): void {
  const wanted = [...new Set(processes)].filter((process) => !(field in process));
  const facts = wanted.length > 0 ? read(wanted) : undefined;
  for (const process of wanted) process[field] = facts?.get(process.pid);
}

async function readMcpServers(survey: Survey, scene: Scene): Promise<Snapshot['mcpServers']> {
  // A project's config is found through the working directory of what was orphaned there.
  const isAdopted = (process: Observed): boolean =>
    process.ppid !== 0 && adopterOf(scene.tree.parent(process) ?? process) !== undefined;
  const orphans = scene.tree.entries.filter(
    (process) => isAlive(process) && !process.hasTerminal && isAdopted(process),
  );
  const cwds = survey.source.workingFolders(orphans);
  const folders = new Set([attempt(() => process.cwd()), ...cwds].filter((folder) => folder !== undefined));
  const files = [...userConfigFiles(), ...[...folders].sort().flatMap(projectConfigFiles)];
  const configs = await readMcpConfigs(files);
  for (const { error } of configs) if (error) survey.warn(`cannot read an MCP config: ${error}`);
  return configs.flatMap(({ servers }) => servers);
}

/** Reads the table, and then more only of the processes that a verdict may be about. */
async function takeSnapshot(survey: Survey): Promise<Snapshot> {
  const { source, settings, all } = survey;
  const registered = readRuns();
  const processes: Observed[] = source.list();
  let place: Place | undefined;
  const snapshot: Snapshot = {
    processes,
    selfPid: process.pid,
    uid: process.geteuid?.() ?? -1,
    runs: knownRuns(registered, processes, () => (place ??= source.place())),
    launchdJobs: source.launchdJobs(),
    mcpServers: [],
    memory: survey.watchesMemory ? source.systemMemory() : undefined,
    within: survey.within,
  };
  // A scene remembers its answers, so each step of reading gets a new one.
  let scene = new Scene(snapshot, settings);
  if (all || settings.testMatch) snapshot.mcpServers = await readMcpServers(survey, scene);

  const firstDeadRun = Math.min(...snapshot.runs.filter(({ alive }) => !alive).map(({ guard }) => guard.start));
  const mayCarryMark = (entry: Observed): boolean =>
    entry.start >= firstDeadRun ||
    (all && entry.ppid !== 0 && adopterOf(scene.tree.parent(entry) ?? entry) !== undefined);
  const focus = processes.filter(({ pid }) => pid === survey.focus);
  const marked = processes.filter(
    (entry) => entry.argv.length > 0 && isAlive(entry) && (mayHaveKind(scene, entry) || mayCarryMark(entry)),
  );
  fill('marks', [...marked, ...focus], source.marks);
  const withVariables = [...marked, ...focus].filter(({ marks }) => marks?.variables);
  fill(
    'marks',
    withVariables.flatMap((entry) => scene.hosts(entry)),
    source.marks,
  );

  scene = new Scene(snapshot, settings);
  const cases = [...candidatesOf(scene), ...focus].map((subject) => openCase(scene, subject));
  const guards = snapshot.runs
    .flatMap(({ guard }) => scene.tree.find(guard) ?? [])
    .map((guard) => openCase(scene, guard).chain);
  const unreadable = marked.filter((entry) => !entry.marks?.variables && scene.program(entry).interpreter === 'node');
  const involved = [...cases.flatMap(({ chain, tree }) => [...chain, ...tree]), ...guards.flat(), ...unreadable];
  fill('marks', involved, source.marks);
  fill('details', involved, source.details);

  scene = new Scene(snapshot, settings);
  const doubtful = cases
    .map(({ subject }) => openCase(scene, subject))
    .filter(
      (found) => found.status === 'lost' || isOverdue(found) || !whyNoRunaway(found) || focus.includes(found.subject),
    );
  fill(
    'connections',
    doubtful.flatMap(({ chain, tree }) => [...chain, ...tree]),
    source.connections,
  );
  return snapshot;
}

/** A snapshot ready to judge. It waits for a CPU sample only if there is a possible runaway. */
export async function observe(survey: Survey): Promise<Scene> {
  const scene = new Scene(await takeSnapshot(survey), survey.settings);
  if (survey.hurried) return scene;
  const isWorthWaiting = (subject: Observed): boolean =>
    scene.inScope(subject) &&
    !whyNoRunaway(openCase(scene, subject)) &&
    examine(scene, subject).verdict.action !== 'kill' &&
    !scene.protection(subject);
  const hot = candidatesOf(scene).filter(isWorthWaiting);
  if (hot.length === 0) return scene;

  const { sampleCpu } = await import('../processes/cpu');
  const percents = await sampleCpu(
    hot.map(({ pid }) => pid),
    survey.settings.runaway.confirmMs,
  );
  // Much can change during the wait, so the verdicts rest on a new snapshot.
  const later = new Scene(await takeSnapshot({ ...survey, warn: () => {} }), survey.settings);
  for (const subject of hot) {
    const same = later.tree.find(subject);
    if (same) same.cpuPercent = percents.get(subject.pid);
  }
  return later;
}
