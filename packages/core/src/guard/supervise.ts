import { findStuck, loadSourceMapLibrary, Tolerance } from '../diagnosis';
import type { Stuck } from '../runs/findings';
import type { Outcome } from '../runs/result';
import { StopRequests } from '../terminate/stop-requests';
import { CANCEL_PATIENCE_MS, cancelsJob } from './limits/cancel';
import { type Countdown, countDown } from './limits/clock';
import { type Explanation, explainLimit, inspectorFor } from './limits/explain';
import { watchIdleness } from './limits/idle';
import { type QuietListener, QuietWatch } from './limits/quiet';
import { RestWatch } from './limits/rest';
import { type Sample, Sampler } from './limits/sampler';
import { Members } from './members/members';
import { RunSnapshot } from './members/snapshot';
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
  /** Absent if nobody is to be told, or if the run around this one tells. */
  private readonly quiet?: QuietWatch;
  private readonly rest: RestWatch;
  private idle?: Countdown;
  /** Each stops one timer or listener. */
  private readonly stops: (() => void)[] = [];
  private toldWatchdog = '';
  private end: (cause: Cause) => void = () => {};

  constructor(
    readonly run: StartedRun,
    private readonly onQuiet: QuietListener | undefined,
  ) {
    this.members = new Members(run.platform, run.scope);
    this.sampler = new Sampler(this.members, run.measuredLimitBytes);
    this.tolerance = new Tolerance(run.plan.warn);
    if (run.scope.journal) this.tolerance.run(loadSourceMapLibrary);
    this.rest = new RestWatch(run.plan.command, this.members);
    if (onQuiet && !run.registration.entry.isNested)
      this.quiet = new QuietWatch(run, this.members, () => this.findStuck(), onQuiet);
  }

  get wasWatching(): boolean {
    return this.rest.hasWaitedForPerson;
  }

  takeSnapshot(): RunSnapshot {
    return new RunSnapshot(this.members, this.tolerance, this.run.plan);
  }

  private findStuck(): Stuck[] {
    const scene = this.takeSnapshot().toScene((entry) =>
      this.sampler.activity.isSpinning(entry) ? 'spinning' : 'idle',
    );
    return this.tolerance.run(() => findStuck(scene, this.members.commandPid)) ?? [];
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
    this.quiet?.tellOfInterrupt();
  }

  /** Asks the run's processes what they are doing. That is cut short by a signal, or once the run is far over its memory limit. */
  async explain(limit: 'time' | 'memory', takeSnapshot: () => RunSnapshot): Promise<Explanation> {
    const { measuredLimitBytes = Infinity, plan } = this.run;
    const inspection = new AbortController();
    this.inspection = inspection;
    const checkMemory = (): void => {
      this.report();
      if (this.sampler.memory.bytes > measuredLimitBytes * FAR_OVER_MEMORY) inspection.abort(TOO_FAST);
    };
    checkMemory();
    const stopSampling = this.sampler.start(checkMemory, plan.warn);
    try {
      return await explainLimit(
        limit,
        takeSnapshot(),
        this.sampler,
        inspectorFor(plan, this.members, inspection.signal),
      );
    } catch (error) {
      return this.tolerance.lose(error) ?? { stuck: [] };
    } finally {
      stopSampling();
    }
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
    if (signal === 'SIGINT') this.quiet?.noteInterrupt();
    // SIGHUP is final only as the sign of a closed terminal.
    const isFinal = signal === 'SIGTERM' || (signal === 'SIGHUP' && this.run.sharesGroup);
    const request = { signal, delivered, isFinal, cancelsJob: cancelsJob(this.run, signal, delivered) };
    this.advance({ type: 'request', request, commandRuns: this.members.commandPid !== undefined });
  }

  private advance(event: StopEvent): void {
    const { child, plan, sharesGroup } = this.run;
    const { members, requests } = this;
    const [state, actions] = nextStopState(this.state, event);
    this.state = state;
    for (const action of actions) {
      if (action.type === 'explain') this.explained = this.explainCancel();
      else if (action.type === 'start-grace') this.stops.push(countDown(plan.grace, () => this.end('signal')).stop);
      else
        relayStopRequest(
          { child, members, requests, graceMs: plan.grace, sharesGroup },
          action.request.signal,
          action.request.delivered,
        );
    }
  }

  private async explainCancel(): Promise<void> {
    const timer = setTimeout(() => this.inspection?.abort('there was no time left'), CANCEL_PATIENCE_MS);
    this.stuckAtCancel = (await this.explain('time', () => this.takeSnapshot())).stuck;
    clearTimeout(timer);
    if (this.stuckAtCancel?.length) this.onQuiet?.(this.stuckAtCancel, 'cancel');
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
    this.quiet?.afterSample(hasWorked);
    if (this.run.signals?.sharesGroup) stopWithCommand(this.members);
    if (this.run.caller?.isLost()) this.end('lost-caller');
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
