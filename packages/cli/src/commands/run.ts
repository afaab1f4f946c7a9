import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { attempt, GuardError } from '@test-orphan-guard/core/errors';
import {
  type GuardOptions,
  LaunchError,
  planRun,
  type RunPlan,
  runGuarded,
  signalSelf,
  supportOldNode,
} from '@test-orphan-guard/core/guard';
import { flagOf, repositoryRoot } from '@test-orphan-guard/core/settings';
import { homeFolder } from '@test-orphan-guard/core/state';
import { say, sayError, warn } from '../output/say';
import { tellGitHub } from '../run/github';
import {
  describeWait,
  exitOf,
  type Message,
  messagesOf,
  type Presentation,
  portMessage,
  quietMessage,
} from '../run/outcome';

const OWN_ERROR = 125;
/** The guard's own dump would replace the command's. */
const DUMPS_CORE = /^SIG(QUIT|ILL|TRAP|ABRT|IOT|EMT|BUS|FPE|SEGV|XCPU|XFSZ|SYS)$/;

type RunFlags = GuardOptions & Presentation & { forAgent?: boolean; maySetUp?: boolean };

/** The shell integration moves NODE_OPTIONS aside, so that they apply to the command and not to the guard. */
function commandEnvironment(): NodeJS.ProcessEnv {
  const { TEST_ORPHAN_GUARD_NODE_OPTIONS: moved, ...environment } = process.env;
  return moved ? { ...environment, NODE_OPTIONS: moved } : environment;
}

function exitAs(exit: number | NodeJS.Signals): never {
  // As it exits, Node puts the terminal's modes back as it found them, which the command may have meant to change.
  for (const fd of [0, 1, 2]) attempt(() => closeSync(fd));
  // The variable is meant for the command. With stderr closed, Node cannot complain that there is nothing to write.
  if (process.env.NODE_V8_COVERAGE) (require('node:v8') as typeof import('node:v8')).stopCoverage();
  if (typeof exit === 'number') process.exit(exit);
  if (DUMPS_CORE.test(exit)) process.exit(128 + constants.signals[exit]);
  // Adding and removing a listener restores the default action of a signal that Node ignores or catches.
  attempt(() => process.on(exit, () => {}).removeAllListeners(exit));
  signalSelf(exit);
  process.exit(128 + constants.signals[exit]);
}

const tell = ([headline, ...lines]: Message): void => say(headline, lines);

/** The run's own result stands, whatever becomes of this. */
async function tellOfPortHolders({ cwd }: RunPlan): Promise<void> {
  const folder = repositoryRoot(cwd) ?? cwd;
  // The home folder is no project.
  if (`${homeFolder()}/`.startsWith(folder.replace(/\/?$/, '/'))) return;
  const { findPortHolders } = await import('@test-orphan-guard/core/reaper');
  const holders = await findPortHolders(folder).catch(() => []);
  if (holders.length > 0) tell(portMessage(holders));
}

export async function run(command: string[], flags: RunFlags): Promise<void> {
  supportOldNode();
  try {
    if (command.length === 0) throw new GuardError('run needs a command, as in `test-orphan-guard run -- npm test`');
    const plan: RunPlan = await planRun(
      command,
      { ...flags, env: commandEnvironment(), onWarning: warn },
      {
        nameOf: flagOf,
        isWrapper: true,
        forAgent: flags.forAgent,
        maySetUp: flags.maySetUp,
        listsLeaks: !flags.quiet,
        onWait: (queue) => say(describeWait(queue)),
        onQuiet: flags.quiet ? undefined : (stuck, occasion) => tell(quietMessage(plan, stuck, occasion)),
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
