import type { ChildProcess } from 'node:child_process';
import type { EntryWithInherited, ProcessEntry, ProcessId } from './types';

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
