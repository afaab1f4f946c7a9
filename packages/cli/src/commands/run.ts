// Starts a guarded command with as little loaded as can be. `programs/supervise.ts` does the rest while the command starts.

import { GuardError } from '@test-orphan-guard/core/errors';
import { type GuardOptions, LaunchError, planRun, type RunPlan, startRun } from '@test-orphan-guard/core/guard';
import { flagOf } from '@test-orphan-guard/core/settings';
import { say, sayError, warn } from '../output/say';
import { runBare } from '../run/bare';
import type { Presentation } from '../run/outcome';
import { commandEnvironment, exitAs } from '../run/process';
import { describeWait } from '../run/wait';
import { readProgram } from '../self';
import { whyUnsupported } from '../supported';

const OWN_ERROR = 125;

export type RunFlags = GuardOptions & Presentation & { agentLimits?: boolean } & Partial<Pick<RunPlan, 'purpose'>>;

export async function run(command: string[], flags: RunFlags): Promise<void> {
  try {
    if (command.length === 0) throw new GuardError('run needs a command, as in `test-orphan-guard run -- npm test`');
    const unsupported = whyUnsupported();
    if (unsupported) {
      say(`running this unguarded, because the guard ${unsupported}`);
      return runBare(command);
    }
    const loadSupervision = readProgram<typeof import('../programs/supervise')>('supervise');
    const plan = await planRun(
      command,
      { ...flags, env: commandEnvironment(), onWarning: warn },
      {
        nameOf: flagOf,
        isWrapper: true,
        forAgent: flags.agentLimits,
        purpose: flags.purpose,
        listsLeaks: !flags.quiet,
        onWait: (queue) => say(describeWait(queue)),
      },
    );
    const started = await startRun(plan);
    exitAs(await loadSupervision().supervise(plan, started, flags));
  } catch (error) {
    sayError(error);
    exitAs(error instanceof LaunchError ? error.exitCode : OWN_ERROR);
  }
}
