import { keyOf } from '../platform/tree';
import type { Verdict } from '../verdict/types';

/** A pause this much longer than planned was a sleep, not a busy machine. */
const SLEEP_MS = 5000;

/** Nobody watches the daemon, so it kills by score only on the same verdict in two scans running. */
export class Confirmation {
  private earlier = new Set<string>();

  /** Splits this scan's kills into those to act on now, and those that wait for the next scan. */
  sort(kills: Verdict[]): { confirmed: Verdict[]; waiting: Verdict[] } {
    const waits = ({ rule, subject }: Verdict): boolean => rule === 'score' && !this.earlier.has(keyOf(subject));
    const sorted = { confirmed: kills.filter((kill) => !waits(kill)), waiting: kills.filter(waits) };
    this.earlier = new Set(kills.filter(({ rule }) => rule === 'score').map(({ subject }) => keyOf(subject)));
    return sorted;
  }

  /** After a sleep, ages have jumped and clients have yet to reconnect. `wallMs` is by a clock that counts sleep. */
  notePause(plannedMs: number, wallMs: number): void {
    if (Math.abs(wallMs - plannedMs) > SLEEP_MS) this.reset();
  }

  reset(): void {
    this.earlier.clear();
  }
}
