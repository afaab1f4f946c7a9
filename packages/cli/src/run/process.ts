// This process stands between a command and its caller, and neither is to notice.

import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { attempt } from '@test-orphan-guard/core/errors';
import { signalSelf } from '@test-orphan-guard/core/guard';
import { beforeVolta } from './volta';

/** The guard's own dump would replace the command's. */
const DUMPS_CORE = /^SIG(QUIT|ILL|TRAP|ABRT|IOT|EMT|BUS|FPE|SEGV|XCPU|XFSZ|SYS)$/;

/** The shell integration moves NODE_OPTIONS aside, so that they apply to the command and not to the guard. */
export function commandEnvironment(): NodeJS.ProcessEnv {
  const { TEST_ORPHAN_GUARD_NODE_OPTIONS: moved, ...environment } = beforeVolta(process.env, process.argv[1] ?? '');
  return moved ? { ...environment, NODE_OPTIONS: moved } : environment;
}

export function exitAs(exit: number | NodeJS.Signals): never {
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
