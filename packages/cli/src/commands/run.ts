import { closeSync } from 'node:fs';
import { attempt, messageOf } from '@test-orphan-guard/core/errors';
import { LaunchError, runGuarded, signalSelf } from '@test-orphan-guard/core/guard';
import { say } from '../output/say';
import { exitOf, reportOf } from '../run/outcome';
import { type RunFlags, toRequest } from '../run/request';

const OWN_ERROR = 125;

/** The shell integration moves NODE_OPTIONS aside, so that they apply to the command and not to the guard. */
function commandEnvironment(): NodeJS.ProcessEnv {
  const { TEST_ORPHAN_GUARD_NODE_OPTIONS: moved, ...environment } = process.env;
  return moved ? { ...environment, NODE_OPTIONS: moved } : environment;
}

function exitAs(exit: number | NodeJS.Signals): never {
  // As it exits, Node puts the terminal's modes back as it found them, which the command may have meant to change.
  for (const fd of [0, 1, 2]) attempt(() => closeSync(fd));
  if (typeof exit === 'number') process.exit(exit);
  // Adding and removing a listener restores the default action of a signal that Node ignores or catches.
  attempt(() => process.on(exit, () => {}).removeAllListeners(exit));
  signalSelf(exit);
  process.exit(128 + (require('node:os') as typeof import('node:os')).constants.signals[exit]);
}

export async function run(command: string[], flags: RunFlags): Promise<void> {
  try {
    const request = toRequest(command, flags);
    const result = await runGuarded({
      ...request,
      environment: commandEnvironment(),
      standsIn: true,
      warn: (message) => say(`warning: ${message}`),
    });
    const [headline, ...lines] = reportOf(request, result);
    if (headline) say(headline, lines);
    exitAs(exitOf(request, result));
  } catch (error) {
    say(messageOf(error));
    exitAs(error instanceof LaunchError ? error.exitCode : OWN_ERROR);
  }
}
