import { adopterOf } from '../catalog/launchers';
import type { McpServer } from '../catalog/mcp-servers';
import { attempt } from '../errors';
import type { ProcessReader } from '../platform/contract';
import type { RunContainer } from '../platform/run-container';
import { keyOf, ProcessTree } from '../platform/tree';
import { readKept } from '../runs/kept';
import { type RunEntry, readRuns } from '../runs/registry';
import { FactReader, type Filling, isNativeApp, isPartOfApp } from './fact-reader';
import type { KnownRun, Observed, Snapshot, Wanted } from './facts';
import { type McpConfig, readMcpConfigs } from './mcp-configs';
import { projectConfigFiles, userConfigFiles } from './mcp-files';
import { mayHoldProject, readProjects } from './projects';

/** Linux gives the machine's first PID namespace this number. */
const FIRST_NAMESPACE = 'pid:[4026531836]';

export interface Reading {
  platform: ProcessReader & RunContainer;
  /** These configs can be tens of megabytes, which a reap of tests alone need not parse. */
  withMcpConfigs: boolean;
  withMemory?: boolean;
  within?: string;
  /** Percent of one core, by `keyOf`, for the processes that have just been measured. */
  cpuPercents?: ReadonlyMap<string, number>;
  /** Whose facts are worth reading, given those read so far. Without it, everybody's are. */
  pick?(snapshot: Snapshot): Wanted;
  warn(message: string): void;
}

/** A run that begins or ends while the table is read would look dead, so a dead one is registered before and after. */
function knownRuns(
  before: RunEntry[],
  tree: ProcessTree<Observed>,
  platform: ProcessReader & RunContainer,
): KnownRun[] {
  const after = readRuns();
  if (after.length === 0) return [];
  const here = platform.place();
  return after.flatMap(({ id, guard, cwd, hasMemoryLimit, hasTimeout, keep, seenAt, hasEnded, boot, namespace }) => {
    if (!platform.isThisBoot(boot)) return [];
    const isElsewhere = namespace !== here.namespace;
    const hasLiveGuard = !hasEnded && tree.find(guard) !== undefined;
    const alive = isElsewhere || hasLiveGuard || !before.some((run) => run.id === id);
    const silentSeconds = seenAt && (Date.now() - seenAt) / 1000;
    const known = { id, cwd, hasMemoryLimit, hasTimeout, keep, hasEnded, silentSeconds, alive };
    return { ...known, guard: isElsewhere ? { pid: guard.pid, start: -1 } : guard };
  });
}

/** A project's config is found through the working directories of what was orphaned there. */
function mcpFoldersIn(tree: ProcessTree<Observed>): string[] {
  const isOrphan = (entry: Observed): boolean => adopterOf(tree.parent(entry) ?? entry) !== undefined;
  const orphans = tree.all.filter((entry) => entry.details?.cwd && isOrphan(entry) && !isNativeApp(entry));
  const folders = new Set([
    attempt(() => process.cwd()) ?? '/',
    ...orphans.flatMap(({ details }) => details?.cwd ?? []),
  ]);
  return [...folders].filter(mayHoldProject).sort();
}

/** Reads the table, and then the costly facts of the processes that `pick` asks for, until it asks for no more. */
export async function takeSnapshot(reading: Reading): Promise<Snapshot> {
  const { platform, warn, pick, cpuPercents } = reading;
  const registered = readRuns();
  const pidCounter = platform.pidCounter();
  const tree = new ProcessTree<Filling>(platform.list());
  const reader = new FactReader(platform, tree);
  const markMatches = platform.matchMarks([...tree.all], registered);
  const readable = reading.withMemory ? tree.all.filter((entry) => reader.isReadable(entry)) : [];
  const real = readable.length > 0 && platform.compressesMemory() ? platform.realMemory(readable) : undefined;
  const kept = readKept(platform);
  for (const entry of tree.all) {
    entry.wasKept = kept.size > 0 && kept.has(keyOf(entry));
    entry.markMatch = markMatches.get(entry.pid);
    entry.realBytes = real?.get(entry.pid);
    entry.cpuPercent = cpuPercents?.get(keyOf(entry));
  }

  const runs = knownRuns(registered, tree, platform);
  const base = { tree, pidCounter, selfPid: process.pid, uid: reader.uid, runs, launchdJobs: platform.launchdJobs() };
  const usersFiles = reading.withMcpConfigs ? userConfigFiles() : undefined;
  let configs: McpConfig[] = [];
  let mcpServers: McpServer[] = [];
  // The last resort weighs every process of every run.
  const wanted = (): Wanted =>
    reading.withMemory || !pick
      ? { everything: tree.all, details: [], variables: [], connections: [] }
      : pick({ ...base, mcpServers, projects: new Map() });
  while (reader.read(wanted(), mcpServers)) {
    configs = usersFiles ? readMcpConfigs([...usersFiles, ...mcpFoldersIn(tree).flatMap(projectConfigFiles)]) : [];
    mcpServers = configs.flatMap(({ servers }) => servers);
  }
  for (const { error } of configs) if (error) warn(`cannot read an MCP config: ${error}`);

  const located = tree.all.filter((entry) => entry.details?.cwd && !isPartOfApp(tree, entry, mcpServers));
  const folders = [...located.map(({ details }) => details?.cwd), ...runs.map(({ cwd }) => cwd)];
  return {
    ...base,
    mcpServers,
    projects: await readProjects(
      folders.filter((folder) => folder !== undefined),
      warn,
      reading.within,
    ),
    memory: reading.withMemory ? platform.systemMemory() : undefined,
    hasOwnTable: platform.name === 'linux' && platform.place().namespace !== FIRST_NAMESPACE,
  };
}
