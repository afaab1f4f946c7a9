// Each thing that the guard tells about a run. A finding holds only what was seen. Its text is masked and escaped, ready
// to show, and its memory is real memory, as `--memory` counts it.

export interface Source {
  /** An absolute path. */
  file: string;
  /** Absent where the code was compiled, and its source map is not at hand. */
  line?: number;
}

export interface Frame extends Source {
  /** The function's. Empty if it has none. */
  name: string;
  /** Present if the line is not the project's own. */
  package?: string;
}

/** A function that allocated what is still held. Its line is where it begins, and `bytes` counts only what was sampled. */
export interface HeldMemory extends Frame {
  bytes: number;
}

/** As much as is known of which test is meant. */
export interface TestNames {
  /** An absolute path. */
  testFile?: string;
  testName?: string;
  /** Such as `afterEach`. */
  hook?: string;
}

/** A process of a run, and the test that started it, where that can be known. */
export interface RunProcess extends Omit<TestNames, 'hook'> {
  pid: number;
  parentPid: number;
  command: string;
  memoryBytes: number;
  /** The TCP ports that it listens on. */
  ports: number[];
  /** The line that started it, under `trace`. */
  source?: Source;
}

/** A process that is known only by its trace. */
interface TracedProcess extends TestNames {
  pid: number;
  /** Such as `jest`. */
  runner?: string;
}

/** Something that was seen to keep a process alive. */
export interface Holder {
  kind: 'timer' | 'connection' | 'server' | 'child' | 'watcher' | 'worker' | 'other';
  /** Such as "a timer, every 1.5s". */
  text: string;
  /** How many there are of just this. */
  count: number;
  /** There were too many to count. */
  orMore?: boolean;
  /** The line that opened it, under `trace`, or else that of the function which waits for it. */
  source?: Source;
  /** The packages through which it was opened, innermost first. */
  packages?: string[];
  /** The last of `packages`. */
  package?: string;
  /** Under `trace`, the tests and hooks that opened these, most first. `line` is in the test file. */
  openedBy?: (TestNames & { line?: number; count: number })[];
  /** It is a client that keeps a closing server open. */
  holdsClosingServer?: boolean;
  /** A child's. */
  pid?: number;
  /** After a forced exit: one of its packages or files is in `known_leaks`, and so it fails nothing. */
  known?: boolean;
}

/** What a test waits for. */
export interface TestWait extends TestNames {
  /** The awaits at which it stands, innermost first. */
  awaits: Frame[];
  holders: Holder[];
  /** Under `trace`, how many fake timers were pending on a faked clock. */
  fakeTimers?: number;
  /** Under `trace`, the port that last refused a connection while the test or hook ran. */
  refusedPort?: number;
  /** What could not be seen, and why. */
  note?: string;
}

/** What was read inside a live process. */
export interface Inspection extends TestWait {
  /** Where it was, innermost first: the project's own lines, and the package that they had called. */
  stack: Frame[];
  /** It was read through its inspector or its trace. Otherwise `note` says why not. */
  inspected: boolean;
  /** It was read through its inspector, for which Node prints a few lines about a debugger. */
  usedDebugger?: boolean;
  /** It was not read, because no guard answers for it. `force` inspects it all the same. */
  needsForce?: boolean;
}

/** What is seen of a live process from outside. */
interface Activity {
  /** `busy`: it has used the CPU for long, and the system does not show whether it gets anywhere. */
  state: 'spinning' | 'busy' | 'idle';
  /** The TCP ports that it is connected to. */
  connectedTo: number[];
}

/** Under `trace`, what shows that memory was filled file by file. */
export interface SlowLeak {
  /** How many finished test files were still in memory, and the function of Node's that keeps them. */
  keptFiles?: number;
  keptBy?: { replaced: string; by?: string };
  /** The sizes are those after a full collection. */
  heapGrowth?: { files: number; fromBytes: number; toBytes: number };
}

