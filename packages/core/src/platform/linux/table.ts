import { UnreadableTableError } from '../../errors';
import { splitTitle } from '../title';
import type { PidCounter, ProcessEntry } from '../types';
import { listNumbers, numberAfter, readLink, readShort, readText } from './files';

/** USER_HZ, which is 100 on every architecture that Node runs on. */
export const TICKS_PER_SECOND = 100;
/** Up to this many new pids are tried one by one; more are found by listing /proc. */
const FEW_PIDS = 64;

let pageBytes: number | undefined;

function pageSize(): number {
  if (process.arch === 'x64') return 4096;
  pageBytes ??= (numberAfter('KernelPageSize:', readText('/proc/self/smaps')) ?? 4) * 1024;
  return pageBytes;
}

export function parseArguments(cmdline: string): string[] {
  let end = cmdline.length;
  while (cmdline[end - 1] === '\0') end--;
  if (end === 0) return [];
  const argv = cmdline.slice(0, end).split('\0');
  return argv.length === 1 ? splitTitle(argv[0] as string) : argv;
}

/** The name may hold spaces and parentheses, so it runs to the last `)`. The fields are in proc(5). */
const STAT =
  /^\d+ \((.*)\) (\S) (\d+) (\S+) (\S+) (\S+) (?:\S+ ){6}(\d+) (\d+) (\d+) (\d+) (?:\S+ ){2}(\d+) \S+ (\d+) \S+ (\d+) (?:\S+ ){8}(\d+) (?:\S+ ){4}(\S+)/s;

/** Undefined for a thread, which has a folder under /proc too, and for a line that is cut short. */
export function parseStat(pid: number, stat: string, uptimeSeconds: number): ProcessEntry | undefined {
  const fields = STAT.exec(stat);
  if (!fields || fields[15] === '-1') return undefined;
  const letter = fields[2];
  const start = Number(fields[12]);
  // A process whose first thread has exited reads as a zombie while its other threads run on.
  const ended = (letter === 'Z' || letter === 'X') && Number(fields[11]) <= 1;
  return {
    pid,
    start,
    ppid: Number(fields[3]),
    pgid: Number(fields[4]),
    sid: Number(fields[5]),
    name: fields[1] as string,
    argv: [],
    hasTitle: false,
    state: ended ? 'zombie' : letter === 'T' || letter === 't' ? 'stopped' : 'running',
    isRunnable: letter === 'R',
    hasTerminal: fields[6] !== '0',
    ageSeconds: Math.max(0, uptimeSeconds - start / TICKS_PER_SECOND),
    cpuSeconds: (Number(fields[7]) + Number(fields[8])) / TICKS_PER_SECOND,
    childCpuSeconds: (Number(fields[9]) + Number(fields[10])) / TICKS_PER_SECOND,
    rssBytes: Number(fields[13]) * pageSize(),
    ignoredSignals: Number(fields[14]),
  };
}

export function read(pids: number[]): ProcessEntry[] {
  if (pids.length === 0) return [];
  const uptimeSeconds = Number.parseFloat(readShort('/proc/uptime') ?? '0');
  const entries: ProcessEntry[] = [];
  // Workers and helpers often share a command line. With one array for them, it is matched against patterns once.
  const parsed = new Map<string, string[]>();
  for (const pid of pids) {
    const entry = parseStat(pid, readShort(`/proc/${pid}/stat`) ?? '', uptimeSeconds);
    if (!entry) continue;
    const line = readShort(`/proc/${pid}/cmdline`) ?? '';
    entry.argv = parsed.get(line) ?? parseArguments(line);
    entry.hasTitle = !/\0[^\0]/.test(line);
    parsed.set(line, entry.argv);
    entries.push(entry);
  }
  return entries;
}

export function readOwnLine(): ProcessEntry[] {
  const line = read([process.pid]);
  for (const { ppid } of line) if (ppid > 0 && !line.some(({ pid }) => pid === ppid)) line.push(...read([ppid]));
  return line;
}

function listPids(): number[] {
  const pids = listNumbers('/proc');
  if (!pids?.includes(process.pid)) throw new UnreadableTableError('/proc is missing, hidden or empty');
  if (readLink('/proc/self') !== String(process.pid))
    throw new UnreadableTableError('/proc belongs to another PID namespace');
  return pids;
}

function checkFirst(first: ProcessEntry | undefined): void {
  if (!first) throw new UnreadableTableError('/proc hides PID 1 (it is mounted with hidepid, or this is a sandbox)');
  if (first.name === 'bwrap')
    throw new UnreadableTableError(
      'this is a bubblewrap sandbox, so only the sandbox can be seen; run this outside it',
    );
}

export function list(): ProcessEntry[] {
  const entries = read(listPids());
  checkFirst(entries.find(({ pid }) => pid === 1));
  return entries;
}

export function pidCounter(): PidCounter | undefined {
  const lastPid = Number(readShort('/proc/loadavg')?.split(' ')[4]);
  const forks = numberAfter('processes', readText('/proc/stat'));
  return lastPid && forks ? { lastPid, forks } : undefined;
}

let pidMax: number | undefined;

/** Pids are handed out in order, so those between two readings of the counter are the new ones, unless the counter came around. */
function pidsSince(before: PidCounter | undefined): number[] {
  const after = pidCounter();
  pidMax ??= Number(readText('/proc/sys/kernel/pid_max') ?? 0);
  if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) {
    return listPids();
  }
  const count = after.lastPid - before.lastPid;
  return count <= FEW_PIDS
    ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index)
    : listPids().filter((pid) => pid > before.lastPid);
}

export const listSince = (before: PidCounter | undefined, also: number[]): ProcessEntry[] =>
  read([...new Set([...also, ...pidsSince(before)])]);
