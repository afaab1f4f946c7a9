import { loadSourceMapLibrary, Tolerance } from '../diagnosis';
import type { Stuck } from '../runs/findings';
import type { Outcome } from '../runs/result';
import { StopRequests } from '../terminate/stop-requests';
import { CANCEL_PATIENCE_MS, cancelsJob } from './limits/cancel';
import { type Countdown, countDown } from './limits/clock';
import { Explainer, type Explanation } from './limits/explain';
import { watchIdleness } from './limits/idle';
import { waitsForPerson } from './limits/person';
import { RestWatch } from './limits/rest';
import { type Sample, Sampler } from './limits/sampler';
import { SpinWatch } from './limits/spins';
import { type StallListener, type StallReader, StallWatch } from './limits/stall';
import { Members } from './members/members';
import type { RunSnapshot } from './members/snapshot';
import { STOP_REQUESTS } from './signals/queue';
import { relayStopRequest, stopWithCommand } from './signals/relay';
import { nextStopState, RUNNING, type StopEvent } from './signals/stopping';
import type { StartedRun } from './start';

export type Cause = Outcome['endedBy'];

/** The watchdog's orders travel in one variable, whose size is limited. */
const MOST_SEEN = 1000;
const FAR_OVER_MEMORY = 4 / 3;
const TOO_FAST = 'it grew too fast to be asked; a higher --memory leaves more time';

/** Watches a started run until the first cause ends it. */
export class Supervisor {
  readonly members: Members;
  readonly sampler: Sampler;
  readonly requests = new StopRequests();
  readonly tolerance: Tolerance;
  /** What the run was doing when its CI job was cancelled. */
  stuckAtCancel?: Stuck[];
  private state = RUNNING;
  private explained?: Promise<void>;
  private inspection?: AbortController;
  readonly explainer: Explainer;
  /** Absent if nobody is to be told, or if the run around this one tells. */
  private readonly stalls?: StallWatch;
  private readonly spins: SpinWatch;
  private hasSpunTooLong = false;
  private readonly rest: RestWatch;
  private idle?: Countdown;
  /** Each stops one timer or listener. */
  private readonly stops: (() => void)[] = [];
  private toldWatchdog = '';
  private end: (cause: Cause) => void = () => {};

  constructor(
    readonly run: StartedRun,
    private readonly onStall: StallListener | undefined,
  ) {
    this.members = new Members(run.platform, run.scope);
    this.sampler = new Sampler(this.members, run.measuredLimitBytes);
    this.tolerance = new Tolerance(run.plan.warn);
    if (run.scope.journal) this.tolerance.run(loadSourceMapLibrary);
    this.rest = new RestWatch(run.plan.command, this.members);
    this.explainer = new Explainer(run.plan, this.members, this.sampler, this.tolerance);
    this.spins = new SpinWatch(run.platform, run.scope.journal, run.plan.command);
    if (!onStall || run.registration.entry.isNested) return;
    const reader: StallReader = {
      describe: (spins) => this.explainer.describe(spins),
      inspect: (spin) => this.explainer.inspectSpin(spin, this.beginInspection().signal),
      waitsForPerson: () => waitsForPerson(run.plan.command, this.members.all),
    };
    this.stalls = new StallWatch(run, reader, onStall);
  }

  get wasWatching(): boolean {
    return this.rest.hasWaitedForPerson;
  }

  get clues(): Outcome['clues'] {
    const isTestRun = this.members.nodeRunners.size > 0 && !this.wasWatching && !this.wasSignalled;
    const longestIdleMs = isTestRun ? this.stalls?.longestIdleMs : undefined;
    return { longestIdleMs, hasSpun: this.hasSpunTooLong, waitedFor: this.rest.waitsFor };
  }

  /** Somebody has asked the run to stop, though its command may have exited by itself after that. */
  get wasSignalled(): boolean {
    return this.state.phase !== 'running' && this.state.phase !== 'finished';
  }

  get wasStopped(): boolean {
    return this.state.phase === 'stopped';
  }

  async untilEnd(): Promise<Cause> {
    try {
      const cause = await this.watch();
      await this.run.signals?.settled();
      await this.explained;
      this.advance({ type: 'ended', bySignal: this.run.child.signalCode !== null });
      this.sampler.noteEnd();
      return cause;
    } finally {
      for (const stop of this.stops) stop();
    }
  }

  /** Call this once the run's processes have gone, so that nothing of theirs follows the guard's own words. */
  close(): void {
    this.requests.close();
    this.inspection?.abort('the run is over');
    this.stalls?.tellOfInterrupt();
  }

  /** Asks the run's processes what they are doing. That is cut short by a signal, or once the run is far over its memory limit. */
  async explain(limit: 'time' | 'memory', snapshot?: RunSnapshot): Promise<Explanation> {
    const { measuredLimitBytes = Infinity, plan } = this.run;
    const inspection = this.beginInspection();
    const checkMemory = (): void => {
      this.report();
      if (this.sampler.memory.bytes > measuredLimitBytes * FAR_OVER_MEMORY) inspection.abort(TOO_FAST);
    };
    checkMemory();
    const stopSampling = this.sampler.start(checkMemory, plan.warn);
    return this.explainer.atLimit(limit, inspection.signal, snapshot).finally(stopSampling);
  }

