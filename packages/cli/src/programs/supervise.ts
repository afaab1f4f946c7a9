// The second half of `run`, which is loaded once the command has started.

import { noteFailure } from '@test-orphan-guard/core/errors';
import { finishRun, type RunPlan, type StartedRun } from '@test-orphan-guard/core/guard';
import type { Outcome } from '@test-orphan-guard/core/runs';
import { repositoryRoot } from '@test-orphan-guard/core/settings';
import { homeFolder } from '@test-orphan-guard/core/state';
import type { Message } from '../findings/message';
import { say, sayError } from '../output/say';
import { tellGitHub } from '../run/github';
import { exitOf, messagesOf, type Presentation } from '../run/outcome';
import { portMessage } from '../run/ports';
import { stallMessage } from '../run/stall';

const tell = ([headline, ...lines]: Message): void => say(headline, lines);

/** The reaper is a program of its own, which a run that passes need not load. By now it may be gone, or of another release. */
function loadReaper(): typeof import('./reap') | undefined {
  try {
    return require(`${__dirname}/reap.js`);
  } catch {
    return undefined;
  }
}

async function tellOfPortHolders({ cwd }: RunPlan): Promise<void> {
  const folder = repositoryRoot(cwd) ?? cwd;
  // The home folder is no project.
  if (`${homeFolder()}/`.startsWith(folder.replace(/\/?$/, '/'))) return;
  const holders = (await loadReaper()?.findPortHolders(folder).catch(noteFailure)) ?? [];
  if (holders.length > 0) tell(portMessage(holders));
}

/** Returns how the guard is to exit. */
export async function supervise(
  plan: RunPlan,
  run: StartedRun | Outcome,
  flags: Presentation,
): Promise<number | NodeJS.Signals> {
  const result = await finishRun(run, flags.quiet ? undefined : (stall) => tell(stallMessage(plan, stall)));
  try {
    messagesOf(plan, result, flags).forEach(tell);
    if (result.endedBy === 'command' && result.code && !flags.quiet) await tellOfPortHolders(plan);
    tellGitHub(plan, result);
  } catch (error) {
    // The run's result stands, whatever becomes of its telling.
    sayError(error);
  }
  return exitOf(result);
}
