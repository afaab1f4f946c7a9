import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { KEEP_VARIABLE } from '../../catalog/variables';
import type { PrivateTmp } from '../../runs/private-tmp';
import { stateFolder } from '../../state/paths';
import type { RunScope } from '../members/members';
import type { RunPlan } from '../plan';
import { endOf } from '../signals/group-probe';

export const ORDERS_VARIABLE = 'TEST_ORPHAN_GUARD_SWEEP';

/** All that the sweeper needs in order to finish a run whose guard has died. */
export interface Orders extends RunScope {
  graceMs: number;
  /** The command's pid, for as long as the command runs. */
  commandPid?: number;
  privateTmp?: PrivateTmp;
}

/** The orders travel in one variable, and Linux allows that 128 KB. */
const KEEP_LIMIT_BYTES = 64 * 1024;

/** With a keep list that is too long to pass on, the sweeper ends no orphan, since any may be on that list. */
export function keepOrders({ keep, keepsOrphans, warn }: RunPlan): Pick<Orders, 'keep' | 'keepsOrphans'> {
  if (Buffer.byteLength(JSON.stringify(keep)) <= KEEP_LIMIT_BYTES) return { keep, keepsOrphans };
  warn(
    `the keep list is over its limit of ${KEEP_LIMIT_BYTES / 1024} KB, so if the guard itself is killed, leftovers of this run will stay`,
  );
  return { keep: [], keepsOrphans: true };
}

// The inner subshell is the watchdog: in its own session, and waiting on a pipe from the guard. The outer one exits at
// once, so that a kill of the guard's tree does not find it; if it is killed, the shell follows, to be started again.
// The shell then tries the rlimit mark on itself, which saves a process of its own for that test.
// The sweeper's file is opened at once and read only if it is needed, since `npm ci` may remove it meanwhile.
const SCRIPT = `( (
  exec <"$2"
  trap '' HUP INT TERM
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; ${ORDERS_VARIABLE}=$line; done
  exec "$1" -e 'eval(require("fs").readFileSync(0, "utf8"))' "$2" 3<&-
) & ) || kill -9 $$
shift 2
[ $# -gt 0 ] && exec "$@" 3<&-`;

export interface Watchdog {
  started: boolean;
  /** Whether the trial command succeeded. It resolves once a kill of the guard's tree can no longer reach the watchdog. */
  trial: Promise<boolean>;
  /** Adds to the watchdog's orders. */
  tell(news: Partial<Orders>): void;
  /** The run is clean, or never started. */
  dismiss(): void;
  /** The guard cannot finish the run, so the watchdog is to do that now. */
  takeOver(): void;
}

function spawnShell(orders: Orders, trial: string[]): ChildProcess {
  const { NODE_OPTIONS: _, ...environment } = process.env;
  const shell = spawn(
    '/bin/sh',
    ['-c', SCRIPT, 'test-orphan-guard-watchdog', process.execPath, join(__dirname, 'sweeper.js'), ...trial],
    {
      cwd: '/',
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
      // The keep variable stops the guard of an outer run from ending this watchdog.
      env: {
        ...environment,
        NODE_V8_COVERAGE: '',
        GUARD_STATE_DIR: stateFolder(),
        [KEEP_VARIABLE]: '1',
        [ORDERS_VARIABLE]: JSON.stringify(orders),
      },
    },
  );
  // Reading is what closes our end once the watchdog has gone.
  pipeOf(shell)
    ?.on('error', () => {})
    .unref();
  return shell;
}

const pipeOf = (shell: ChildProcess): Socket | undefined => shell.stdio?.[3] as Socket | undefined;

export function startWatchdog(first: Orders, trial: string[]): Watchdog {
  let orders = first;
  let shell = spawnShell(orders, trial);
  let isDismissed = false;
  const send = (line: string): unknown => pipeOf(shell)?.write(`${line}\n`);
  const finishTrial = async (): Promise<boolean> => {
    await endOf(shell);
    // Somebody is killing the guard's tree, and may have killed the watchdog too. A new one is not on their list.
    if (shell.signalCode && !isDismissed) {
      send('done');
      shell = spawnShell(orders, trial);
      await endOf(shell);
    }
    return shell.exitCode === 0;
  };
  return {
    started: shell.pid !== undefined,
    trial: finishTrial(),
    tell: (news) => {
      orders = { ...orders, ...news };
      send(JSON.stringify(orders));
    },
    takeOver: () => pipeOf(shell)?.end(),
    dismiss: () => {
      isDismissed = true;
      send('done');
    },
  };
}
