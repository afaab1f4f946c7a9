// What a traced thread writes down, and where. `core` reads it.

export const NOTES_VERSION = 3;

/** Names the run's folder to the next Node, which removes it. */
export const FOLDER_VARIABLE = 'TEST_ORPHAN_GUARD_TRACE';

/** The trace's `vm` context as an inspector finds it: its name, and that of its one global function. */
export const REALM = { name: 'test-orphan-guard', afterCollection: 'noteKeptFiles' };

/** The trace's code. It lies in a lasting folder, since a daemon that a run keeps may load it again. */
export const CODE = {
  preload: 'test-orphan-guard-trace.cjs',
  inside: 'inside.js',
  bun: 'bun.cjs',
  launcher: 'launch',
} as const;

/** The files in a traced run's private folder. */
export const FILES = {
  /** First on the run's PATH. */
  bin: 'bin',
  /** Holds the path of the code's folder. */
  code: 'code-path',
  notes: 'notes.jsonl',
  /** A thread removes this file when it loses a note, which takes no room on a full disk. */
  complete: 'complete',
  /** Holds a `Waiting` for each thread that has stopped making progress. Its thread touches the file every second. */
  waiting: 'waiting',
  /** Holds a `Running` for each thread that runs tests. Its thread touches the file every second. */
  running: 'running',
  maps: 'maps',
} as const;

export const waitingFileOf = (pid: number, thread: number): string => `${FILES.waiting}/${pid}-${thread}.json`;

export const runningFileOf = (pid: number, thread: number): string => `${FILES.running}/${pid}-${thread}.json`;

/** A place in compiled code. Lines and columns count from 1, and only the project's own frames have them. */
export interface Frame {
  /** A path or a `file:` URL. */
  file: string;
  name: string;
  line?: number;
  column?: number;
  /** Where its function begins. */
  functionLine?: number;
  functionColumn?: number;
  /** It was not running, but awaiting the frames above it. */
  isAsync?: boolean;
  /** The file that holds its source map, or that map's `data:` URL. */
  map?: string;
  /** Its script was compiled, and no map is at hand. */
  isUnmapped?: boolean;
}

/** The test or hook that began a piece of work. With neither, the work belongs to the whole file. */
export interface Owner {
  file?: string;
  /** For a hook that runs around each test, the name of that test. */
  test?: string;
  hook?: string;
}

/** What a thread is running now. Between files, its owner is empty. */
export interface Running {
  owner: Owner;
}

/** How a child ended. */
export interface Death {
  child: number;
  code?: number;
  signal?: string;
}

export interface Origin {
  owner: Owner;
  /** Innermost first, without Node's own. They go on into the call that led here, if that was made in an earlier turn. */
  frames: Frame[];
}

/** Something that keeps an event loop alive. */
export interface Handle extends Origin {
  kind: 'timer' | 'connection' | 'server' | 'child' | 'watcher' | 'worker' | 'other';
  ms?: number;
  repeats?: boolean;
  host?: string;
  port?: number;
  /** A child's, with the name of its program. */
  pid?: number;
  program?: string;
  hasOpenStdin?: boolean;
  /** What it is, where the kind does not say. */
  label?: string;
  /** For a connection that keeps a closing server open: the method and path of its unanswered request, or else empty. */
  holdsServerWith?: string;
  /** How many there are with just these facts. */
  count: number;
}

/** What a test or a hook is waiting for. */
export interface Wait {
  owner: Owner;
  /** The stack of each of its pending awaits, oldest first. */
  awaits: Frame[][];
  /** Which of those is the test function's own. */
  main?: number;
  /** It made awaits faster than their stacks are taken, so the one that it stands at is not known. */
  hasLostTrack?: boolean;
  /** Present if the clock is faked. */
  fakeTimers?: number;
  refusedPort?: number;
  /** Those that it opened, and those that keep a closing server open. */
  handles: Handle[];
}

/** How a test or a hook spent its time, until it timed out. */
export interface TimeSpent {
  ranMs: number;
  /** With nothing for its thread to do. */
  idleMs: number;
  /** Its longest call such as `execSync`. */
  blocked?: { ms: number; frames: Frame[] };
}

export interface Open {
  handles: Handle[];
  /** How many more are open, which were opened too fast for their stacks to be taken. */
  unknown: number;
}

export interface Waiting extends Open {
  runner?: string;
  file?: string;
  /** Of each test or hook that is running. */
  waits: Wait[];
}

/** Memory as a test file begins. */
export interface FileStart {
  file: string;
  /** In epoch milliseconds. A file can be noted again while it runs. */
  startedAt: number;
  finishedFiles: number;
  residentBytes: number;
  /** After the last full collection. */
  heapBytes?: number;
  /** How many finished files are in memory. It is 0 until most of them have outlasted two collections. */
  keptFiles?: number;
  /** A function of Node's that each file replaces with one of its own, and the file that defines that one. */
  replaced?: { name: string; by?: string };
}

export type NoteBody =
  /** The trace is loaded in this process. */
  | { kind: 'loaded' }
  | { kind: 'runner' }
  | ({ kind: 'file' } & FileStart)
  /** `from` is just before the call, in epoch milliseconds. */
  | ({ kind: 'child'; child: number; from: number } & Origin)
  /** A call such as `execSync` has begun. The note of its child follows when it returns. */
  | ({ kind: 'blocked' } & Origin)
  | ({ kind: 'port'; port: number } & Origin)
  /** A child has failed, and not because this process sent it a signal. */
  | ({ kind: 'died' } & Death)
  /** Some test or hook of this thread has failed. */
  | { kind: 'failed' }
  | ({ kind: 'timeout'; id?: number } & Wait & TimeSpent)
  /** Takes these timeouts back, since their test is tried again. */
  | { kind: 'retry'; ids: number[] }
  | ({ kind: 'forced-exit' } & Open)
  /** The runner no longer waits for these children, and for these threads of its own process. */
  | { kind: 'gave-up'; children: number[]; threads: number[] }
  | ({
      kind: 'late';
      effect: LateEffect;
      during?: string;
      isFromSocket?: boolean;
      timer?: { ms: number; repeats: boolean };
    } & Origin)
  | { kind: 'heap'; owner: Owner; allocations: { bytes: number; frames: Frame[] }[] };

/** `failed-run`: it ran after its file's teardown, and the runner then set a failing exit code. */
export type LateEffect = 'threw' | 'failed-run' | 'after-teardown' | 'meanwhile';

/** It holds no argument, and no variable but the ids of the runs around its process. */
export type Note = NoteBody & { pid: number; thread: number; at: number; runs?: string; runner?: string };
