import type { ChildProcess } from 'node:child_process';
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
  /** TCP ports that it is a client of. */
  connectedTo: number[];
  /** For each client, of a port or a socket file, its pid; 0 if that is not known. */
  clients: number[];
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

/**
 * What a run's processes inherit on a system where that cannot be the run's id. Others only store it and hand it back:
 * what it means is the platform's business.
 */
export type RunMark = number & { readonly isRunMark: unique symbol };

export interface MarkedRun {
  id: string;
  guard: ProcessId;
  mark?: RunMark;
  cwd?: string;
  /** The root of the checkout that holds `cwd`. */
  repository?: string;
}

/** The runs whose mark a process carries. */
export interface MarkMatch {
  runIds: string[];
  /** A second fact ties it to the one run. Without that, it may be a stranger that took the same mark. */
  isProven: boolean;
}

export interface MarkRequest {
  run: MarkedRun;
  /** Whether the command of `markTrial` succeeded. */
  passedTrial: boolean;
  /** This process exists only for the command, so it may carry the mark itself. */
  marksSelf: boolean;
  /** False if another guard holds this lock. It lasts until the run's mark is registered. */
  takeLock(name: string): boolean;
  otherRuns(): MarkedRun[];
}

/** How to start a command so that every descendant has a mark, whatever it does to its session, title or environment. */
export interface Marking {
  /** Words to put before the command. */
  prefix: string[];
  /** Absent where the mark is the run's id, which `inherited` reads. */
  mark?: RunMark;
  /** To call with the command's pid as soon as it has one. */
  afterSpawn?(pid: number): void;
}

/** How often a guard may sample, by what that costs on this system. In milliseconds. */
export interface Pace {
  /** For new processes. Absent where that costs as much as a sample. */
  births?: number;
  sample: number;
  /** As a run nears its memory limit. */
  quickestSample: number;
  caller: number;
  /** The pause that is due for each tool that a sample started. */
  perTool: number;
}

/** What a process's main thread is doing. `events` is an event loop at rest, and `asleep` any wait that is not told apart. */
export type Wait = 'running' | 'events' | 'lock' | 'read' | 'write' | 'asleep';

/** What is running. Each method leaves out the processes that have gone or cannot be read. */
export interface ProcessReader {
  name: 'linux' | 'darwin';
  pace: Pace;
  /** How far off a process's age may be. */
  agePrecisionMs: number;
  /** How many programs it has started so far. */
  toolsStarted(): number;
  place(): Place;
  isThisBoot(storedBoot: string): boolean;

  /** Every process. Throws a GuardError if the table is unreadable or cut short. */
  list(): ProcessEntry[];
  read(pids: number[]): ProcessEntry[];
  /** This process and its ancestors, nearest first. */
  readOwnLine(): ProcessEntry[];
  /** Undefined where the system does not tell. */
  pidCounter(): PidCounter | undefined;
  /** At least the processes born since the counter was read, and those of `also`. */
  listSince(counter: PidCounter | undefined, also: number[]): ProcessEntry[];
  /** With `onlyVariables`, it may leave out the run's id that a process carries outside its environment. */
  inherited(entries: ProcessEntry[], onlyVariables?: boolean): Map<number, Inherited>;
  details(entries: ProcessEntry[]): Map<number, Details>;
  connections(entries: EntryWithInherited[]): Map<number, Connections>;
  /** Each one's working folder, and the files that it has open. */
  openPaths(entries: ProcessEntry[]): Map<number, string[]>;
  /** The pids that listen on this TCP port, or on any; 0 stands for one that cannot be seen. */
  listeners(port?: number): number[];
  tcpEnds(): TcpEnd[];
  launchdJobs(): LaunchdJobs | undefined;
  /** The percent of one core that each uses over the coming window. */
  sampleCpu(pids: number[], windowMs: number): Promise<Map<number, number>>;

  /** How much it has written so far, to files and sockets. Undefined where the system does not tell. */
  bytesWritten(entry: ProcessId): number | undefined;

  /** Real memory in bytes: shared pages are divided among their users, and compressed ones count, where that is told. */
  realMemory(entries: ProcessEntry[]): Map<number, number>;
  /** Whether real memory may now be more than the resident size. */
  compressesMemory(): boolean;
  systemMemory(): SystemMemory | undefined;
}

/** What belongs to a run, and how its command is put there. */
export interface RunContainer {
  /** The descriptors above 2 that are not Node's own. Call this before anything opens a file or starts a child. */
  inheritedDescriptors(): number[];
  /** The words that give a command the bytes of this process's arguments and variables, where those are not UTF-8. */
  withExactBytes(command: string[], environment: NodeJS.ProcessEnv): string[];
  /** Gives the command's exit code once it has exited: 128+n for a signal that Node has no name for. */
  followExitCode(child: ChildProcess): () => number | null;
  /** The run id that this process carries outside its environment, if any. */
  ownMark(): string | undefined;
  /** A command that succeeds if the mark can be set. Empty if none is needed, or there is no way. */
  markTrial(id: string): string[];
  /** Undefined where no mark can be set. */
  markRun(request: MarkRequest): Marking | undefined;
  /** For the orphans among these that show no run's id, but have the mark of one of these runs. */
  matchMarks(entries: EntryWithInherited[], runs: MarkedRun[]): Map<number, MarkMatch>;
  /** Whether somebody outside the run has its mark too, so that it proves nothing from now on. */
  isMarkSpoiled(run: MarkedRun, table: ProcessEntry[], memberPids: Set<number>): boolean;
  /** How many processes the kernel has ended for want of memory in our cgroup. Undefined if it does not tell. */
  oomKills(): number | undefined;
  /** Each reading that a memory limit may need, in bytes, by its name. Undefined where one fails. */
  tryMemoryReadings(): Record<string, number | undefined>;
}

/** Whether a process can be inspected, and what it waits for. */
export interface Inspector {
  /** Why SIGUSR1 must not be sent to open this process's inspector, as far as the system shows. */
  whyNoInspector(entry: ProcessEntry): string | undefined;
  /** Whether some person other than the user may have a process here. */
  hasOtherUsers(): boolean;
  /** Undefined if it has gone. */
  waitOf(entry: ProcessId): Wait | undefined;
  /** The TCP ports on which it listens, and how many event loops it has. Undefined if that cannot be read. */
  listeningOf(entry: ProcessId): { ports: number[]; loops: number } | undefined;
  /** Whether it is seen to wait for its standard input. */
  readsStdin(entry: ProcessId): boolean;
  /** For a sleeping process, where `waitOf` cannot tell a blocking read from an event loop at rest. */
  mayBeInBlockingRead(entry: ProcessEntry, isRunnersWorker: boolean): boolean;
}

/** One system. A caller takes only the part that it needs. */
export type Platform = ProcessReader & RunContainer & Inspector;
