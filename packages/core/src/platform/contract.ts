// What each system has to provide.

import type { Inherited } from '../catalog/variables';
import type { RunContainer } from './run-container';
import type {
  Connections,
  Details,
  EntryWithInherited,
  LaunchdJobs,
  PidCounter,
  Place,
  ProcessEntry,
  ProcessId,
  SystemMemory,
  TcpEnd,
  ThreadEntry,
  Wait,
} from './types';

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

  /** Undefined where the system does not count each thread's reads and writes. */
  threadsOf(entry: ProcessId): ThreadEntry[] | undefined;
  /** How much it has written so far, to files and sockets. Undefined where the system does not tell. */
  bytesWritten(entry: ProcessId): number | undefined;

  /** Real memory in bytes: shared pages are divided among their users, and compressed ones count, where that is told. */
  realMemory(entries: ProcessEntry[]): Map<number, number>;
  /** Whether real memory may now be more than the resident size. */
  compressesMemory(): boolean;
  systemMemory(): SystemMemory | undefined;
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
