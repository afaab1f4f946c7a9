import { attempt, GuardError } from '@test-orphan-guard/core/errors';
import { type GuardOptions, LaunchError, planRun, type RunPlan, runGuarded } from '@test-orphan-guard/core/guard';
import { flagOf, repositoryRoot } from '@test-orphan-guard/core/settings';
import { homeFolder } from '@test-orphan-guard/core/state';
import { isNodeTooOld, NEEDS_NODE } from '../node-version';
import { say, sayError, warn } from '../output/say';
import { runBare } from '../run/bare';
import { tellGitHub } from '../run/github';
import type { Message } from '../run/message';
import { describeWait, exitOf, messagesOf, type Presentation, portMessage, quietMessage } from '../run/outcome';
import { commandEnvironment, exitAs } from '../run/process';

const OWN_ERROR = 125;

export type RunFlags = GuardOptions & Presentation & { agentLimits?: boolean } & Partial<Pick<RunPlan, 'purpose'>>;

const tell = ([headline, ...lines]: Message): void => say(headline, lines);

/** The run's own result stands, whatever becomes of this. */
async function tellOfPortHolders({ cwd }: RunPlan): Promise<void> {
  const folder = repositoryRoot(cwd) ?? cwd;
  // The home folder is no project.
  if (`${homeFolder()}/`.startsWith(folder.replace(/\/?$/, '/'))) return;
  // The reaper is a program of its own, which a run that passes need not load.
  const reaper = attempt(() => require(`${__dirname}/reap.js`) as typeof import('../programs/reap'));
  const holders = (await reaper?.findPortHolders(folder).catch(() => [])) ?? [];
  if (holders.length > 0) tell(portMessage(holders));
}

export async function run(command: string[], flags: RunFlags): Promise<void> {
  try {
    if (command.length === 0) throw new GuardError('run needs a command, as in `test-orphan-guard run -- npm test`');
    if (isNodeTooOld()) {
      say(`running this unguarded, because the guard ${NEEDS_NODE}`);
      return runBare(command);
    }
    const plan: RunPlan = await planRun(
      command,
      { ...flags, env: commandEnvironment(), onWarning: warn },
      {
        nameOf: flagOf,
        isWrapper: true,
        forAgent: flags.agentLimits,
        purpose: flags.purpose,
        listsLeaks: !flags.quiet,
        onWait: (queue) => say(describeWait(queue)),
        onQuiet: flags.quiet ? undefined : (stuck, when) => tell(quietMessage(plan, stuck, when)),
      },
    );
    const result = await runGuarded(plan);
    messagesOf(plan, result, flags).forEach(tell);
    if (result.endedBy === 'command' && result.code && !flags.quiet) await tellOfPortHolders(plan);
    tellGitHub(plan, result);
    exitAs(exitOf(result));
  } catch (error) {
    sayError(error);
    exitAs(error instanceof LaunchError ? error.exitCode : OWN_ERROR);
  }
}
