import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { ProcessId } from '../../platform/types';
import type { PrivateTmp } from '../../runs/private-tmp';
import { endOf, startHelper } from '../../terminate/helper';
import { signalUnchecked } from '../../terminate/signal';
import type { RunScope } from '../members/members';
import type { RunPlan } from '../plan';

export const ORDERS_VARIABLE = 'TEST_ORPHAN_GUARD_SWEEP';

/** All that the sweeper needs in order to finish a run whose guard has died. */
export interface Orders extends RunScope {
  graceMs: number;
  command?: ProcessId;
  /** It has an entry, by which a later reap can end what the sweeper could not see. */
  isRegistered?: boolean;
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
// Under bash 3.2, `command exec` would make the later `exit` loop for ever.
const SCRIPT = `( (
  exec <"$3"
  trap '' HUP INT TERM
  while IFS= read -r line <&3; do [ "$line" = done ] && exit; ${ORDERS_VARIABLE}=$line; done
  exec "$2" -e 'eval(require("fs").readFileSync(0, "utf8"))' "$3" "$1" 3<&-
) & ) || kill -9 $$
shift 3
[ $# -gt 0 ] && exec "$@" 3<&-`;

/** A shell reads byte by byte. One that has read this much is replaced, long before its limit on CPU time. */
const MOST_BYTES_READ = 2 ** 20;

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

function spawnShell(orders: Orders, sweeper: string, trial: string[]): ChildProcess {
  const { NODE_OPTIONS: _, ...environment } = process.env;
  const shell = startHelper({
    name: 'watchdog',
    script: SCRIPT,
    args: [process.execPath, sweeper, ...trial],
    // The sweeper may be at work for the whole grace period.
    moreCpuSeconds: orders.graceMs / 1000,
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    env: { ...environment, [ORDERS_VARIABLE]: JSON.stringify(orders) },
  });
  // Reading is what closes our end once the watchdog has gone.
  pipeOf(shell)
    ?.on('error', () => {})
    .unref();
  return shell;
}

const pipeOf = (shell: ChildProcess): Socket | undefined => shell.stdio?.[3] as Socket | undefined;

/** The signal does not rest on the shell's good behaviour. While its pipe is open, the group's number is still its own. */
function dismissShell(shell: ChildProcess): void {
  const pipe = pipeOf(shell);
  if (!pipe?.writable) return;
  pipe.write('done\n');
  signalUnchecked({ group: shell.pid }, 'SIGKILL');
}

export function startWatchdog(
  first: Orders,
  trial: string[],
  sweeper: string = join(__dirname, 'sweeper.js'),
): Watchdog {
  let orders = first;
  let shell = spawnShell(orders, sweeper, trial);
  let isDismissed = false;
  const replaceShell = (command: string[]): void => {
    const old = shell;
    shell = spawnShell(orders, sweeper, command);
    dismissShell(old);
  };
  const finishTrial = async (): Promise<boolean> => {
    await endOf(shell);
    // Somebody is killing the guard's tree, and may have killed the watchdog too. A new one is not on their list.
    if (shell.signalCode && !isDismissed) {
      replaceShell(trial);
      await endOf(shell);
    }
    return shell.exitCode === 0;
  };
  return {
    started: shell.pid !== undefined,
    trial: finishTrial(),
    tell: (news) => {
      orders = { ...orders, ...news };
      const isWornOut = (pipeOf(shell)?.bytesWritten ?? 0) > MOST_BYTES_READ;
      if (isWornOut && existsSync(sweeper)) replaceShell([]);
      else pipeOf(shell)?.write(`${JSON.stringify(orders)}\n`);
    },
    takeOver: () => pipeOf(shell)?.end(),
    dismiss: () => {
      isDismissed = true;
      dismissShell(shell);
    },
  };
}
