import type { ChildProcess } from 'node:child_process';
import { attempt } from '../errors';
import type { GuardResult, Stuck } from '../runs/result';
import { StopRequests } from '../terminate/stop-requests';
import { isOff } from '../text/quantities';
import type { Registration } from './launch/registration';
import type { Watchdog } from './launch/watchdog';
import type { CallerWatch } from './limits/caller';
import { type Countdown, countDown } from './limits/clock';
import { waitsForPerson } from './limits/person';
import { QuietWatch } from './limits/quiet';
import { RestWatch } from './limits/rest';
import { type Sample, Sampler } from './limits/sampler';
import { explainTimeLimit } from './limits/stuck';
import type { Members } from './members/members';
import { RunSnapshot } from './members/snapshot';
import type { RunPlan } from './plan';
import { type SignalQueue, STOP_REQUESTS } from './signals/queue';
import { relayStopRequest, stopWithCommand } from './signals/relay';

export interface StartedRun {
  plan: RunPlan;
  child: ChildProcess;
  exited: Promise<unknown>;
  exitCode(): number | null;
  members: Members;
  /** By `now`. */
  startedAt: number;
  sharesGroup: boolean;
  /** Its memory limit, unless that had to be left to Node. */
  measuredLimitBytes?: number;
  watchdog: Watchdog;
  registration: Registration;
  /** Present if this process exists only for the command. */
  signals?: SignalQueue;
  caller?: CallerWatch;
  /** Its mark tells every member apart without the guard's help. */
  hasSureMark: boolean;
}

type Cause = GuardResult['endedBy'];

/** The watchdog's orders travel in one variable, whose size is limited. */
const MOST_SEEN = 1000;
const FAR_OVER_MEMORY = 4 / 3;
/** GitHub waits 7.5 s before its next signal. */
const CANCEL_LOOK_MS = 4000;
const TOO_FAST = 'it grew too fast to be asked; a higher --memory leaves more time';

/** Watches a started run until the first cause ends it. */
export class Supervisor {
  readonly requests = new StopRequests();
  readonly sampler: Sampler;
  /** Somebody asked the run to stop, though its command may have exited by itself after that. */
  wasSignalled = false;
  /** Its command ended on such a request, and did not handle it and go on. */
  wasStopped = false;
  /** Absent if nobody is to be told, or if the run around this one tells. */
  readonly quiet?: QuietWatch;
  /** What it was doing when its CI job was cancelled. */
  cancelled?: Stuck[];
  private cancelling?: Promise<unknown>;
  private readonly stops: (() => void)[] = [];
  private readonly rest: RestWatch;
  private idle?: Countdown;
  private toldWatchdog = '';
  private isOver = false;
  private endLooking: (reason: string) => void = () => {};
  private end: (cause: Cause) => void = () => {};

  constructor(private readonly run: StartedRun) {
    this.sampler = new Sampler(run.members, run.measuredLimitBytes);
    this.rest = new RestWatch(run.plan.command, run.members);
    if (run.plan.onQuiet && !run.registration.entry.isNested)
      this.quiet = new QuietWatch(run.plan, run.members, this.sampler.activity, run.sharesGroup);
  }

  async untilEnd(): Promise<Cause> {
    try {
      const cause = await this.watch();
      await this.run.signals?.settled();
      await this.cancelling;
      this.wasStopped ||= this.wasSignalled && this.run.child.signalCode !== null;
      return cause;
    } finally {
      this.isOver = true;
      for (const stop of this.stops) stop();
    }
  }

  /** For a look at a run that has reached a limit. It is cut short by a signal, or once the run is far over its memory. */
  async whileLooking<T>(look: (stop: AbortSignal) => Promise<T>): Promise<T> {
    const { measuredLimitBytes = Infinity, plan } = this.run;
    const controller = new AbortController();
    this.endLooking = (reason) => controller.abort(reason);
    const checkMemory = (): void => {
      this.report();
      if (this.sampler.memory.bytes > measuredLimitBytes * FAR_OVER_MEMORY) this.endLooking(TOO_FAST);
    };
    checkMemory();
    const stopSampling = this.sampler.start(checkMemory, plan.warn);
    return look(controller.signal).finally(stopSampling);
  }

  private watch(): Promise<Cause> {
    const { plan, members, child, exited, signals } = this.run;
    const cause = new Promise<Cause>((resolve) => {
      this.end = resolve;
    });
    members.commandPid = child.pid;
    void exited.then(() => {
      members.commandPid = undefined;
      this.end('command');
    });
    if (signals) this.passOn(signals);
    this.stops.push(this.sampler.start((sample) => this.afterSample(sample), plan.warn));
    if (plan.timeout) this.stops.push(countDown(plan.timeout, () => this.end('timeout')).stop);
    if (plan.idleTimeout) this.watchIdleness(plan.idleTimeout);
    const abort = (): void => this.end('abort');
    plan.abort?.addEventListener('abort', abort);
    this.stops.push(() => plan.abort?.removeEventListener('abort', abort));
    if (plan.abort?.aborted) abort();
    return cause;
  }