  private beginInspection(): AbortController {
    this.inspection?.abort('the run is being ended');
    this.inspection = new AbortController();
    return this.inspection;
  }

  private watch(): Promise<Cause> {
    const { plan, child, exited, signals } = this.run;
    const { members, sampler } = this;
    const cause = new Promise<Cause>((resolve) => {
      this.end = resolve;
    });
    members.commandPid = child.pid;
    void exited.then(() => {
      members.commandPid = undefined;
      this.end('command');
    });
    signals?.deliverTo((signal, delivered) => this.receive(signal, delivered));
    this.stops.push(sampler.start((sample) => this.afterSample(sample), plan.warn));
    if (plan.timeout) this.stops.push(countDown(plan.timeout, () => this.end('timeout')).stop);
    if (plan.idleTimeout)
      this.idle = watchIdleness(plan.idleTimeout, plan, members, sampler, () => this.end('idle-timeout'));
    const abort = (): void => this.end('abort');
    plan.abort?.addEventListener('abort', abort);
    this.stops.push(
      () => this.idle?.stop(),
      () => plan.abort?.removeEventListener('abort', abort),
    );
    if (plan.abort?.aborted) abort();
    return cause;
  }

  private receive(signal: NodeJS.Signals, delivered: boolean): void {
    if (!STOP_REQUESTS.includes(signal)) {
      if (!delivered) this.run.child.kill(signal);
      return;
    }
    this.inspection?.abort('the run was told to stop');
    if (signal === 'SIGINT') this.stalls?.noteInterrupt();
    // SIGHUP is final only as the sign of a closed terminal.
    const isFinal = signal === 'SIGTERM' || (signal === 'SIGHUP' && this.run.sharesGroup);
    const request = { signal, delivered, isFinal, cancelsJob: cancelsJob(this.run, signal, delivered) };
    this.advance({ type: 'request', request, commandRuns: this.members.commandPid !== undefined });
  }

  private advance(event: StopEvent): void {
    const { plan } = this.run;
    const [state, actions] = nextStopState(this.state, event);
    this.state = state;
    for (const action of actions) {
      if (action.type === 'explain') this.explained = this.explainCancel();
      else if (action.type === 'start-grace') this.stops.push(countDown(plan.grace, () => this.end('signal')).stop);
      else relayStopRequest(this.run, this.members, this.requests, action.request);
    }
  }

  private async explainCancel(): Promise<void> {
    const timer = setTimeout(() => this.inspection?.abort('there was no time left'), CANCEL_PATIENCE_MS);
    this.stuckAtCancel = (await this.explain('time')).stuck;
    clearTimeout(timer);
    if (this.stuckAtCancel?.length) this.onStall?.({ when: 'cancel', stuck: this.stuckAtCancel });
    this.advance({ type: 'explained', commandRuns: this.members.commandPid !== undefined });
  }

  private afterSample({ isOverMemory, hasWorked }: Sample): void {
    if (hasWorked) this.idle?.restart();
    if (isOverMemory) {
      this.end('memory');
      return;
    }
    this.rest.afterSample(hasWorked);
    this.report();
    this.tellWatchdog();
    this.followSpins();
    this.stalls?.afterSample(hasWorked, this.spins.spins);
    if (this.run.signals?.sharesGroup) stopWithCommand(this.members);
    if (this.run.caller?.isLost()) this.end('lost-caller');
  }

  /** Of the idle limits, only that of agents ends a run that spins. */
  private followSpins(): void {
    const { idleTimeout = Infinity, origins } = this.run.plan;
    const all = this.members.unspared.map(({ entry }) => entry);
    this.spins.afterSample(all, (entry) => this.sampler.activity.isBusy(entry));
    const isOver = this.spins.spins.some(({ ms, isOnlyBusy }) => ms >= idleTimeout && !isOnlyBusy);
    if (!isOver || !origins.idleTimeout?.isForAgents || this.wasWatching) return;
    this.hasSpunTooLong = true;
    this.end('idle-timeout');
  }

  private report(): void {
    const { counted, mark } = this.members;
    this.run.registration.report({
      memoryBytes: this.sampler.memory.bytes,
      processes: counted.length,
      mark,
      isResting: this.rest.isResting,
    });
  }

  /** Some members are known by ancestry alone, and the watchdog has to know them too. */
  private tellWatchdog(): void {
    if (this.run.hasSureMark) return;
    const { unspared, mark, group } = this.members;
    const seen = unspared.slice(0, MOST_SEEN).map(({ entry: { pid, start } }) => ({ pid, start }));
    const news = JSON.stringify([seen, mark, group]);
    if (news !== this.toldWatchdog) this.run.watchdog.tell({ seen, mark, group });
    this.toldWatchdog = news;
  }
}
