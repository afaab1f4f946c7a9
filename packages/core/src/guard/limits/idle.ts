import { attempt } from '../../errors';
import type { Members } from '../members/members';
import type { RunPlan } from '../plan';
import { type Countdown, countDown } from './clock';
import { waitsForPerson } from './person';
import type { Sampler } from './sampler';

/**
 * Calls `expire` once the run has done no work for `limitMs`. Restart the countdown whenever it works. A fresh sample has
 * the last word, so a run whose processes cannot be read is never taken for idle.
 */
export function watchIdleness(
  limitMs: number,
  plan: RunPlan,
  members: Members,
  sampler: Sampler,
  expire: () => void,
): Countdown {
  // A limit from a config file spares a watch mode or a debugger. One that was typed for this command does not.
  const sparesPerson = plan.origins.idleTimeout?.by !== 'caller';
  let isWaitingForPerson = false;
  const countdown = countDown(limitMs, () => {
    const isIdle = attempt(() => sampler.sample().hasWorked) === false;
    // A run that has only just stopped waiting for a person gets one more whole period.
    const wasWaitingForPerson = isWaitingForPerson;
    isWaitingForPerson = sparesPerson && waitsForPerson(plan.command, members.all) !== undefined;
    if (isIdle && !isWaitingForPerson && !wasWaitingForPerson) expire();
    else countdown.restart();
  });
  return countdown;
}
