import { type ChildProcess, spawn } from 'node:child_process';
import { attempt, codeOf, messageOf } from '../errors';
import { systemSource } from '../processes/source';
import { keyOf } from '../processes/tree';
import type { ProcessSource } from '../processes/types';
import { runIdsOf } from '../processes/variables';
import { appendLog } from '../state/log';
import { Ledger } from '../terminate/ledger';
import { watchCaller } from './caller';
import { findInherited, handOver, stdioFor } from './descriptors';
import { checkRunnable, environmentFor, LaunchError, rlimitPrefix } from './launch';
import { afterRunningFor, measure, memoryCheck, track } from './limits';
import { Members } from './members';
import { register, unregister } from './registry';
import { Relay } from './relay';
import type { GuardResult, Leak, Usage } from './result';
import { createRunId } from './run-id';
import { leakRecords, loadKeepList, settle, sweep } from './sweep';
import { sweepBlind } from './sweep-blind';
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

interface Cause {
  endedBy: GuardResult['endedBy'];
  usage?: Usage;
}

/** A run that is over its memory goes on growing while it tears down. */
const LONGEST_MEMORY_GRACE_MS = 500;
/** The watchdog's orders travel in one variable, whose size is limited. */
const MOST_SEEN = 1000;

const REASONS: Record<Cause['endedBy'], string> = {
  command: 'it outlived its run',
  signal: 'its run was told to stop',
  timeout: 'its run passed its time limit',
  memory: 'its run passed its memory limit',
  'lost-caller': 'the caller of its run had gone',
};

/** One guarded run, from its start until nothing of it is left. */
class Run {
  private readonly ledger = new Ledger();
  private readonly stops: (() => void)[] = [];
  private readonly members: Members;
  private end: (cause: Cause) => void = () => {};
  private readonly cause = new Promise<Cause>((resolve) => {
    this.end = resolve;
  });
  private stateIsWritable = true;

  constructor(
    private readonly plan: RunPlan,
    private readonly source: ProcessSource,
    private readonly orders: Orders,
    private readonly watchdog: Watchdog,
    private readonly child: ChildProcess,
  ) {
    this.members = new Members(source, orders);
    this.members.commandPid = child.pid;
    child.on('exit', () => {
      this.members.commandPid = undefined;
      this.end({ endedBy: 'command' });
    });
  }

  relayFrom(relay: Relay, hadTerminal: boolean, firstParent: number): void {
    const { child, members, ledger, plan } = this;
    const onStopRequest = (signal: NodeJS.Signals): void => {
      // A command may handle Ctrl-C and go on. After SIGTERM or a closed terminal it has its grace period.
      if (signal !== 'SIGTERM' && !(signal === 'SIGHUP' && hadTerminal)) return;
      this.stops.push(afterRunningFor(plan.graceMs, () => this.end({ endedBy: 'signal' })));
    };
    relay.aim({ child, members, ledger, graceMs: plan.graceMs, onStopRequest });
    this.stops.push(watchCaller(this.source, firstParent, () => this.end({ endedBy: 'lost-caller' })));
  }

  enrol(): void {
    const { source, orders, plan } = this;
    const self = attempt(() => source.read([process.pid])[0]);
    orders.guard.start = self?.start ?? 0;
    this.watchdog.update(orders);
    if (!self) return;
    try {
      const outer = runIdsOf(source.marks([self]).get(self.pid));
      const cwd = plan.cwd ?? attempt(() => process.cwd());
      const hasMemoryLimit = plan.memoryBytes !== undefined;
      register({ id: orders.id, guard: orders.guard, ...source.place(), outer, cwd, hasMemoryLimit });
    } catch (error) {
      this.stateIsWritable = false;
      plan.warn(`cannot write to the state folder (GUARD_STATE_DIR): ${messageOf(error)}`);
    }
  }

  watch(hasRlimitMark: boolean): void {
    const { members, plan } = this;
    const overLimit = plan.memoryBytes ? memoryCheck(members, plan.memoryBytes) : undefined;
    let told = '';
    const afterPoll = (): void => {
      const usage = overLimit?.();
      if (usage) this.end({ endedBy: 'memory', usage });
      if (hasRlimitMark) return;
      // Without that mark some members are known by ancestry alone, and the watchdog has to know them too.
      const seen = members.all
        .filter(({ spared }) => !spared)
        .slice(0, MOST_SEEN)
        .map(({ entry }) => ({ pid: entry.pid, start: entry.start }));
      if (told !== seen.map(keyOf).join()) this.watchdog.update({ ...this.orders, seen });
      told = seen.map(keyOf).join();
    };
    this.stops.push(track(members, overLimit !== undefined, afterPoll));
    if (plan.timeoutMs === undefined) return;
    const expire = (): void =>
      this.end({ endedBy: 'timeout', usage: attempt(() => members.look() && measure(members)) });
    this.stops.push(afterRunningFor(plan.timeoutMs, expire));
  }

