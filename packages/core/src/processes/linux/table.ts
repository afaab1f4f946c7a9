import { GuardError } from '../../errors';
import { splitTitle } from '../title';
import type { Bookmark, ProcessEntry } from '../types';
import { listNumbers, numberAfter, readLink, readText } from './files';

/** USER_HZ, which is 100 on every architecture that Node runs on. */
const TICKS_PER_SECOND = 100;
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

/** Undefined for a thread, which has a folder under /proc too, and for a line that is cut short. */
export function parseStat(pid: number, stat: string, uptimeSeconds: number): ProcessEntry | undefined {
  // The name may hold spaces and parentheses.
  const nameEnd = stat.lastIndexOf(')');
  const fields = stat.slice(nameEnd + 2).split(' ', 36);
  if (fields.length < 22 || fields[35] === '-1') return undefined;
  const letter = fields[0];
  const start = Number(fields[19]);
  // A process whose first thread has exited reads as a zombie while its other threads run on.
  const ended = (letter === 'Z' || letter === 'X') && Number(fields[17]) <= 1;
  return {
    pid,
    start,
    ppid: Number(fields[1]),
    pgid: Number(fields[2]),
    sid: Number(fields[3]),
    name: stat.slice(stat.indexOf('(') + 1, nameEnd),
    argv: [],
    state: ended ? 'zombie' : letter === 'T' || letter === 't' ? 'stopped' : 'running',
    hasTerminal: fields[4] !== '0',
    ageSeconds: Math.max(0, uptimeSeconds - start / TICKS_PER_SECOND),
    cpuSeconds: (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND,
    rssBytes: Number(fields[21]) * pageSize(),
    ignoredSignals: Number(fields[30] ?? 0),
  };
}

export function read(pids: number[]): ProcessEntry[] {
  if (pids.length === 0) return [];
  const uptimeSeconds = Number.parseFloat(readText('/proc/uptime') ?? '0');
  const entries: ProcessEntry[] = [];
  for (const pid of pids) {
    const entry = parseStat(pid, readText(`/proc/${pid}/stat`) ?? '', uptimeSeconds);
    if (!entry) continue;
    entry.argv = parseArguments(readText(`/proc/${pid}/cmdline`) ?? '');
    entries.push(entry);
  }
  return entries;
}

export const unreadable = (cause: string): GuardError => new GuardError(`cannot read the process table: ${cause}`);

function listPids(): number[] {
  const pids = listNumbers('/proc');
  if (!pids?.includes(process.pid)) throw unreadable('/proc is missing, hidden or empty');
  if (readLink('/proc/self') !== String(process.pid)) throw unreadable('/proc belongs to another PID namespace');
  return pids;
}

export function list(): ProcessEntry[] {
  const entries = read(listPids());
  const first = entries.find(({ pid }) => pid === 1);
  if (!first) throw unreadable('/proc hides PID 1 (it is mounted with hidepid, or this is a sandbox)');
  if (first.name === 'bwrap') throw unreadable('this is a bubblewrap sandbox, which hides the rest of the machine');
  return entries;
}

export function bookmark(): Bookmark | undefined {
  const lastPid = Number(readText('/proc/loadavg')?.split(' ')[4]);
  const forks = numberAfter('processes', readText('/proc/stat'));
  return lastPid && forks ? { lastPid, forks } : undefined;
}

let pidMax: number | undefined;

/** Pids are handed out in order, so those between two bookmarks are the new ones, unless the counter came around. */
function pidsSince(before: Bookmark | undefined): number[] {
  const after = bookmark();
  pidMax ??= Number(readText('/proc/sys/kernel/pid_max') ?? 0);
  if (!before || !after || after.lastPid < before.lastPid || after.forks - before.forks >= pidMax / 4) {
    return listPids();
  }
  const count = after.lastPid - before.lastPid;
  return count <= FEW_PIDS
    ? Array.from({ length: count }, (_, index) => before.lastPid + 1 + index)
    : listPids().filter((pid) => pid > before.lastPid);
}

export const listSince = (before: Bookmark | undefined, also: number[]): ProcessEntry[] =>
  read([...new Set([...also, ...pidsSince(before)])]);
