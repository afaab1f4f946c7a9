import type { Whose } from '../catalog/variables';
import { attempt } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { ProcessTree } from '../platform/tree';
import type { Settings } from '../settings/settings';
import { escapeControls } from '../text/redact';
import { budgetBytesOf, reservedBy } from './budget';
import { liveRuns } from './live';

export interface RunRow extends Whose {
  id: string;
  /** The guard's. */
  pid: number;
  state: 'running' | 'waiting' | 'suspended';
  /** Null unless it waits. */
  waitsFor: 'memory' | 'slot' | null;
  command: string;
  cwd: string | null;
  ageSeconds: number;
  processes: number;
  memoryBytes: number;
  claimBytes: number;
  memoryLimitBytes: number | null;
  /** It is inside another of these runs, which answers for its memory. */
  nested: boolean;
}

export interface RunList {
  runs: RunRow[];
  /** Null if the budget is off. */
  budgetBytes: number | null;
  heldBytes: number;
}

/** The live and waiting runs, as their guards last reported. */
export function listRuns(reader: ProcessReader, settings: Settings): RunList {
  const live = liveRuns(reader);
  const guards = new ProcessTree(attempt(() => reader.read(live.map(({ guard }) => guard.pid))) ?? []);
  const runs = live.map(
    (run): RunRow => ({
      id: run.id,
      pid: run.guard.pid,
      state: guards.find(run.guard)?.state === 'stopped' ? 'suspended' : (run.state ?? 'running'),
      command: escapeControls(run.command ?? ''),
      cwd: run.cwd ? escapeControls(run.cwd) : null,
      agent: run.agent ?? null,
      session: run.session ?? null,
      waitsFor: run.state === 'waiting' ? (run.waitsFor ?? 'memory') : null,
      ageSeconds: Math.round(Math.max(0, Date.now() - (run.askedAt ?? Date.now())) / 1000),
      processes: run.processes ?? 0,
      memoryBytes: run.memoryBytes ?? 0,
      claimBytes: run.claimBytes ?? 0,
      memoryLimitBytes: run.memoryLimitBytes ?? null,
      nested: run.isNested ?? false,
    }),
  );
  const heldBytes = reservedBy(live.filter((run) => !run.isNested && run.state === 'running'));
  return { runs, budgetBytes: budgetBytesOf(settings) ?? null, heldBytes };
}
