import { askWhy } from '../diagnosis';
import { GuardError } from '../errors';
import { cpuMsBetween, findLive, ProcessTree } from '../platform/tree';
import type { ProcessEntry, SystemMemory } from '../platform/types';
import { type Killing, killByPid } from '../reaper/kill';
import { survey } from '../reaper/reap';
import { toRow } from '../reaper/report';
import type { Row } from '../reaper/row';
import type { Stuck } from '../runs/findings';
import { listRuns, type RunList, type RunRow } from '../runs/list';
import { readRuns } from '../runs/registry';
import type { Survey } from '../survey/survey';
import { now } from '../time';

const SHORTEST_SCAN_PAUSE_MS = 3000;
/** A whole scan is costly, so the pause after it keeps it under 1% of a core. */
const REST_FACTOR = 120;

export interface Overview extends RunList {
  memory?: SystemMemory;
  /** The leaks and suspects of the last scan, with their CPU and memory as they are now. */
  rows: Row[];
  isSandboxed: boolean;
}

interface Followed {
  row: Row;
  processes: ProcessEntry[];
}

/** What a screen needs of the machine, cheaply enough to ask every second. */
export class LiveView {
  private followed: Followed[] = [];
  private readAt = now();
  private scanDueAt = 0;
  private isSandboxed = false;

  constructor(private readonly plan: Survey) {}

  get isScanDue(): boolean {
    return now() >= this.scanDueAt;
  }

  async scan(): Promise<void> {
    this.scanDueAt = Infinity;
    const began = now();
    try {
      const { context, verdicts } = await survey(this.plan);
      this.followed = verdicts
        .filter(({ action }) => action !== 'keep')
        .map((verdict) => ({ row: toRow(context, verdict), processes: verdict.processes }));
      this.isSandboxed = context.isSandboxed();
      this.readAt = now();
    } finally {
      // The wait for a CPU sample uses no CPU, so it does not lengthen the pause.
      const { confirmMs } = this.plan.settings.runaway;
      const costMs = now() - began - (now() - began > confirmMs ? confirmMs : 0);
      this.scanDueAt = now() + Math.max(SHORTEST_SCAN_PAUSE_MS, costMs * REST_FACTOR);
    }
  }

  overview(): Overview {
    const { platform, settings } = this.plan;
    if (now() - this.readAt >= 500) this.follow();
    const rows = this.followed.map(({ row }) => row);
    return { ...listRuns(platform, settings), memory: platform.systemMemory(), rows, isSandboxed: this.isSandboxed };
  }

  private follow(): void {
    const pids = this.followed.flatMap(({ row }) => row.pids);
    const table = new ProcessTree(this.plan.platform.read(pids));
    const spanMs = now() - this.readAt;
    this.readAt = now();
    this.followed = this.followed.flatMap(({ row, processes: before }): Followed | [] => {
      const processes = before.flatMap((entry) => table.find(entry) ?? []);
      const subject = processes.find(({ pid }) => pid === row.pid);
      if (!subject) return [];
      const earlier = new ProcessTree(before);
      const usedMs = processes.reduce((sum, entry) => sum + cpuMsBetween(earlier, entry), 0);
      const current = {
        pids: processes.map(({ pid }) => pid),
        ageSeconds: Math.round(subject.ageSeconds),
        cpuPercent: Math.round((100 * usedMs) / spanMs),
        memoryBytes: processes.reduce((sum, { rssBytes }) => sum + rssBytes, 0),
      };
      return { row: { ...row, ...current }, processes };
    });
  }

  /** The pids of a row's tree, or a run's guard, unless they have come to name something else meanwhile. */
  private pidsOf(item: Row | RunRow): number[] {
    const { platform } = this.plan;
    const { namespace } = platform.place();
    const shown =
      'id' in item
        ? readRuns().flatMap((run) => (run.id === item.id && run.namespace === namespace ? run.guard : []))
        : (this.followed.find(({ row }) => row.pid === item.pid)?.processes ?? []);
    const pids = shown.flatMap((id) => findLive(platform, id)?.pid ?? []);
    if (pids.length === 0) throw new GuardError('it has ended, or runs in another container');
    return pids;
  }

  async end(item: Row | RunRow): Promise<Killing> {
    const killing = await killByPid(this.plan, this.pidsOf(item));
    this.follow();
    return killing;
  }

  why(item: Row | RunRow, force: boolean): Promise<Stuck[]> {
    const pids = this.pidsOf(item);
    return askWhy(this.plan, pids.includes(item.pid) ? [item.pid] : pids, force);
  }
}
