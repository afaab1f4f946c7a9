import { existsSync, statSync } from 'node:fs';
import { attempt, GuardError, messageOf } from '../errors';
import { currentPlatform } from '../platform/current';
import { byAge, keyOf } from '../platform/tree';
import { execute } from '../reaper/execute';
import { survey, tidyState } from '../reaper/reap';
import { toLogRecord, toRow } from '../reaper/report';
import { memoryOf, type Row, withOutcome } from '../reaper/row';
import { loadSettings } from '../settings/load';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings';
import { appendLog } from '../state/log';
import { configPath } from '../state/paths';
import type { Survey } from '../survey/survey';
import { escapeControls } from '../text/redact';
import { now, sleep } from '../time';
import type { Context } from '../verdict/context';
import type { Verdict } from '../verdict/types';
import { Confirmation } from './confirmation';
import { elect } from './election';
import { checkMachineMemory, LONGEST_PAUSE_MS } from './memory-monitor';
import { isCostly, notify, summarize } from './notify';
import { type DaemonRecord, liveRecords, recordPath, removeRecord, writeRecord } from './record';

/** How soon a config edit or a deleted state folder is noticed. */
const TICK_MS = 2000;
/** An upgrade takes the package's files away for a moment. */
const LONGEST_UPGRADE_MS = 10_000;
const MEMORY_GRACE_MS = 500;
const MOST_SUSPECTS = 100;

export class Daemon {
  private readonly platform = currentPlatform();
  private readonly confirmation = new Confirmation();
  private readonly record: DaemonRecord;
  /** Undefined while the config is broken. */
  private settings?: Settings;
  private configStamp?: string;
  /** When its own file was last seen. */
  private installedAt = now();
  /** What has been logged once, for as long as it holds: suspects, warnings, dry-run kills. */
  private told = new Set<string>();
  private readonly toldOfMemory = new Set<string>();

  constructor(private readonly options: { dryRun: boolean; within?: string }) {
    const [self] = this.platform.read([process.pid]);
    if (!self) throw new GuardError('cannot read the process table');
    const startedAt = new Date().toISOString();
    const counts = { lastScanAt: null, scans: 0, killed: 0, freedBytes: 0, suspects: [], problem: null };
    const report = { startedAt, dryRun: options.dryRun, within: options.within ?? null, ...counts };
    this.record = { pid: self.pid, start: self.start, ...this.platform.place(), elected: false, report };
  }

  /** Returns the pid of the one daemon, which may be another. */
  async stand(): Promise<number> {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'] as const)
      process.on(signal, () => this.quit(`stopped by ${signal}`));
    return elect(this.platform, this.record);
  }

  async run(): Promise<void> {
    this.log('daemon', `started (pid ${process.pid})`);
    await this.refresh();
    // Two loops, so that memory is still watched while a scan waits for a CPU sample or a grace period.
    await Promise.all([this.scanForever(), this.watchMemoryForever()]);
  }

  private quit(reason: string): never {
    if (this.record.elected) this.log('daemon', reason);
    removeRecord(this.record);
    process.exit(0);
  }

  private log(event: 'daemon' | 'error', reason: string): void {
    appendLog([{ event, by: 'daemon', reasons: [escapeControls(reason)] }]);
  }

  private setProblem(problem: string | null): void {
    if (problem && problem !== this.record.report.problem) this.log('error', problem);
    if (problem) this.confirmation.reset();
    this.record.report.problem = problem;
    this.save();
  }

  /** On a full disk the record stays as it was, and the next save tries again. */
  private save(): void {
    attempt(() => writeRecord(this.record));
  }

  /** Picks up a changed config, and restores a deleted record. */
  private async refresh(): Promise<void> {
    if (existsSync(__filename)) this.installedAt = now();
    else if (now() - this.installedAt > LONGEST_UPGRADE_MS) this.quit('stopped, because its package has been removed');
    if (!existsSync(recordPath(this.record))) this.save();
    // A second one can have started while the state folder was deleted.
    const isSecond = attempt(() =>
      liveRecords(this.platform, this.record).some((other) => other.elected && byAge(other, this.record) < 0),
    );
    if (isSecond) this.quit('stopped, because an older daemon is running');
    const stats = attempt(() => statSync(configPath(), { throwIfNoEntry: false }));
    const stamp = [stats?.ino, stats?.size, stats?.ctimeMs].join();
    if (stamp === this.configStamp && this.settings) return;
    this.configStamp = stamp;
    try {
      this.settings = await loadSettings();
      this.record.report.dryRun = this.options.dryRun || this.settings.daemon.dryRun;
      this.setProblem(null);
    } catch (error) {
      this.settings = undefined;
      this.setProblem(messageOf(error));
    }
  }

