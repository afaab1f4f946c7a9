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
  orders=
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; orders=$line; done
  [ -n "$orders" ] && ${ORDERS_VARIABLE}=$orders exec "$1" "$2" 3<&-
) &
shift 2
[ $# -gt 0 ] && exec "$@" 3<&-`;

export interface Watchdog {
  started: boolean;
  /** Whether the trial command succeeded. */
  trialPassed: boolean;
  update(orders: Orders): void;
  dismiss(): void;
}

/** Resolves once the watchdog is out of the guard's tree, where a kill of that tree cannot reach it. */
export async function startWatchdog(trial: string[]): Promise<Watchdog> {
  const { NODE_OPTIONS: _, ...environment } = process.env;
  const starter = spawn(
    '/bin/sh',
    ['-c', SCRIPT, 'test-orphan-guard-watchdog', process.execPath, join(__dirname, 'sweeper.js'), ...trial],
    {
      cwd: '/',
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
      // The guard of an outer run must leave it to do its work.
      env: { ...environment, GUARD_STATE_DIR: stateFolder(), [KEEP_VARIABLE]: '1' },
    },
  );
  const pipe = starter.stdio?.[3] as Socket | undefined;
  pipe?.on('error', () => {}).unref();
  const code = await new Promise((resolve) => starter.on('exit', resolve).on('error', resolve));
  return {
    started: starter.pid !== undefined,
    trialPassed: code === 0,
    update: (orders) => pipe?.write(`${JSON.stringify(orders)}\n`),
    dismiss: () => pipe?.end('done\n'),
  };
}
