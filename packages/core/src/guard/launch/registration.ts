import { whoseIs } from '../../catalog/variables';
import { failureOf } from '../../errors';
import type { ProcessReader } from '../../platform/contract';
import type { Marking, RunContainer } from '../../platform/run-container';
import type { ProcessEntry } from '../../platform/types';
import { claimFor, waitForTurn } from '../../runs/budget';
import { findEnclosingRuns } from '../../runs/enclosing';
import type { Leak } from '../../runs/findings';
import { historyKey, lastPeakOf, notePeak } from '../../runs/history';
import { openNotices, postNotice } from '../../runs/notices';
import { type RunEntry, readRuns, register, removeRunFiles, unregister } from '../../runs/registry';
import { createTrace, isTraceFolder, traceFolderFor } from '../../runs/trace';
import { repositoryRoot } from '../../settings/repository';
import { releaseLock, takeLock } from '../../state/lock';
import { formatDuration } from '../../text/quantities';
import { quote } from '../../text/quote';
import { redactWords } from '../../text/redact';
import { now } from '../../time';
import type { RunPlan } from '../plan';

const REPORT_EVERY_MS = 900;
/** The lock on a mark lasts until the registry has it, and this long if its guard is killed in between. */
const MARK_LOCK_MS = 10_000;

/** What a run keeps on disk for others to see: its registry entry, its place in the budget, its trace and its peak. */
export class Registration {
  readonly entry: RunEntry;
  /** Its entry could be written, so others can find it. */
  isRegistered = false;
  private historyKey?: string;
  private reportedAt = -Infinity;

  /** `self` is absent where the process table cannot be read. An entry without a start time would look dead. */
  constructor(
    id: string,
    private readonly plan: RunPlan,
    private readonly platform: ProcessReader & RunContainer,
    private readonly self: ProcessEntry | undefined,
  ) {
    const { environment, memory: memoryBytes, timeout, cwd } = plan;
    const { runIds: outer, isInsideLiveRun } = findEnclosingRuns(platform, environment);
    this.entry = {
      id,
      guard: { pid: process.pid, start: self?.start ?? 0 },
      ...platform.place(),
      outer,
      cwd,
      repository: cwd.startsWith('/') ? repositoryRoot(cwd) : undefined,
      hasMemoryLimit: memoryBytes !== undefined,
      hasTimeout: timeout !== undefined,
      keep: plan.keep.length > 0 ? plan.keep : undefined,
      ...whoseIs(environment),
      state: 'running',
      isNested: isInsideLiveRun,
      askedAt: Date.now(),
      memoryLimitBytes: memoryBytes,
    };
  }

  /**
   * Adds the masked command to the entry, and the memory that the command took before. Masking and the history's digest are
   * slow to load, so this waits until the command has started, unless the run has to be weighed against others.
   */
  describe(): void {
    if (this.historyKey) return;
    const command = redactWords(this.plan.command);
    this.entry.quotedCommand = redactWords(this.plan.command.map((word) => quote(word)));
    this.historyKey = historyKey(this.plan.cwd, command);
    Object.assign(this.entry, { command, claimBytes: claimFor(lastPeakOf(this.historyKey), this.plan.memory) });
    if (this.isRegistered) register(this.entry);
  }

  /** Chooses the folder of its trace. A run inside a traced one writes to the same. */
  planTrace(): string | undefined {
    const { id, outer } = this.entry;
    const around = outer.length > 0 ? readRuns().filter((run) => outer.includes(run.id)) : [];
    const inherited = around.map(({ journal }) => journal).find((folder) => folder && isTraceFolder(folder));
    this.entry.journal = inherited ?? (this.plan.trace ? traceFolderFor(id) : undefined);
    return this.entry.journal;
  }

  /** Call this once the watchdog knows of the folder, so that it is removed however the run ends. */
  openTrace(): void {
    const { id, journal } = this.entry;
    const failure =
      journal === traceFolderFor(id) &&
      failureOf('cannot trace the run', () => createTrace(id, this.plan.environment.PATH));
    if (!failure) return;
    this.plan.warn(failure);
    this.entry.journal = undefined;
  }

  /** Before the command starts, so that a reap has its proof should the guard and its watchdog die together. */
  open(): void {
    const failure = this.self && register(this.entry);
    this.isRegistered = this.self !== undefined && !failure;
    if (this.isRegistered) openNotices(this.entry.id);
    const { outer, keep } = this.entry;
    if (keep) for (const id of outer) postNotice(id, { keep });
    // An agent's sandbox makes the home folder read-only as a matter of course.
    const isExpected = this.plan.forAgent || this.entry.agent;
    if (failure && !isExpected) this.plan.warn(failure);
  }

  async waitForTurn(isCancelled: () => boolean): Promise<void> {
    const { budget, settings, onWait, warn } = this.plan;
    const { maxWaitMs } = settings.budget;
    if (!this.isRegistered || !budget || this.entry.isNested) return;
    if (readRuns().every(({ id }) => id === this.entry.id)) return;
    this.describe();
    const outcome = await waitForTurn(this.entry, { reader: this.platform, budget, maxWaitMs, isCancelled, onWait });
    if (outcome !== 'overdue') return;
    this.entry.overBudgetAt = Date.now();
    register(this.entry);
    warn(`starting although the budget is still full, as max_wait (${formatDuration(maxWaitMs)}) is over`);
  }

  /** Just before the command starts. */
  mark(passedTrial: boolean): Marking | undefined {
    const locks: string[] = [];
    const marking = this.platform.markRun({
      run: this.entry,
      passedTrial,
      marksSelf: this.plan.isWrapper,
      takeLock: (name) => takeLock(name, MARK_LOCK_MS) && locks.push(name) > 0,
      otherRuns: () => readRuns().filter(({ id }) => id !== this.entry.id),
    });
    Object.assign(this.entry, { mark: marking?.mark, startedAt: Date.now() });
    if (marking?.mark !== undefined && this.isRegistered) register(this.entry);
    for (const name of locks) releaseLock(name);
    return marking;
  }

  /** The entry's freshness shows others that the run is alive. */
  report(facts: Pick<RunEntry, 'memoryBytes' | 'processes' | 'mark' | 'isResting'>): void {
    if (!this.isRegistered || now() - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = now();
    register({ ...this.entry, ...facts });
  }

  learn(peakBytes: number): void {
    if (peakBytes > 0 && this.historyKey) notePeak(this.historyKey, peakBytes);
  }

  /** The nearest run around this one counts these leaks as its own. */
  passUp(leaks: Leak[]): void {
    const outer = this.entry.outer.at(-1);
    if (outer && leaks.length > 0) postNotice(outer, { leaks });
  }

  /** The entry stays, as the proof by which a later reap ends what the run has left. `mark` is undefined once dropped. */
  leaveForReap(mark: RunEntry['mark']): void {
    removeRunFiles(this.entry);
    if (this.isRegistered) register({ ...this.entry, mark, hasEnded: true });
  }

  close(): void {
    unregister(this.entry);
  }
}