  private async scanForever(): Promise<void> {
    const intervalMs = (): number => (this.settings ?? DEFAULT_SETTINGS).daemon.scanIntervalMs;
    for (;;) {
      try {
        if (this.settings) await this.scan(this.settings);
      } catch (error) {
        this.setProblem(`the scan failed: ${messageOf(error)}`);
      }
      for (const began = now(); now() - began < intervalMs(); ) {
        const [pause, wallBefore] = [Math.min(TICK_MS, intervalMs() - (now() - began)), Date.now()];
        await sleep(pause);
        this.confirmation.notePause(pause, Date.now() - wallBefore);
        await this.refresh();
      }
    }
  }

  private plan(settings: Settings, more: Partial<Survey>): Survey {
    return {
      platform: this.platform,
      settings,
      all: true,
      unattended: true,
      within: this.options.within,
      warn: () => {},
      ...more,
    };
  }

  private async scan(settings: Settings): Promise<void> {
    const told = new Set<string>();
    const isNew = (key: string): boolean => !told.has(key) && told.add(key) && !this.told.has(key);
    const plan = this.plan(settings, { warn: (message) => isNew(message) && this.log('error', message) });
    const { context, verdicts } = await survey(plan);
    const { confirmed, waiting } = this.confirmation.sort(verdicts.filter(({ action }) => action === 'kill'));
    const killed = await this.kill(context, confirmed, plan, isNew);

    const suspects = verdicts.filter(({ action }) => action === 'suspect');
    // One that was cheap when it was found may be costly later.
    const costly = suspects
      .map((verdict) => ({ key: `costly ${keyOf(verdict.subject)}`, row: toRow(context, verdict) }))
      .flatMap(({ key, row }) => (isCostly(row) && isNew(key) ? row : []));
    const fresh = suspects
      .filter(({ subject }) => isNew(`suspect ${keyOf(subject)}`))
      .map((verdict) => toRow(context, verdict));
    appendLog(fresh.map((row) => toLogRecord(row, 'suspect', 'daemon')));
    if (settings.daemon.notify && !this.record.report.dryRun) notify(summarize(killed, costly));
    this.told = told;
    tidyState(context, plan);

    const { report } = this.record;
    const shown = [...waiting, ...(report.dryRun ? confirmed : []), ...suspects].slice(0, MOST_SUSPECTS);
    Object.assign(report, {
      lastScanAt: new Date().toISOString(),
      scans: report.scans + 1,
      suspects: shown.map((verdict) => toRow(context, verdict)),
    });
    if (this.settings) this.setProblem(null);
  }

  private async kill(
    context: Context,
    kills: Verdict[],
    plan: Survey,
    isNew: (key: string) => boolean,
  ): Promise<Row[]> {
    // The config may have been changed while the survey waited for a CPU sample.
    await this.refresh();
    if (this.settings !== plan.settings) return [];
    const { report } = this.record;
    if (report.dryRun) {
      const fresh = kills.filter(({ subject }) => isNew(`kill ${keyOf(subject)}`));
      appendLog(fresh.map((verdict) => toLogRecord(toRow(context, verdict), 'would-kill', 'daemon')));
      return [];
    }
    const longestGraceMs = plan.watchesMemory ? MEMORY_GRACE_MS : undefined;
    const killed = withOutcome(await execute(context, kills, { ...plan, by: 'daemon', longestGraceMs }), 'killed');
    report.killed += killed.flatMap(({ pids }) => pids).length;
    report.freedBytes += memoryOf(killed);
    return killed;
  }

  private async watchMemoryForever(): Promise<void> {
    for (let hasFailed = false; ; ) {
      try {
        await sleep(await this.checkMemory());
        hasFailed = false;
      } catch (error) {
        if (!hasFailed) this.log('error', `the machine's memory cannot be watched for now: ${messageOf(error)}`);
        hasFailed = true;
        await sleep(LONGEST_PAUSE_MS);
      }
    }
  }

  /** Returns how long the next check can wait. */
  private async checkMemory(): Promise<number> {
    const { settings, toldOfMemory } = this;
    if (!settings) return LONGEST_PAUSE_MS;
    const plan = this.plan(settings, { all: false, hurried: true, watchesMemory: true });
    const { pauseMs, found } = await checkMachineMemory(plan);
    if (!found) toldOfMemory.clear();
    const isNew = (key: string): boolean => !toldOfMemory.has(key) && Boolean(toldOfMemory.add(key));
    const killed = found ? await this.kill(found.context, found.hogs, plan, isNew) : [];
    if (killed.length > 0) this.save();
    if (settings.daemon.notify) notify(summarize(killed, []));
    return pauseMs;
  }
}