/** A process that was still running when its run ended. */
export interface Leak extends RunProcess {
  /** It, or a leak above it, is in `known_leaks`, and so fails nothing. */
  known: boolean;
  /** It needed SIGKILL. */
  forced: boolean;
  /** It was seen to be gone. False for one that we may not signal. */
  ended: boolean;
  /** Present if a guard inside this run ended it: whether that guard has listed it already. */
  inner?: { listed: boolean };
}

/** A process that holds its run up. Also any process that `why` was asked about. */
export interface Stuck extends RunProcess, Activity, Inspection {
  /** Its own ports, and under `trace` the lines that opened them. */
  listeners: { port: number; source?: Source; testName?: string }[];
  /** It was seen to wait for its standard input. */
  readsStdin?: boolean;
  /** The processes that it started, and theirs. */
  children: RunProcess[];
  /** From `why`: the command of the guarded run that it is in, if that run is not traced. */
  untracedCommand?: string;
}

/** A test or hook that its runner timed out. Its `holders` are what it had opened. */
export interface Timeout extends TracedProcess, TestWait {
  /** Present if its thread was busy or blocked for most of its time. `blockedAt` is the call that took most of that. */
  busy?: { ms: number; ofMs: number; blockedAt: Frame[] };
}

/** A test file, or a whole process, that had something open when its runner forced it to exit. */
export interface ForcedExit extends TracedProcess {
  holders: Holder[];
}

/** A test or hook, with the work that it left as its `holders`. */
export interface LateWork extends TracedProcess {
  holders: Holder[];
  /** `meanwhile`: the work ran during the test named by `during`, which failed. That may be a coincidence. */
  effect: 'threw' | 'after-teardown' | 'meanwhile';
  during?: string;
}

/** A process that did not end by itself. Its command and memory are absent if the guard never saw it. */
export interface Crash
  extends TracedProcess,
    SlowLeak,
    Partial<Pick<RunProcess, 'parentPid' | 'command' | 'memoryBytes'>> {
  /**
   * `heap`: V8 said that its heap was nearly full, and it aborted. `aborted`: it aborted, at about the size of a full heap.
   * `unseen`: it grew larger than that, and its end was not seen. `out-of-memory-killer`: the kernel ended it. `sigkill`:
   * that ended the command, and this was the run's largest process. `lost`: under `trace`, it died in the middle of its test file.
   */
  cause: 'heap' | 'aborted' | 'unseen' | 'out-of-memory-killer' | 'sigkill' | 'lost';
  /** For `lost`, one of these. */
  signal?: string;
  code?: number;
  /** For `heap`, largest first. */
  held?: HeldMemory[];
  note?: string;
}

/** One of a run's largest processes as a limit ended the run. */
export interface LargeProcess
  extends Pick<RunProcess, 'pid' | 'command' | 'memoryBytes'>,
    Activity,
    Inspection,
    SlowLeak {
  /** Largest first. */
  held: HeldMemory[];
}

export type Finding =
  | ({ kind: 'leak' } & Leak)
  | ({ kind: 'stuck' } & Stuck)
  | ({ kind: 'timeout' } & Timeout)
  | ({ kind: 'forced-exit' } & ForcedExit)
  | ({ kind: 'late-work' } & LateWork)
  | ({ kind: 'crash' } & Crash)
  | ({ kind: 'full-memory' } & LargeProcess);

export type FindingOf<Kind extends Finding['kind']> = Extract<Finding, { kind: Kind }>;

export const findingsOfKind = <Kind extends Finding['kind']>(
  all: readonly Finding[],
  wanted: Kind,
): FindingOf<Kind>[] => all.filter((finding): finding is FindingOf<Kind> => finding.kind === wanted);

export const asFindings = <Kind extends Finding['kind'], Entry extends Omit<FindingOf<Kind>, 'kind'>>(
  kind: Kind,
  all: Entry[],
): (Entry & { kind: Kind })[] => all.map((entry) => ({ ...entry, kind }));