  private passOn(signals: SignalQueue): void {
    const { child, plan, registration } = this.run;
    const isInCi = !isOff(process.env.CI || 'off') && process.env.CI !== '0' && !registration.entry.isNested;
    signals.deliverTo((signal, delivered) => {
      if (!STOP_REQUESTS.includes(signal)) return void (delivered || child.kill(signal));
      const isCancel = isInCi && !delivered && !this.wasSignalled && !this.isOver && /INT|TERM/.test(signal);
      this.wasSignalled = true;
      this.endLooking('the run was told to stop');
      if (signal === 'SIGINT') this.quiet?.noteInterrupt();
      const relay = (): void => this.relay(signal, delivered, signals.sharesGroup);
      if (isCancel && plan.why !== false) this.cancelling = this.explainCancel().catch(() => {});
      if (this.cancelling) this.cancelling = this.cancelling.then(relay);
      else relay();
    });
  }

  /** Nobody can ask `why` in CI, and the job is about to be killed. */
  private async explainCancel(): Promise<void> {
    const { plan, members } = this.run;
    const timer = setTimeout(() => this.endLooking('there was no time left'), CANCEL_LOOK_MS);
    const watched = { plan, members, snapshot: new RunSnapshot(members, plan), activity: this.sampler.activity };
    this.cancelled = (await this.whileLooking((stop) => explainTimeLimit(watched, stop))).stuck;
    clearTimeout(timer);
    if (this.cancelled.length > 0) plan.onQuiet?.(this.cancelled, 'cancel');
  }

  private relay(signal: NodeJS.Signals, delivered: boolean, sharesGroup: boolean): void {
    const { child, plan, members } = this.run;
    // The sweep sends each process its one signal.
    if (!delivered && (this.isOver || !members.commandPid)) return;
    relayStopRequest({ child, members, requests: this.requests, graceMs: plan.grace, sharesGroup }, signal, delivered);
    // A command may handle Ctrl-C and go on. After SIGTERM or a closed terminal it has its grace period.
    const isFinal = signal === 'SIGTERM' || (signal === 'SIGHUP' && sharesGroup);
    this.wasStopped ||= isFinal && !this.isOver;
    if (isFinal && !this.isOver) this.stops.push(countDown(plan.grace, () => this.end('signal')).stop);
  }

  /** The last word is a fresh sample's, so a run whose processes cannot be read is never taken for idle. */
  private watchIdleness(limitMs: number): void {
    const { plan, members } = this.run;
    const mayWait = plan.origins.idleTimeout?.by !== 'caller';
    let waits = false;
    const idle = countDown(limitMs, () => {
      const isIdle = attempt(() => this.sampler.sample().hasWorked) === false;
      // Its person may have left only just now.
      const hasWaited = waits;
      waits = mayWait && waitsForPerson(plan.command, members.all);
      if (isIdle && !waits && !hasWaited) this.end('idle-timeout');
      else idle.restart();
    });
    this.idle = idle;
    this.stops.push(idle.stop);
  }

  private afterSample({ isOverMemory, hasWorked }: Sample): void {
    const { members, signals, caller } = this.run;
    if (hasWorked) this.idle?.restart();
    if (isOverMemory) {
      this.end('memory');
      return;
    }
    this.rest.afterSample(hasWorked);
    this.report();
    this.tellWatchdog();
    this.quiet?.afterSample(hasWorked);
    if (signals?.sharesGroup) stopWithCommand(members);
    if (caller?.isLost()) this.end('lost-caller');
  }

  private report(): void {
    const { counted, mark } = this.run.members;
    this.run.registration.report({
      memoryBytes: this.sampler.memory.bytes,
      processes: counted.length,
      mark,
      isResting: this.rest.isResting,
    });
  }

  /** Some members are known by ancestry alone, and the watchdog has to know them too. */
  private tellWatchdog(): void {
    const { members, watchdog, hasSureMark } = this.run;
    if (hasSureMark) return;
    const seen = members.unspared.slice(0, MOST_SEEN).map(({ entry: { pid, start } }) => ({ pid, start }));
    const news = JSON.stringify([seen, members.mark, members.group]);
    if (news !== this.toldWatchdog) watchdog.tell({ seen, mark: members.mark, group: members.group });
    this.toldWatchdog = news;
  }
}
