// The second half of a run: all that happens once its command has started.

import { attempt } from '../errors';
import { removePrivateTmp } from '../runs/private-tmp';
import type { Outcome } from '../runs/result';
import { now } from '../time';
import type { StallListener } from './limits/stall';
import { recordRun } from './record';
import { reported, resultWithoutCommand } from './report-file';
import { outcomeOf } from './result';
import type { StartedRun } from './start';
import { Supervisor } from './supervise';
import { cleanUp } from './sweep/clean-up';
import { rememberKept } from './sweep/sweep';

async function superviseToEnd(run: StartedRun, onStall: StallListener | undefined): Promise<Outcome> {
  run.registration.describe();
  const supervisor = new Supervisor(run, onStall);
  const { members } = supervisor;
  const cause = await supervisor.untilEnd();
  const seconds = Math.round(now() - run.startedAt) / 1000;

  const cleaned = await cleanUp(supervisor, cause);
  attempt(() => rememberKept(members));
  const isCommandUnkillable = cleaned.leaks.some(({ pid, ended }) => pid === run.child.pid && !ended);
  if (!isCommandUnkillable) await run.exited;
  supervisor.close();

  const result = outcomeOf(supervisor, cause, seconds, cleaned);
  recordRun(run, supervisor.wasSignalled, result, cleaned);
  const stillRunning = [...members.all.map(({ entry }) => entry), ...members.doubtful];
  const privateTmp = run.tmp && removePrivateTmp(run.platform, run.tmp, stillRunning);
  const hasLeftSome = result.leaksUnseen || result.spared.some(({ reason }) => reason === 'in-use');
  if (hasLeftSome) run.registration.leaveForReap(members.mark);
  else run.registration.close();
  return { ...result, privateTmp };
}

/** Resolves once no process of the run is left. It passes on the result of a run that never started. */
export async function finishRun(run: StartedRun | Outcome, onStall?: StallListener): Promise<Outcome> {
  if (!('child' in run)) return run;
  try {
    const result = await superviseToEnd(run, onStall);
    run.watchdog.dismiss();
    await run.lastMessages?.();
    return reported(run.plan, result);
  } catch (error) {
    // After a fault of the guard's own the run stays registered, and the watchdog ends it.
    run.watchdog.takeOver();
    reported(run.plan, resultWithoutCommand({}));
    throw error;
  } finally {
    run.signals?.stopProbe();
  }
}
