import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { KEEP_VARIABLE } from '../processes/variables';
import { stateFolder } from '../state/paths';
import type { RunScope } from './members';

export const ORDERS_VARIABLE = 'TEST_ORPHAN_GUARD_SWEEP';

/** All that the sweeper needs in order to finish a run whose guard has died. */
export interface Orders extends RunScope {
  graceMs: number;
}

// The subshell is the watchdog: orphaned at once, in its own session, and waiting on a pipe from the guard. Its
// starter then tries the rlimit mark on itself, which saves a process of its own for that test.
const SCRIPT = `(
  trap '' HUP INT TERM
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; ${ORDERS_VARIABLE}=$line; done
  exec "$1" "$2" 3<&-
) &
shift 2
[ $# -gt 0 ] && exec "$@" 3<&-`;

export interface Watchdog {
  started: boolean;
  /** Whether the trial command succeeded. It resolves once a kill of the guard's tree can no longer reach the watchdog. */
  trial: Promise<boolean>;
  update(orders: Orders): void;
  dismiss(): void;
}

export function startWatchdog(orders: Orders, trial: string[]): Watchdog {
  const { NODE_OPTIONS: _, ...environment } = process.env;
  const starter = spawn(
    '/bin/sh',
    ['-c', SCRIPT, 'test-orphan-guard-watchdog', process.execPath, join(__dirname, 'sweeper.js'), ...trial],
    {
      cwd: '/',
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
      // The guard of an outer run must leave it to do its work.
      env: {
        ...environment,
        GUARD_STATE_DIR: stateFolder(),
        [KEEP_VARIABLE]: '1',
        [ORDERS_VARIABLE]: JSON.stringify(orders),
      },
    },
  );
  const pipe = starter.stdio?.[3] as Socket | undefined;
  // Reading is what closes our end once the watchdog has gone.
  pipe?.on('error', () => {}).unref();
  return {
    started: starter.pid !== undefined,
    trial: new Promise((resolve) =>
      starter.on('exit', (code) => resolve(code === 0)).on('error', () => resolve(false)),
    ),
    update: (newer) => pipe?.write(`${JSON.stringify(newer)}\n`),
    dismiss: () => pipe?.write('done\n'),
  };
}
