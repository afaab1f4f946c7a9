import { interpreterOf } from '../../catalog/program';
import type { Inspector, Platform, ProcessReader } from '../contract';
import { sampleCpu } from '../cpu';
import type { RunContainer } from '../run-container';
import { isAlive, ownLineIn } from '../tree';
import type { LaunchdJobs, ProcessEntry } from '../types';
import { inheritedDescriptors } from './descriptors';
import {
  findHolders,
  hasInputThatCanBlock,
  LSOF_FIELDS,
  type OpenFile,
  parseOpenFiles,
  toConnections,
  toTcpEnds,
} from './lsof';
import { createMarks } from './marks';
import { createMemory } from './memory';
import { showsPerson } from './people';
import { createPlace } from './place';
import { type PsRow, parseColumn, parseInherited, parseJobs } from './ps';
import { createTable, runPs, selectorFor } from './table';
import { type RunTool, runTool, withRetries } from './tools';

/** A Mac runs hundreds of processes, so a table with fewer rows than this was cut short. */
const FEWEST_ROWS = 50;

/** Runs one tool for all the entries, and none if there are none. */
function forEach<Entry extends ProcessEntry, Output, Fact>(
  entries: Entry[],
  ask: (pids: string) => Output,
  pick: (entry: Entry & PsRow, output: Output) => Fact | undefined,
): Map<number, Fact> {
  const facts = new Map<number, Fact>();
  if (entries.length === 0) return facts;
  const output = ask(entries.map(({ pid }) => pid).join());
  for (const entry of entries) {
    const fact = pick(entry as Entry & PsRow, output);
    if (fact) facts.set(entry.pid, fact);
  }
  return facts;
}

export function createMacPlatform(start: RunTool = runTool, fewestRows: number = FEWEST_ROWS): Platform {
  let toolsStarted = 0;
  const run = withRetries((program, args) => {
    toolsStarted++;
    return start(program, args);
  });
  const table = createTable(run, fewestRows);
  const lsof = (...selectors: string[]): Map<number, OpenFile[]> =>
    parseOpenFiles(run('/usr/sbin/lsof', ['-nPw', '-a', ...selectors, LSOF_FIELDS]).stdout);
  const launchdJobs = (): LaunchdJobs => parseJobs(run('/bin/launchctl', ['list']).stdout);

  const { tryMemoryReadings, ...memory } = createMemory(run);

  const reader: ProcessReader = {
    name: 'darwin',
    pace: { sample: 1000, quickestSample: 150, caller: 2000, perTool: 600 },
    agePrecisionMs: 1200,
    toolsStarted: () => toolsStarted,
    list: () => table.list(true),
    read: table.read,
    readOwnLine: () => ownLineIn(table.recent()),
    ...createPlace(run, table),
    pidCounter: () => undefined,
    listSince: () => table.list(false),
    inherited: (entries) =>
      forEach(
        entries,
        (pids) => parseColumn(runPs(run, ['-wwE', ...selectorFor(pids), '-o', 'pid=,command=']).stdout),
        ({ pid, command }, lines) => parseInherited(lines.get(pid) ?? '', command),
      ),
    details: (entries) =>
      forEach(
        entries,
        (pids) => lsof('-p', pids, '-d', 'cwd'),
        ({ pid, uid, traced }, files) => ({
          uid,
          traced,
          inOurNamespace: true,
          cwd: files.get(pid)?.[0]?.name,
          servicePids: [],
        }),
      ),
    connections: (entries) =>
      forEach(
        entries,
        (pids) => {
          const all = lsof('-p', pids);
          return { all, holders: findHolders(all) };
        },
        ({ pid, inherited }, { all, holders }) => {
          const files = all.get(pid);
          return files && toConnections(files, holders, inherited?.variables?.NODE_CHANNEL_FD);
        },
      ),
    openPaths: (entries) =>
      forEach(
        entries,
        (pids) => lsof('-p', pids),
        ({ pid }, files) => files.get(pid)?.flatMap(({ name }) => name ?? []),
      ),
    listeners: (port) => [...lsof(port ? `-iTCP:${port}` : '-iTCP', '-sTCP:LISTEN').keys()],
    tcpEnds: () => toTcpEnds(lsof('-iTCP')),
    launchdJobs,
    sampleCpu,
    threadsOf: () => undefined,
    bytesWritten: () => undefined,
    ...memory,
  };

  const inspector: Inspector = {
    // The kernel's name outlasts a rewritten title, and shows a Bun that goes by `node`. No column tells of signals.
    whyNoInspector({ pid }) {
      const name = parseColumn(run('/bin/ps', ['-p', String(pid), '-o', 'pid=,ucomm=']).stdout).get(pid) ?? '';
      return interpreterOf(name.trim()) === 'node' ? undefined : 'it is not a Node process';
    },
    hasOtherUsers: () => table.list(false).some((row) => showsPerson(row) && row.uid !== process.geteuid?.()),
    waitOf({ pid }) {
      const [row] = table.read([pid]).filter(isAlive);
      return row && (row.isRunnable ? 'running' : 'asleep');
    },
    listeningOf({ pid }) {
      const files = lsof('-p', String(pid)).get(pid);
      const loops = files?.filter(({ type }) => type === 'KQUEUE').length ?? 0;
      return files && { ports: toConnections(files, new Map()).ports, loops };
    },
    readsStdin: () => false,
    mayBeInBlockingRead({ pid, ppid }, isRunnersWorker) {
      const files = lsof('-p', [pid, ppid].join());
      return hasInputThatCanBlock(files.get(pid) ?? [], isRunnersWorker ? files.get(ppid) : undefined);
    },
  };

  const container: RunContainer = {
    inheritedDescriptors: () =>
      inheritedDescriptors((fds) => lsof('-p', String(process.pid), '-d', fds.join()).get(process.pid) ?? []),
    ownMark: () => undefined,
    // No tool shows the bytes that Node has replaced.
    withExactBytes: (command) => command,
    followExitCode: (child) => () => child.exitCode,
    markTrial: () => [],
    ...createMarks({ list: table.recent, lsof, launchdJobs }),
    oomKills: () => undefined,
    tryMemoryReadings,
  };
  return { ...reader, ...container, ...inspector };
}
