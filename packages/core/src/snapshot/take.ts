import { isAppHelper } from '../catalog/hosts';
import { adopterOf, isSystemService } from '../catalog/launchers';
import { clientsOf, type McpServer } from '../catalog/mcp-servers';
import { parseProgram } from '../catalog/program';
import { appOf } from '../catalog/spared';
import { attempt } from '../errors';
import { isAlive, keyOf, ProcessTree } from '../platform/tree';
import type { Platform, ProcessEntry } from '../platform/types';
import { withBorrowedMarks } from '../platform/withheld';
import { type RunEntry, readRuns } from '../runs/registry';
import type { KnownRun, Observed, Snapshot } from './facts';
import { readMcpConfigs } from './mcp-configs';
import { projectConfigFiles, userConfigFiles } from './mcp-files';
import { mayHoldProject, readProjects } from './projects';

export interface Reading {
  platform: Platform;
  /** These configs can be tens of megabytes, which a reap of tests alone need not parse. */
  withMcpConfigs: boolean;
  withMemory?: boolean;
  /** Percent of one core, by `keyOf`, for the processes that have just been measured. */
  cpuPercents?: ReadonlyMap<string, number>;
  warn(message: string): void;
}

/** A run that begins or ends while the table is read would look dead, so a dead one is registered before and after. */
function knownRuns(before: RunEntry[], tree: ProcessTree<Observed>, platform: Platform): KnownRun[] {
  const after = readRuns();
  if (after.length === 0) return [];
  const here = platform.place();
  return after.flatMap(({ id, guard, cwd, hasMemoryLimit, hasTimeout, keep, seenAt, boot, namespace }) => {
    if (boot !== here.boot) return [];
    const isElsewhere = namespace !== here.namespace;
    const alive = isElsewhere || tree.find(guard) !== undefined || !before.some((run) => run.id === id);
    const silentSeconds = seenAt && (Date.now() - seenAt) / 1000;
    const known = { id, cwd, hasMemoryLimit, hasTimeout, keep, silentSeconds, alive };
    return { ...known, guard: isElsewhere ? { pid: guard.pid, start: -1 } : guard };
  });
}

/** A project's config is found through the working directories of what was orphaned there. */
function readMcpServers(tree: ProcessTree<Observed>, warn: Reading['warn']): McpServer[] {
  const orphans = tree.all.filter((entry) => {
    const parent = tree.parent(entry);
    return parent && adopterOf(parent) && !isNativeApp(entry);
  });
  const folders = new Set([
    attempt(() => process.cwd()) ?? '/',
    ...orphans.flatMap(({ details }) => details?.cwd ?? []),
  ]);
  const files = [...userConfigFiles(), ...[...folders].filter(mayHoldProject).sort().flatMap(projectConfigFiles)];
  const configs = readMcpConfigs(files);
  for (const { error } of configs) if (error) warn(`cannot read an MCP config: ${error}`);
  return configs.flatMap(({ servers }) => servers);
}

function isNativeApp({ argv }: ProcessEntry): boolean {
  const program = parseProgram(argv);
  return !program.interpreter && appOf(program) !== undefined;
}

/** A desktop app and its helpers hold thousands of descriptors, and are never judged by them. */
function isPartOfApp(tree: ProcessTree<Observed>, entry: Observed, servers: McpServer[]): boolean {
  const main = [entry, ...tree.ancestors(entry)].find(({ argv }) => !isAppHelper(parseProgram(argv)));
  return (
    main !== undefined &&
    isNativeApp(main) &&
    clientsOf(servers, parseProgram(main.argv), main.details?.cwd).length === 0
  );
}

/** One that ended while it was read would count as unreadable, and so as a possible owner of anything. */
function endedAmong(platform: Platform, unreadable: Observed[]): Set<number> {
  const later = new ProcessTree(platform.read(unreadable.map(({ pid }) => pid)));
  return new Set(unreadable.filter((entry) => !later.find(entry)?.argv.length).map(({ pid }) => pid));
}

/** Reads every fact of each of the user's processes, whatever the rules will ask. */
export async function takeSnapshot(reading: Reading): Promise<Snapshot> {
  const { platform, warn } = reading;
  const uid = process.geteuid?.() ?? -1;
  const registered = readRuns();
  const pidCounter = platform.pidCounter();
  const table = platform.list();

  // A Mac runs hundreds of these for each user, Terminal among them, and shows the environment of none.
  const isService = ({ ppid, argv }: ProcessEntry): boolean =>
    platform.name === 'darwin' && ppid === 1 && isSystemService(parseProgram(argv));
  // A kernel thread has no command line.
  const isReadable = (entry: ProcessEntry): boolean =>
    isAlive(entry) && entry.argv.length > 0 && (entry.uid ?? uid) === uid && !isService(entry);
  const readable = table.filter(isReadable);
  const [marks, details] = [platform.marks(readable), platform.details(readable)];
  const real = reading.withMemory && platform.compressesMemory() ? platform.realMemory(readable) : undefined;
  const described = new ProcessTree<Observed>(
    withBorrowedMarks(
      table.map((entry) => ({
        ...entry,
        marks: isService(entry) ? { variables: {} } : marks.get(entry.pid),
        details: details.get(entry.pid) ?? { uid: entry.uid },
        realBytes: real?.get(entry.pid),
        cpuPercent: reading.cpuPercents?.get(keyOf(entry)),
      })),
    ),
  );

  const own = described.all.filter((entry) => details.has(entry.pid) && (entry.details?.uid ?? uid) === uid);
  const mcpServers = reading.withMcpConfigs ? readMcpServers(described, warn) : [];
  const outsideApps = own.filter((entry) => !isPartOfApp(described, entry, mcpServers));
  const connections = platform.connections(outsideApps);
  const markMatches = platform.matchMarks(own, registered);
  const ended = endedAmong(
    platform,
    own.filter((entry) => !entry.details?.cwd),
  );
  const tree = new ProcessTree<Observed>(
    described.all.map((entry) => ({
      ...entry,
      connections: connections.get(entry.pid),
      markMatch: markMatches.get(entry.pid),
      state: ended.has(entry.pid) ? 'zombie' : entry.state,
    })),
  );

  const runs = knownRuns(registered, tree, platform);
  const folders = [...outsideApps.map((entry) => entry.details?.cwd), ...runs.map(({ cwd }) => cwd)];
  return {
    tree,
    pidCounter,
    selfPid: process.pid,
    uid,
    runs,
    launchdJobs: platform.launchdJobs(),
    mcpServers,
    projects: await readProjects(
      folders.filter((folder) => folder !== undefined),
      warn,
    ),
    memory: reading.withMemory ? platform.systemMemory() : undefined,
    hasOwnTable: platform.hasOwnTable(),
  };
}
