import type { Marks } from '../catalog/variables';
import type { ProcessTree } from './tree';

/** A process is its pid and its start time: a pid alone may have been reused. */
export interface ProcessId {
  pid: number;
  /** Clock ticks since boot on Linux, epoch seconds on macOS. Only for comparing. */
  start: number;
}

/** What the process table says of every process. */
export interface ProcessEntry extends ProcessId {
  ppid: number;
  pgid: number;
  /** macOS does not tell. */
  sid?: number;
  /** The kernel's short name on Linux. It identifies adopters, never a kind. */
  name: string;
  argv: string[];
  state: 'running' | 'stopped' | 'zombie';
  hasTerminal: boolean;
  ageSeconds: number;
  cpuSeconds: number;
  rssBytes: number;
  /** A bit for each of the signals 1 to 31; 0 where the system does not tell. */
  ignoredSignals: number;
}

/** Whose a process is, and where. A field that could not be read is absent. */
export interface Details {
  uid?: number;
  inOurNamespace?: boolean;
  traced?: boolean;
  cwd?: string;
  /** The processes of its systemd service; empty if it is in none. */
  servicePids?: number[];
}

export interface Stream {
  /** `gone` is a closed descriptor, a deleted file or a closed terminal. */
  type: 'null' | 'file' | 'terminal' | 'pipe' | 'socket' | 'gone' | 'unknown';
  /** Equal for descriptors that share one end of a pipe or socket. */
  id?: string;
  /** Whether a pipe or socket has another end. Absent if that is not known. */
  connected?: boolean;
  /** Who holds that other end, if known. */
  holders?: number[];
}

export interface Connections {
  stdin: Stream;
  stdout: Stream;
  stderr: Stream;
  /** Node's IPC channel. */
  channel?: Stream;
  /** TCP ports it listens on. */
  ports: number[];
  listensOnUnixSocket: boolean;
  /** For each client, of a port or a socket file, its pid; 0 if that is not known. */
  clients: number[];
}

export type MarkedEntry = ProcessEntry & { marks?: Marks };

/** A moment in the order in which pids are handed out. */
export interface PidCounter {
  lastPid: number;
  forks: number;
}

/** Pids and start times mean something only within one boot and one PID namespace. */
export interface Place {
  boot: string;
  namespace: string;
}

export interface SystemMemory {
  totalBytes: number;
  availableBytes: number;
}

/** The little that a guard needs before its command starts. */
export interface TableReader {
  read(pids: number[]): ProcessEntry[];
  /** Undefined where the system does not tell. */
  pidCounter(): PidCounter | undefined;
  lockLimit(pid: number): string | undefined;
  place(): Place;
}

/** The process table of one system. Methods leave out processes that have gone or cannot be read. */
export interface Platform extends TableReader {
  platform: 'linux' | 'darwin';
  /** Every process. Throws a GuardError if the table is unreadable or cut short. */
  list(): ProcessEntry[];
  /** The same, as a tree that may put off reading a process until it is asked for. */
  tree(): ProcessTree;
  /** At least the processes born since the pidCounter, and those of `also`. */
  listSince(pidCounter: PidCounter | undefined, also: number[]): ProcessEntry[];
  marks(entries: ProcessEntry[]): Map<number, Marks>;
  details(entries: ProcessEntry[]): Map<number, Details>;
  /** Which of these processes, given with their command lines, have a test runner's marker. */
  withTestMarker(commands: Map<number, string[]>): number[];
  workingFolders(pids: number[]): string[];
  connections(entries: MarkedEntry[]): Map<number, Connections>;
  /** Real memory in bytes, with each shared page divided among its users where the system tells. */
  memoryShare(entry: ProcessEntry): number;
  systemMemory(): SystemMemory | undefined;
  /** The pids that listen on a TCP port; 0 stands for one that cannot be seen. */
  listeners(port: number): number[];
  /** The pids that launchd started. */
  launchdJobs(): number[] | undefined;
}
