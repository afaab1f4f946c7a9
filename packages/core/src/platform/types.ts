// What a platform tells of processes and of the system.

import type { Inherited } from '../catalog/variables';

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
  /** Its command line is one string, as when it has been rewritten. Linux only. */
  hasTitle?: boolean;
  state: 'running' | 'stopped' | 'zombie';
  /** It was on a CPU, or waiting for one, as the table was read. */
  isRunnable?: boolean;
  /** macOS only. Linux gives it among the details. */
  uid?: number;
  hasTerminal: boolean;
  ageSeconds: number;
  cpuSeconds: number;
  /** That of its children which have ended. Linux only. */
  childCpuSeconds?: number;
  rssBytes: number;
  /** A bit for each of the signals 1 to 31; 0 where the system does not tell. */
  ignoredSignals: number;
}

export interface ThreadEntry {
  id: number;
  cpuSeconds: number;
  isRunnable: boolean;
  /** A number that changes whenever the thread gets anywhere, such as its count of reads and writes. */
  progress: number;
  /** The timers that V8 has set in its process. Each took a write that is no progress. Node 26 sets one every 12 s. */
  timersSet?: number;
}

/** Whose a process is, and where. A field that could not be read is absent. */
export interface Details {
  uid?: number;
  inOurNamespace?: boolean;
  traced?: boolean;
  cwd?: string;
  /** The program's file, which a rewritten title does not change. Linux only. */
  executable?: string;
  /** The processes of its systemd service; empty if it is in none. */
  servicePids?: number[];
}

export interface Stream {
  /** `gone` is a closed descriptor or a deleted file, and `hung-up` a closed terminal. */
  type: 'null' | 'file' | 'terminal' | 'hung-up' | 'pipe' | 'socket' | 'gone' | 'unknown';
  /** A file's. */
  path?: string;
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
  /** TCP ports that it is a client of. */
  connectedTo: number[];
  /** For each client, of a port or a socket file, its pid; 0 if it is none of the processes that were read. */
  clients: number[];
  /** Somebody is connected to its socket file, and the system does not tell whether that is the process's own child. */
  mayHaveClient?: boolean;
}

/** A TCP socket that a process has open. A listener's remote port is 0. */
export interface TcpEnd {
  pid: number;
  port: number;
  remotePort: number;
  isListening: boolean;
}

export type EntryWithInherited = ProcessEntry & { inherited?: Inherited };

/** A moment in the order in which pids are handed out. */
export interface PidCounter {
  lastPid: number;
  forks: number;
}

/** Pids and start times mean something only within one boot and one PID namespace. */
export interface Place {
  boot: string;
  /** Empty on a system that has none. */
  namespace: string;
}

export interface SystemMemory {
  totalBytes: number;
  availableBytes: number;
  /** macOS's own judgement. Its count of available memory stays high even when that is critical. */
  pressure?: 'normal' | 'warning' | 'critical';
}

export interface LaunchdJobs {
  pids: number[];
  /** It shows the desktop's jobs, which over SSH it does not. */
  isComplete: boolean;
}

/** What a process's main thread is doing. `events` is an event loop at rest, and `asleep` any wait that is not told apart. */
export type Wait = 'running' | 'events' | 'lock' | 'read' | 'write' | 'asleep';
