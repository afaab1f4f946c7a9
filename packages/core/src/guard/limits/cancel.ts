// Nobody can run `why` in CI. So when a job is cancelled, the guard says what the run was doing before the job is killed.

import { isOff } from '../../text/quantities';
import type { StartedRun } from '../start';

/** GitHub waits 7.5 s before its next signal. */
export const CANCEL_PATIENCE_MS = 4000;

/** Of nested runs, the outermost explains. */
export function cancelsJob({ plan, registration }: StartedRun, signal: NodeJS.Signals, delivered: boolean): boolean {
  const isInCi = !isOff(process.env.CI || 'off') && process.env.CI !== '0';
  return isInCi && !delivered && /INT|TERM/.test(signal) && plan.why !== false && !registration.entry.isNested;
}
