// What a guarded run comes to.

import { constants } from 'node:os';
import {
  type Crash,
  type Finding,
  type FindingOf,
  type ForcedExit,
  findingsOfKind,
  type LargeProcess,
  type LateWork,
  type Leak,
  type RunProcess,
  type Stuck,
  type Timeout,
} from './findings';

/** A run's memory at the moment it was ended by a limit. */
export interface Usage {
  memoryBytes: number;
  /** Up to five, largest first. */
  largest: LargeProcess[];
}

/** Something of the run that a reap or the daemon killed. */
export interface Intervention {
  /** The command that acted, such as `daemon`. */
  by: string;
  rule: string;
  reason: string;
  pid: number;
  command: string;
}

export type NamedProcess = Pick<RunProcess, 'pid' | 'command'>;

/** A process that the run left running on purpose. */
export interface Spared extends NamedProcess {
  /**
   * `in-use`: it has a client outside the run. `shared`: it is spared only for its name, or after a limit by the project's
   * keep list. `set-up`: a set-up script started it. `undecided`: a script started it whose name does not tell whether it
   * tests or sets up. `unreadable-file`: a broken config may keep it.
   */
  reason: 'in-use' | 'shared' | 'set-up' | 'undecided' | 'unreadable-file';
  /** For `in-use`: those of its TCP clients that could be seen. */
  clients?: NamedProcess[];
}

/** All of a run but its findings. */
export interface RunSummary {
  /** The command's exit code; null if a signal ended it, or if it never started. */
  code: number | null;
  signal: string | null;
  endedBy: 'command' | 'signal' | 'timeout' | 'idle-timeout' | 'memory' | 'lost-caller' | 'abort';
  /** From the start of the command to its end. */
  seconds: number;
  peakMemoryBytes: number;
  /** The most processes that were seen at once. */
  peakProcesses: number;
  /** `failOnLeak` is on, and a run that passed left a leak that is not a known one. */
  failedForLeaks: boolean;
  /** Why the guard could not see what the run left. That counts as a leak for `failOnLeak`. */
  leaksUnseen?: string;
  /** `failOnOpen` is on, and a run that passed had something open that is not a known leak, or a `traceGap`. */
  failedForOpen: boolean;
  /** Under `trace`, why the trace may have missed something. */
  traceGap?: string;
  spared: Spared[];
  /** macOS only: orphans that have the run's mark, and were left running since nothing else ties them to the run. */
  possibleLeaks: NamedProcess[];
  interventions: Intervention[];
  /** Under `privateTmp`: its folder, and how much was removed with it or why that is still there. */
  privateTmp?: { path: string; bytes?: number; keptBecause?: string };
  /** Present when one of its own limits ended the run. */
  usage?: Usage;
}

/** `keys`: the terminal is read key by key, as a watch mode does whose command line does not show that it is one. */
export type PersonWait = 'debugger' | 'watch' | 'keys';

/** A run as the guard hands it to the command line. */
export interface Outcome extends RunSummary {
  findings: Finding[];
  /** What tells the next step. It is no part of a result. */
  clues?: {
    /** Of a run of a JavaScript test runner, that ended by itself and waited for no person. */
    longestIdleMs?: number;
    /** The idle limit ended an agent's run that was spinning. */
    hasSpun?: boolean;
    waitedFor?: PersonWait;
  };
}

type Traced<Entry> = Entry & { inspected: true };

/** A run as `--report` writes it and the library returns it. */
export interface GuardResult extends RunSummary {
  /** What was left after the command. Where the guard ended the run, all that it had to end. */
  leaks: Leak[];
  /** Empty unless a time limit ended the run, or its CI job was cancelled. */
  stuck: Stuck[];
  /** Under `trace`, each test file that had `holders` when its runner forced it to exit. */
  leftOpen: Traced<ForcedExit>[];
  /** Under `trace`, each test or hook that its runner timed out, with its `awaits`. */
  timedOut: Traced<Timeout>[];
  /** Under `trace`, in a run that failed, each test whose work ran after its end. */
  lateWork: Traced<LateWork>[];
  crashed: Crash[];
}

export function toResult({ findings, clues: _clues, ...summary }: Outcome): GuardResult {
  const entriesOf = <Kind extends Finding['kind']>(wanted: Kind): Omit<FindingOf<Kind>, 'kind'>[] =>
    findingsOfKind(findings, wanted).map(({ kind: _, ...entry }) => entry);
  const traced = <Entry>(entry: Entry): Traced<Entry> => ({ ...entry, inspected: true });
  // A full memory is in `usage` already.
  return {
    ...summary,
    leaks: entriesOf('leak'),
    stuck: entriesOf('stuck'),
    leftOpen: entriesOf('forced-exit').map(traced),
    timedOut: entriesOf('timeout').map(traced),
    lateWork: entriesOf('late-work').map(traced),
    crashed: entriesOf('crash'),
  };
}

const FATAL_SIGNALS: NodeJS.Signals[] = ['SIGILL', 'SIGTRAP', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGKILL', 'SIGSEGV'];

/** A shell or npm whose child died of a signal exits with 128 plus its number. */
export const fatalSignalOf = ({ code, signal }: { code?: number | null; signal?: string | null }): string | undefined =>
  FATAL_SIGNALS.find((fatal) => signal === fatal || code === 128 + constants.signals[fatal]);
