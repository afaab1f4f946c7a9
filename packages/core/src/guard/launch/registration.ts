import { existsSync } from 'node:fs';
import { runIdsOf, startingAgentOf } from '../../catalog/variables';
import { attempt, messageOf } from '../../errors';
import { isAlive } from '../../platform/tree';
import type { Platform, ProcessEntry, RunMark } from '../../platform/types';
import { claimFor, waitForTurn } from '../../runs/budget';
import { historyKey, lastPeakOf, notePeak } from '../../runs/history';
import { createJournal } from '../../runs/journal';
import { JOURNAL_VARIABLE } from '../../runs/journal-format';
import { openNotices, postNotice } from '../../runs/notices';
import { type RunEntry, readRuns, register, unregister } from '../../runs/registry';
import type { Leak } from '../../runs/result';
import { guardPidOf } from '../../runs/run-id';
import { claim, release } from '../../state/claim';
import { formatDuration } from '../../text/quantities';
import { redactWords } from '../../text/redact';
import { now } from '../../time';
import type { RunPlan } from '../plan';

const REPORT_EVERY_MS = 900;
/** A claim on a nice value lasts until the registry has it, and this long if its guard is killed in between. */
const NICE_CLAIM_MS = 10_000;

/** What a run keeps on disk for others to see: its registry entry, its place in the budget, its trace and its peak. */
export class Registration {
  readonly entry: RunEntry;
  /** Its entry could be written, so others can find it. */
  isRegistered = false;
  private readonly historyKey: string;
  private reportedAt = -Infinity;

  /** `self` is absent where the process table cannot be read. An entry without a start time would look dead. */
  constructor(
    id: string,
    private readonly plan: RunPlan,
    private readonly platform: Platform,
    private readonly self: ProcessEntry | undefined,
  ) {
    const { environment, memory: memoryBytes, timeout, cwd } = plan;
    const command = redactWords(plan.command);
    const outer = runIdsOf({ variables: environment, lockLimit: platform.ownMark() }).filter(guardPidOf);
    const outerGuards = attempt(() => platform.read(outer.map((other) => guardPidOf(other) as number))) ?? [];
    this.historyKey = historyKey(cwd, command);
    this.entry = {
      id,
      guard: { pid: process.pid, start: self?.start ?? 0 },
      ...platform.place(),
      outer,
      cwd,
      hasMemoryLimit: memoryBytes !== undefined,
      hasTimeout: timeout !== undefined,
      keep: plan.keep.length > 0 ? plan.keep : undefined,
      command,
      agent: startingAgentOf(environment)?.agent,
      state: 'running',
      isNested: outerGuards.some((guard) => isAlive(guard) && guard.start <= (self?.start ?? 0)),
      askedAt: Date.now(),
      claimBytes: claimFor(lastPeakOf(this.historyKey), memoryBytes),
      memoryLimitBytes: memoryBytes,
    };
  }

  /** A run inside a traced one writes to the same journal. */
  openJournal(): string | undefined {
    const inherited = this.plan.environment[JOURNAL_VARIABLE];
    try {
      if (inherited && existsSync(inherited)) this.entry.journal = inherited;
      else if (this.plan.trace) this.entry.journal = createJournal(this.entry.id);
    } catch (error) {
      this.plan.warn(`cannot trace the run: ${messageOf(error)}`);
    }
    return this.entry.journal;
  }

  /** Before the command starts, so that a reap has its proof should the guard and its watchdog die together. */
  open(): void {
    const failure = this.self && register(this.entry);
    this.isRegistered = this.self !== undefined && !failure;
    if (this.isRegistered) openNotices(this.entry.id);
    const { outer, keep } = this.entry;
    if (keep) for (const id of outer) postNotice(id, { keep });
    // An agent's sandbox makes the home folder read-only as a matter of course.
    const isExpected = this.plan.forAgent || this.entry.agent !== undefined;
    if (failure && !isExpected) this.plan.warn(`cannot write to the state folder (GUARD_STATE_DIR): ${failure}`);
  }

  /** False if the wait was cancelled. */
  async waitForTurn(isCancelled: () => boolean): Promise<boolean> {
    const { budgetBytes, settings, onWait, warn } = this.plan;
    const { maxWaitMs } = settings.budget;
    if (!this.isRegistered || budgetBytes === undefined || this.entry.isNested) return true;
    const outcome = await waitForTurn(this.entry, {
      platform: this.platform,
      budgetBytes,
      maxWaitMs,
      isCancelled,
      onWait,
    });
    if (outcome !== 'overdue') return outcome === 'admitted';
    warn(`starting over the memory budget, after a wait of ${formatDuration(maxWaitMs)} (max_wait)`);
    register(this.entry);
    return true;
  }

  mark(passedTrial: boolean): RunMark | undefined {
    const claims: string[] = [];
    const reserve = (nice: number): boolean => {
      if (!claim(`nice-${nice}`, NICE_CLAIM_MS)) return false;
      claims.push(`nice-${nice}`);
      return !readRuns().some((run) => run.nice === nice);
    };
    const mark = this.platform.markRun({ id: this.entry.id, passedTrial, marksSelf: this.plan.isWrapper, reserve });
    this.entry.nice = mark?.nice;
    if (mark?.nice !== undefined && this.isRegistered) register(this.entry);
    for (const name of claims) release(name);
    return mark;
  }

  /** The entry's freshness shows others that the run is alive. */
  report(facts: Pick<RunEntry, 'memoryBytes' | 'processes' | 'nice'>): void {
    if (!this.isRegistered || now() - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = now();
    register({ ...this.entry, ...facts });
  }

  /** A run that failed may have stopped early, so it can only raise what is known. */
  learn(peakBytes: number, hasPassed: boolean): void {
    if (peakBytes > (hasPassed ? 0 : (lastPeakOf(this.historyKey) ?? 0))) notePeak(this.historyKey, peakBytes);
  }

  /** The nearest run around this one counts these leaks as its own. */
  passUp(leaks: Leak[]): void {
    const outer = this.entry.outer.at(-1);
    if (outer && leaks.length > 0) postNotice(outer, { leaks });
  }

  close(): void {
    unregister(this.entry);
  }
}
