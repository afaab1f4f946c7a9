import { parseProgram } from '../catalog/program';
import { onlyTestFileOf } from '../catalog/test-files';
import { attempt, messageOf } from '../errors';
import { currentPlatform } from '../platform/current';
import type { Platform } from '../platform/types';
import { appendLog } from '../state/log';
import { signalChild } from '../terminate/signal';
import { StopRequests } from '../terminate/stop-requests';
import { escapeControls } from '../text/redact';
import { watchCaller } from './caller';
import { type Inbox, STOP_REQUESTS } from './inbox';
import { afterRunningFor, measure, memoryCheck, track } from './limits';
import { Members } from './members';
import { relayStopRequest, stopWithCommand } from './relay';
import type { GuardResult, Leak, Usage } from './result';
import type { StartedRun } from './run';
import { leakRecords, loadKeepList, settle, sweep, unspared } from './sweep';
import { sweepBlind } from './sweep-blind';

export { currentPlatform };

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

/** Watches a started run until the first cause ends it, and then sweeps. */
class Supervisor {
  private readonly requests = new StopRequests();
  private readonly stops: (() => void)[] = [];
  private readonly members: Members;
  private isSweeping = false;
  private end: (cause: Cause) => void = () => {};
  private readonly cause = new Promise<Cause>((resolve) => {
    this.end = resolve;
  });

  constructor(
    private readonly run: StartedRun,
    source: Platform,
  ) {
    this.members = new Members(source, run.orders);
    this.members.commandPid = run.child.pid;
    void run.exited.then(() => {
      this.members.commandPid = undefined;
      this.end({ endedBy: 'command' });
    });
  }

  async finish(): Promise<GuardResult> {
    const { child, plan, inbox, exited, isRegistered } = this.run;
    this.members.keep = await loadKeepList(plan.warn);
    if (inbox) this.standIn(inbox);
    this.watch();
    const cause = await this.cause;
    await inbox?.settled();
    this.isSweeping = true;
    for (const stop of this.stops) stop();

    const onlyFile = onlyTestFileOf(parseProgram(plan.command));
    const leaks = (await this.sweep(cause)).map((leak) => ({
      ...leak,
      testFile: leak.testFile ?? (onlyFile && escapeControls(onlyFile)),
    }));
    if (!leaks.some(({ pid, ended }) => pid === child.pid && !ended)) await exited;
    const rule = cause.endedBy === 'command' ? 'leak' : cause.endedBy;
    const warning = appendLog(leakRecords(leaks, 'run', rule, REASONS[cause.endedBy]));
    // A state folder that cannot be written has had its one warning.
    if (warning && isRegistered) plan.warn(warning);
    this.requests.close();
    return { code: child.exitCode, signal: child.signalCode, ...cause, leaks };
  }

  private standIn(inbox: Inbox): void {
    const { members, requests } = this;
    const { child, plan, firstParent } = this.run;
    const { sharesGroup } = inbox;
    inbox.deliverTo((signal, delivered) => {
      if (!STOP_REQUESTS.includes(signal)) {
        if (!delivered) signalChild(child, signal);
        return;
      }
      // The sweep sends each process its one signal.
      if (!delivered && (this.isSweeping || !members.commandPid)) return;
      relayStopRequest({ child, members, requests, graceMs: plan.graceMs, sharesGroup }, signal, delivered);
      // A command may handle Ctrl-C and go on. After SIGTERM or a closed terminal it has its grace period.
      const isFinal = signal === 'SIGTERM' || (signal === 'SIGHUP' && sharesGroup);
      if (isFinal && !this.isSweeping)
        this.stops.push(afterRunningFor(plan.graceMs, () => this.end({ endedBy: 'signal' })));
    });
    if (sharesGroup) this.stops.push(stopWithCommand(members));
    this.stops.push(watchCaller(members.source, firstParent, () => this.end({ endedBy: 'lost-caller' })));
  }

  private watch(): void {
    const { members } = this;
    const { plan, watchdog, orders, hasRlimitMark } = this.run;
    const overLimit = plan.memoryBytes ? memoryCheck(members, plan.memoryBytes) : undefined;
    let told = '';
    const afterPoll = (): void => {
      const usage = overLimit?.();
      if (usage) this.end({ endedBy: 'memory', usage });
      if (hasRlimitMark) return;
      // Without the rlimit mark some members are known by ancestry alone, and the watchdog has to know them too.
      const seen = unspared(members.all).map(({ entry: { pid, start } }) => ({ pid, start }));
      if (told !== JSON.stringify(seen)) watchdog.update({ ...orders, seen: seen.slice(0, MOST_SEEN) });
      told = JSON.stringify(seen);
    };
    this.stops.push(track(members, overLimit !== undefined, afterPoll));
    if (plan.timeoutMs === undefined) return;
    const expire = (): void => {
      attempt(() => members.look());
      this.end({ endedBy: 'timeout', usage: measure(members) });
    };
    this.stops.push(afterRunningFor(plan.timeoutMs, expire));
  }

  private async sweep({ endedBy }: Cause): Promise<Leak[]> {
    const { plan, child, orders } = this.run;
    const graceMs = Math.min(plan.graceMs, endedBy === 'memory' ? LONGEST_MEMORY_GRACE_MS : Infinity);
    try {
      if (endedBy === 'command' && (await settle(this.members))) return [];
      return await sweep(this.members, graceMs, this.requests);
    } catch (error) {
      const ownsGroup = orders.group !== undefined;
      plan.warn(`${messageOf(error)}; only the command${ownsGroup ? "'s process group" : ''} was cleaned up`);
      await sweepBlind(child, ownsGroup, graceMs);
      return [];
    }
  }
}

export const supervise = (run: StartedRun, source: Platform = currentPlatform()): Promise<GuardResult> =>
  new Supervisor(run, source).finish();
