import { TEST_MARKERS } from '../../catalog/variables';
import { GuardError } from '../../errors';
import { ProcessTree } from '../tree';
import type { Platform, ProcessEntry } from '../types';
import { LSOF_FIELDS, type OpenFile, parseOpenFiles, toConnections } from './lsof';
import { type PsRow, parseColumn, parseEnvironment, parseJobs, parseTable, TABLE_COLUMNS } from './ps';

export type Execute = (program: string, args: string[]) => { stdout: string; failure?: string };

/** A larger pid fails the whole `ps -p` call. */
const PID_MAX = 99_999;
/** A Mac runs hundreds of processes, so a table with fewer rows than this was cut short. */
const FEWEST_ROWS = 50;

const executeProgram: Execute = (program, args) => {
  // Loaded here, because a reap on Linux starts no process and is quicker without it.
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const { stdout, stderr, error, signal } = spawnSync(program, args, {
    encoding: 'utf8',
    // Dates in English and UTC. Paths keep their letters, so that `--within` can compare them.
    env: { LC_TIME: 'C', LC_NUMERIC: 'C', LC_CTYPE: 'en_US.UTF-8', TZ: 'UTC' },
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 256 * 1024 * 1024,
    timeout: 20_000,
    // Its own session, so that a Ctrl-C meant for the run does not cut its output short.
    ...{ detached: true },
  });
  if (error || signal) return { stdout: '', failure: error?.message ?? `${program} was ended by ${signal}` };
  // Exit 1 also means "one of these has gone", so the status says nothing.
  return { stdout, failure: stderr.trim() || undefined };
};

export function createMacPlatform(execute: Execute = executeProgram, fewestRows: number = FEWEST_ROWS): Platform {
  const unreadable = (cause: string): GuardError => new GuardError(`cannot read the process table: ${cause}`);
  const pidList = (entries: ProcessEntry[]): string => entries.map(({ pid }) => pid).join();

  function ps(selector: string[]): PsRow[] {
    const { stdout, failure } = execute('/bin/ps', ['-ww', ...selector, '-o', TABLE_COLUMNS]);
    if (failure) throw unreadable(`ps failed, as it does in a sandbox: ${failure}`);
    if (!stdout) return [];
    const programs = parseColumn(execute('/bin/ps', ['-ww', ...selector, '-o', 'pid=,comm=']).stdout);
    const rows = parseTable(stdout, programs, Date.now());
    if (!rows) throw unreadable('ps printed a line of an unknown shape');
    return rows;
  }

  function read(pids: number[]): PsRow[] {
    const possible = pids.filter((pid) => pid > 0 && pid <= PID_MAX);
    return possible.length > 0 ? ps(['-p', possible.join()]) : [];
  }

  function list(): PsRow[] {
    const isWhole = (rows: PsRow[]): boolean =>
      rows.length >= fewestRows && [1, process.pid].every((wanted) => rows.some(({ pid }) => pid === wanted));
    const listed = ps(['-ax']);
    if (isWhole(listed)) return listed;
    // Some sandboxes throttle `ps -ax` alone. -a keeps our own ancestors in pgrep's answer.
    const pids = execute('/usr/bin/pgrep', ['-a', '.']).stdout.split('\n').map(Number);
    const asked = read([...new Set([1, process.pid, ...pids])]);
    if (isWhole(asked)) return asked;
    throw unreadable(`ps shows only ${listed.length} processes and pgrep no more, as in a sandbox`);
  }

  const lsof = (...selectors: string[]): Map<number, OpenFile[]> =>
    parseOpenFiles(execute('/usr/sbin/lsof', ['-nPw', '-a', ...selectors, LSOF_FIELDS]).stdout);

  const environments = (pids: string): Map<number, string> =>
    parseColumn(execute('/bin/ps', ['-wwE', '-p', pids, '-o', 'pid=,command=']).stdout);

  const sysctl = (...names: string[]): string[] => execute('/usr/sbin/sysctl', ['-n', ...names]).stdout.split('\n');

  /** Runs one command for all the entries, and none if there are none. */
  function forEach<Entry extends ProcessEntry, Output, Fact>(
    entries: Entry[],
    run: (pids: string) => Output,
    pick: (entry: Entry & PsRow, output: Output) => Fact | undefined,
  ): Map<number, Fact> {
    const facts = new Map<number, Fact>();
    if (entries.length === 0) return facts;
    const output = run(pidList(entries));
    for (const entry of entries) {
      const fact = pick(entry as Entry & PsRow, output);
      if (fact) facts.set(entry.pid, fact);
    }
    return facts;
  }

  let boot: string | undefined;
  return {
    platform: 'darwin',
    list,
    read,
    tree: () => new ProcessTree(list()),
    pidCounter: () => undefined,
    lockLimit: () => undefined,
    listSince: list,
    marks: (entries) =>
      forEach(entries, environments, ({ pid, command }, lines) => ({
        variables: parseEnvironment(lines.get(pid) ?? '', command),
      })),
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
    withTestMarker(commands) {
      const lines = commands.size > 0 ? environments([...commands.keys()].join()) : [];
      return [...lines]
        .filter(([, line]) => TEST_MARKERS.some((name) => line.includes(` ${name}=`)))
        .map(([pid]) => pid);
    },
    workingFolders: (pids) =>
      pids.length > 0
        ? [...lsof('-p', pids.join(), '-d', 'cwd').values()].flatMap((files) => files[0]?.name ?? [])
        : [],
    connections: (entries) =>
      forEach(
        entries,
        (pids) => lsof('-p', pids),
        ({ pid, marks }, all) => {
          const files = all.get(pid);
          return files && toConnections(files, all, marks?.variables?.NODE_CHANNEL_FD);
        },
      ),
    memoryShare: ({ rssBytes }) => rssBytes,
    systemMemory() {
      const [totalBytes, percentFree] = sysctl('hw.memsize', 'kern.memorystatus_level').map(Number);
      return totalBytes && percentFree ? { totalBytes, availableBytes: (totalBytes * percentFree) / 100 } : undefined;
    },
    listeners: (port) => [...lsof(`-iTCP:${port}`, '-sTCP:LISTEN').keys()],
    launchdJobs() {
      const jobs = parseJobs(execute('/bin/launchctl', ['list']).stdout);
      return jobs.length > 0 ? jobs : undefined;
    },
    place() {
      boot ??= sysctl('kern.bootsessionuuid')[0] ?? '';
      return { boot, namespace: '' };
    },
  };
}
