// Ends what is left of a run, once the first cause has ended the run itself.

import { isGuardError, messageOf } from '../../errors';
import { keyOf } from '../../platform/tree';
import type { Leak } from '../../runs/findings';
import type { Observed } from '../../snapshot/facts';
import { now } from '../../time';
import type { Explanation } from '../limits/explain';
import { askForLastWords } from '../limits/last-words';
import type { Member } from '../members/member';
import type { RunSnapshot } from '../members/snapshot';
import type { RunPlan } from '../plan';
import type { Cause, Supervisor } from '../supervise';
import { sweepBlind } from './blind';
import { drain, letFinish, relaysAmong } from './finishing';
import { findInUse } from './in-use';
import { sweep } from './sweep';

export interface CleanUp extends Explanation {
  leaks: Leak[];
  /** What a script has started that may be a service, and so goes on running. */
  services?: Member[];
  /** What has a client outside the run, and so goes on running. */
  inUse?: Observed[];
  /** Why what the run left could not be seen. */
  unseenBecause?: string;
}

/** A run that is over its memory goes on growing while it tears down. */
const LONGEST_MEMORY_GRACE_MS = 500;
/** With a longer grace period, a cloned project's file could put off the user's time limit. */
const LONGEST_PROJECT_GRACE_MS = 5000;

const isTimeLimit = (cause: Cause): boolean => cause === 'timeout' || cause === 'idle-timeout';
export const isLimit = (cause: Cause): boolean => cause === 'memory' || isTimeLimit(cause);

function graceAfter(cause: Cause, { grace, origins }: RunPlan): number {
  if (cause === 'memory') return Math.min(grace, LONGEST_MEMORY_GRACE_MS);
  return isLimit(cause) && origins.grace?.by === 'project' ? Math.min(grace, LONGEST_PROJECT_GRACE_MS) : grace;
}

/** A script that passed, and ran no known test runner, may be there to start the processes that it leaves. */
const mayHaveStartedServices = ({ run, members }: Supervisor): boolean =>
  run.plan.purpose !== 'test' && run.exitCode() === 0 && !members.sawRunner;

/** Whether the leftovers of a command that has ended get no more than a moment. The run's limits hold for them too. */
function isHurried(supervisor: Supervisor): boolean {
  const { plan, startedAt } = supervisor.run;
  const isSetUp = plan.purpose === 'set-up' && mayHaveStartedServices(supervisor);
  const isOverTime = now() - startedAt > (plan.timeout ?? Infinity);
  const isOverMemory = plan.memory !== undefined && supervisor.sampler.sample().isOverMemory;
  return supervisor.wasSignalled || plan.abort?.aborted === true || isSetUp || isOverTime || isOverMemory;
}

async function lookBeforeKilling(supervisor: Supervisor, cause: Cause, snapshot: RunSnapshot): Promise<Explanation> {
  const { run, members, requests } = supervisor;
  const found = await supervisor.explain(isTimeLimit(cause) ? 'time' : 'memory', snapshot);
  if (isTimeLimit(cause)) await askForLastWords(members, found.stuck, requests, graceAfter(cause, run.plan));
  return found;
}

/** A process that only passes output on, such as `tee`, goes last, so that it can write what the others said. */
async function endLeftovers(
  { run, members, requests }: Supervisor,
  cause: Cause,
  before: RunSnapshot,
  inUse: Observed[],
): Promise<Leak[]> {
  const sweepAllBut = (except: Set<string>): Promise<Leak[]> =>
    sweep(members, before, {
      graceMs: graceAfter(cause, run.plan),
      knownLeaks: run.plan.knownLeaks,
      requests,
      except,
      inUse,
    });
  const relays = cause === 'command' ? relaysAmong(members.unspared) : [];
  const leaks = await sweepAllBut(new Set(relays.map(({ entry }) => keyOf(entry))));
  return relays.length > 0 ? [...leaks, ...(await sweepAllBut(await drain(members, relays)))] : leaks;
}

export async function cleanUp(supervisor: Supervisor, cause: Cause): Promise<CleanUp> {
  const { run, members } = supervisor;
  const graceMs = graceAfter(cause, run.plan);
  try {
    if (cause === 'command' && (await letFinish(members, graceMs, () => isHurried(supervisor))))
      return { leaks: [], stuck: [] };
    const before = supervisor.explainer.snapshot();
    supervisor.sampler.noteSnapshot(before);
    if (cause === 'command' && mayHaveStartedServices(supervisor))
      return { leaks: [], stuck: [], services: members.unspared };
    // A server that is over the memory limit is ended, whoever uses it.
    const inUse = cause === 'memory' ? [] : findInUse(members);
    const found = isLimit(cause) ? await lookBeforeKilling(supervisor, cause, before) : { stuck: [] };
    return { ...found, inUse, leaks: await endLeftovers(supervisor, cause, before, inUse) };
  } catch (error) {
    // Any other error is a fault of the guard's own, and leaves the run to the watchdog.
    if (!isGuardError(error)) throw error;
    if (cause === 'command' && mayHaveStartedServices(supervisor)) return { leaks: [], stuck: [] };
    const group = run.sharesGroup ? undefined : run.child.pid;
    const rest = run.registration.isRegistered ? '. A later reap ends the rest' : '';
    run.plan.warn(`${messageOf(error)}; only the command${group ? "'s process group" : ''} was cleaned up${rest}`);
    await sweepBlind(() => ({ group, commandPid: members.commandPid }), graceMs);
    return { leaks: [], stuck: [], unseenBecause: messageOf(error) };
  }
}
