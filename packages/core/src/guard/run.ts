import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { attempt, codeOf, messageOf } from '../errors';
import { linuxTable } from '../platform/linux/table';
import type { Platform, TableReader } from '../platform/types';
import { describeRun, register, unregister } from '../runs/registry';
import { createRunId } from '../runs/run-id';
import { configPath } from '../state/paths';
import { findInherited, handOver, stdioFor } from './descriptors';
import { Inbox } from './inbox';
import { checkRunnable, environmentFor, LaunchError, rlimitPrefix } from './launch';
import type { GuardResult } from './result';
import { hasTerminal, isUnderNohup } from './terminal';
import { type Orders, startWatchdog, type Watchdog } from './watchdog';

export interface RunPlan {
  command: string[];
  graceMs: number;
  memoryBytes?: number;
  timeoutMs?: number;
  cwd?: string;
  environment: NodeJS.ProcessEnv;
  /** This process exists only for the command: it passes on signals and descriptors, and watches its own caller. */
  standsIn: boolean;
  warn(message: string): void;
}

export interface StartedRun {
  plan: RunPlan;
  child: ChildProcess;
  exited: Promise<unknown>;
  orders: Orders;
  watchdog: Watchdog;
  /** The guard's signals, if it stands in for the command. */
  inbox?: Inbox;
  firstParent: number;
  hasRlimitMark: boolean;
  isRegistered: boolean;
}

/** Supervision is loaded once the command has had this long to start, so that the loading does not delay it. */
const HEAD_START_MS = 15;

async function failureOf(child: ChildProcess, name: string): Promise<LaunchError> {
  const error = await new Promise((resolve) => child.on('error', resolve));
  return new LaunchError(`${name}: cannot be run: ${messageOf(error)}`, codeOf(error) === 'ENOENT' ? 127 : 126);
}

/** Whether the run is over already: the command has ended, and nothing on the machine was born after it. */
async function endsAtOnce({ child, exited, orders, inbox }: StartedRun, table: TableReader): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const headStart = new Promise((resolve) => {
    timer = setTimeout(resolve, HEAD_START_MS);
  });
  await Promise.race([exited, headStart]);
  clearTimeout(timer);
  const ours = inbox?.witnessPid === undefined ? 0 : 1;
  const isAlone = orders.pidCounter !== undefined && table.pidCounter()?.lastPid === (child.pid ?? 0) + ours;
  // A config still has to be read, to warn if it is broken.
  return child.exitCode !== null && isAlone && !existsSync(configPath());
}

/** Runs a command so that no process of it outlives the run. */
export async function runGuarded(plan: RunPlan, givenSource?: Platform): Promise<GuardResult> {
  const firstParent = process.ppid;
  const inherited = plan.standsIn ? findInherited() : undefined;
  const source =
    givenSource ?? (process.platform === 'linux' ? undefined : (await import('./supervision')).currentPlatform());
  const table = source ?? linuxTable;
  const id = createRunId();
  const prefix = rlimitPrefix(id);
  const orders: Orders = { id, guard: { pid: process.pid, start: 0 }, graceMs: plan.graceMs };
  const watchdog = startWatchdog(orders, prefix);
  // In the terminal's group, Ctrl-C, Ctrl-Z, resizes and /dev/tty just work. Elsewhere the command gets its own.
  const underNohup = plan.standsIn && isUnderNohup();
  const sharesGroup = !underNohup && hasTerminal();
  const inbox = plan.standsIn ? new Inbox(sharesGroup, underNohup) : undefined;
  try {
    const name = plan.command[0] ?? '';
    checkRunnable(name, plan.environment.PATH, plan.cwd);
    const entry = attempt(() => describeRun(id, plan, table));
    orders.guard = entry?.guard ?? orders.guard;
    orders.pidCounter = table.pidCounter();
    watchdog.update(orders);
    const environment = environmentFor(plan.environment, id, plan.memoryBytes);
    if (!watchdog.started) plan.warn('cannot start /bin/sh, so nothing will clean up if the guard itself is killed');

    const hasRlimitMark = await watchdog.trial;
    // Before the command starts, so that a reap has its proof should the guard and its watchdog die together.
    const failure = entry && register(entry);
    if (failure) plan.warn(`cannot write to the state folder (GUARD_STATE_DIR): ${failure}`);
    const [file = '', ...args] = hasRlimitMark ? [...prefix, '--', ...plan.command] : plan.command;
    const stdio = inherited ? stdioFor(inherited) : 'inherit';
    const child = spawn(file, args, { cwd: plan.cwd, env: environment, stdio, detached: !sharesGroup });
    if (child.pid === undefined) throw await failureOf(child, name);
    const exited = new Promise((resolve) => child.on('exit', resolve).on('error', () => {}));
    inbox?.postWitness();
    if (inherited) handOver(child, inherited);
    if (!sharesGroup) orders.group = child.pid;
    // Some containers show a made-up last pid. The command's own pid tells.
    const isInOrder =
      (orders.pidCounter?.lastPid ?? Infinity) < child.pid && child.pid <= (table.pidCounter()?.lastPid ?? 0);
    if (!isInOrder) orders.pidCounter = undefined;
    watchdog.update(orders);

    const run = { plan, child, exited, orders, watchdog, inbox, firstParent, hasRlimitMark, isRegistered: !failure };
    if (await endsAtOnce(run, table)) return { code: child.exitCode, signal: null, endedBy: 'command', leaks: [] };
    return await (await import('./supervision')).supervise(run, source);
  } finally {
    unregister(id);
    watchdog.dismiss();
  }
}