  async finish(relay: Relay | undefined): Promise<GuardResult> {
    const { child, plan } = this;
    const exited = new Promise((resolve) => child.once('exit', resolve));
    this.members.keep = await loadKeepList(plan.warn);
    const cause = await this.cause;
    await relay?.settled();
    for (const stop of this.stops) stop();
    const leaks = await this.sweep(cause);
    if (!leaks.some(({ pid, ended }) => pid === child.pid && !ended)) await exited;
    const warning = appendLog(
      leakRecords(leaks, 'run', cause.endedBy === 'command' ? 'leak' : cause.endedBy, REASONS[cause.endedBy]),
    );
    if (warning && this.stateIsWritable) plan.warn(warning);
    this.ledger.close();
    return { code: child.exitCode, signal: child.signalCode, ...cause, leaks };
  }

  private async sweep({ endedBy }: Cause): Promise<Leak[]> {
    const graceMs = Math.min(this.plan.graceMs, endedBy === 'memory' ? LONGEST_MEMORY_GRACE_MS : Infinity);
    try {
      if (endedBy === 'command' && (await settle(this.members))) return [];
      return await sweep(this.members, graceMs, this.ledger);
    } catch (error) {
      const ownsGroup = this.orders.group !== undefined;
      this.plan.warn(`${messageOf(error)}; only the command${ownsGroup ? "'s process group" : ''} was cleaned up`);
      await sweepBlind(this.child, ownsGroup, graceMs);
      return [];
    }
  }
}

async function failureOf(child: ChildProcess, name: string): Promise<LaunchError> {
  const error = await new Promise((resolve) => child.on('error', resolve));
  return new LaunchError(`${name}: cannot be run: ${messageOf(error)}`, codeOf(error) === 'ENOENT' ? 127 : 126);
}

/** Runs a command so that no process of it outlives the run. */
export async function runGuarded(plan: RunPlan, source: ProcessSource = systemSource()): Promise<GuardResult> {
  const firstParent = process.ppid;
  const inherited = plan.standsIn ? findInherited() : undefined;
  const name = plan.command[0] ?? '';
  checkRunnable(name, plan.environment.PATH, plan.cwd);

  const id = createRunId();
  const prefix = rlimitPrefix(id);
  const watchdog = await startWatchdog(prefix);
  if (!watchdog.started) plan.warn('cannot start /bin/sh, so nothing will clean up if the guard itself is killed');
  const orders: Orders = {
    id,
    guard: { pid: process.pid, start: 0 },
    bookmark: source.bookmark(),
    graceMs: plan.graceMs,
  };
  watchdog.update(orders);

  // In the terminal's group, Ctrl-C, Ctrl-Z, resizes and /dev/tty just work. Elsewhere the command gets its own.
  const underNohup = plan.standsIn && isUnderNohup();
  const sharesGroup = !underNohup && hasTerminal();
  const relay = plan.standsIn ? new Relay(sharesGroup, underNohup) : undefined;
  try {
    const [file = '', ...args] = watchdog.trialPassed ? [...prefix, '--', ...plan.command] : plan.command;
    const child = spawn(file, args, {
      cwd: plan.cwd,
      env: environmentFor(plan.environment, id, plan.memoryBytes),
      stdio: inherited ? stdioFor(inherited) : 'inherit',
      detached: !sharesGroup,
    });
    if (child.pid === undefined) throw await failureOf(child, name);
    child.on('error', () => {});
    if (!sharesGroup) orders.group = child.pid;
    // Some containers show a made-up last pid. The command's own pid tells.
    const lastPids = [orders.bookmark?.lastPid ?? Infinity, source.bookmark()?.lastPid ?? 0] as const;
    if (!(lastPids[0] < child.pid && child.pid <= lastPids[1])) orders.bookmark = undefined;

    const run = new Run(plan, source, orders, watchdog, child);
    if (relay) run.relayFrom(relay, sharesGroup, firstParent);
    if (inherited) handOver(child, inherited);
    run.enrol();
    run.watch(watchdog.trialPassed);
    return await run.finish(relay);
  } finally {
    unregister(id);
    watchdog.dismiss();
    relay?.close();
  }
}
