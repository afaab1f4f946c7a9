import type { Note } from '@test-orphan-guard/trace';
import type { Platform } from '../platform/contract';
import type { ProcessTree } from '../platform/tree';
import type { RunProcess, Stuck } from '../runs/findings';
import type { Observed } from '../snapshot/facts';

/** A process of a run, with what the guard has learnt of it over time. */
export interface SeenMember {
  entry: Observed;
  testFile?: string;
  /** In epoch milliseconds. */
  bornAt: number;
  /** Nearest first, as they were when it was first seen. */
  ancestorPids: number[];
}

/** Live processes as the diagnosis sees them, whether a guard or `why` has read them. */
export interface Scene {
  platform: Platform;
  tree: ProcessTree<Observed>;
  /** Present while the run's command is alive. */
  commandPid?: number;
  /** The folder of their trace, and its notes so far. */
  journal?: string;
  notes(): Note[];
  describe(entry: Observed): RunProcess;
  listenersOf(entry: Observed): Stuck['listeners'];
  stateOf(entry: Observed): Stuck['state'];
}
