// Nobody can run `why` in CI. So when a job is cancelled, the guard says what the run was doing before the job is killed.

import type { Stuck } from '../../runs/result';
import { isOff } from '../../text/quantities';
import type { Members } from '../members/members';
import { RunSnapshot } from '../members/snapshot';
import type { StartedRun } from '../start';
import type { Activity } from './activity';
import { explainTimeLimit } from './stuck';

/** GitHub waits 7.5 s before its next signal. */
export const CANCEL_PATIENCE_MS = 4000;

/** Of nested runs, the outermost explains. */
export function cancelsJob({ plan, registration }: StartedRun, signal: NodeJS.Signals, delivered: boolean): boolean {
  const isInCi = !isOff(process.env.CI || 'off') && process.env.CI !== '0';
  return isInCi && !delivered && /INT|TERM/.test(signal) && plan.why !== false && !registration.entry.isNested;
}

export async function explainCancel(
  { plan }: StartedRun,
  members: Members,
  activity: Activity,
  stop: AbortSignal,
): Promise<Stuck[]> {
  return (await explainTimeLimit({ plan, members, snapshot: new RunSnapshot(members, plan), activity }, stop)).stuck;
}
