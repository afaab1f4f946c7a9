import type { TestPlace } from '../../runs/journal-format';
import type { Inside } from '../../why/inspector/probes';

/** What the preload knows of a runner's insides. A release that does things otherwise matches nothing, and gets silence. */
export interface Runner {
  name: string;
  /** The callers, a line each, that set the timer which ends a test or a hook. */
  setsDeadline: RegExp;
  /** Those that set the timer at which it gives up closing. */
  givesUp?: RegExp;
  /** The text of the stack from which it exits although something may be open. */
  forcesExit?: RegExp;
  /** It is asked for each handle that is opened, so it must be quick and call nothing. */
  current?(): TestPlace | undefined;
  /** For a runner that keeps that to itself. `callback` is the deadline's. */
  timingOut?(callback: unknown, variableBeside: (fn: unknown, name: string) => Inside): TestPlace;
  /** This process runs no test itself. */
  onlyWaits?(): boolean;
  /** How long before another process times this whole one out. */
  spareMs?(): number;
}
