// Every piece of work has an owner: the test, hook or file that began it.

import type { Frame, Owner as OwnerName } from '../format';
import type { Timer } from './thread';

/**
 * Whose code is known to run when a piece of work comes due. `test` is the test function itself, and `own` any other
 * function of the project. `unknown` follows one of those where no stack was taken. Only work that is not the `runner`'s is worth a
 * stack for each await.
 */
export type Role = 'test' | 'own' | 'unknown' | 'library' | 'runner';

/** An await, a timer, a socket or any other way for code to run later. It holds positions, and no value of a test. */
export interface Work {
  owner: Owner;
  role: Role;
  /** The call that began it. Empty if no stack was taken. */
  frames: Frame[];
  /** Those frames have a line of the project's. */
  hasOwnCode?: boolean;
  /** It is open, but was opened too fast for its stack to be taken. */
  wasTooFast?: boolean;
  timer?: { ms: number; repeats: boolean };
  /** It comes from a socket's callback. Sockets are pooled, so it may be on behalf of any test. */
  isFromSocket?: boolean;
  /** For work that was begun after its owner's end: the work that the owner had left. */
  leftAs?: Work;
  /** The project's call into a library that led here. It tells who waits for a callback which that library runs. */
  via?: Frame[];
  /** What this work begins where no stack is taken. */
  unseen?: Work;
  /** For a pending await that has no stack yet: its promise. */
  awaited?: object;
}

const MOST_AWAITS = 200;

export class Owner {
  /** Its pending awaits in the project's own code, oldest first. */
  readonly awaits = new Set<Work>();
  /** The last await of the test function. */
  main?: Work;
  hasLostTrack = false;
  /** Its test has ended, or its file has been torn down. What a hook begins may last as long as the file. */
  isOver = false;
  /** The timers to watch once it is over. */
  timers: WeakRef<Timer>[] = [];
  /** When its function was called, and how long the thread had been idle by then. */
  startedAt = Date.now();
  idleMsAtStart = 0;
  /** Its longest call such as `execSync`. */
  blocked?: { ms: number; frames: Frame[] };
  /** For a hook: its function has returned. */
  hasEnded = false;
  readonly entry: Work = { owner: this, role: 'test', frames: [] };
  readonly unseen: Work = { owner: this, role: 'library', frames: [] };
  /** Where the runner does not show when it calls the test function, this is `entry`. */
  runnersWork: Work = { owner: this, role: 'runner', frames: [] };
  /** For a subtest, the test that runs it. */
  within?: Owner;
  readonly file: Owner;

  constructor(
    readonly name: OwnerName,
    file?: Owner,
  ) {
    this.file = file ?? this;
  }

  addAwait(work: Work): void {
    if (this.awaits.size < MOST_AWAITS) this.awaits.add(work);
  }

  get isTest(): boolean {
    return this.file !== this && this.name.hook === undefined;
  }

  /** The owner whose end makes this one's work late. */
  get lifetime(): Owner {
    return this.isTest ? this : this.file;
  }
}

/** For work outside any file that a runner has told us of. */
export const threadOwner = new Owner({});

/** The tests and hooks that are running. */
export const running = new Set<Owner>();
