import { readdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { runIdsOf } from '../catalog/variables';
import { attempt, messageOf } from '../errors';
import type { RunPlan } from '../guard/run';
import type { Place, ProcessId, TableReader } from '../platform/types';
import { PRIVATE_FILE, statePath, writeInFolder } from '../state/paths';
import { guardPidOf } from './run-id';

const REGISTRY_VERSION = 1;

/** One live run. Each has its own file, so there is nothing to lock. */
export interface RunEntry extends Place {
  id: string;
  guard: ProcessId;
  /** The ids of the runs around it. */
  outer: string[];
  cwd?: string;
  hasMemoryLimit: boolean;
}

const pathOf = (id: string): string => statePath('runs', `${id}.json`);

export function describeRun(id: string, plan: RunPlan, table: TableReader): RunEntry | undefined {
  const [self] = table.read([process.pid]);
  return (
    self && {
      id,
      guard: { pid: self.pid, start: self.start },
      ...table.place(),
      outer: runIdsOf({ variables: plan.environment, lockLimit: table.lockLimit(self.pid) }),
      cwd: attempt(() => realpathSync.native(plan.cwd ?? '.')),
      hasMemoryLimit: plan.memoryBytes !== undefined,
    }
  );
}

/** Returns why it could not, if so. */
export function register(run: RunEntry): string | undefined {
  const text = `${JSON.stringify({ version: REGISTRY_VERSION, ...run })}\n`;
  try {
    writeInFolder(pathOf(run.id), () => writeFileSync(pathOf(run.id), text, { mode: PRIVATE_FILE }));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export function unregister(id: string): void {
  attempt(() => unlinkSync(pathOf(id)));
}

/** Files that are half written, or of a later version, are left out: they prove nothing. */
export function readRuns(): RunEntry[] {
  return (attempt(() => readdirSync(statePath('runs'))) ?? []).flatMap((name) => {
    const id = name.replace(/\.json$/, '');
    const run = guardPidOf(id) ? attempt(() => JSON.parse(readFileSync(pathOf(id), 'utf8'))) : undefined;
    const isWhole = Number.isInteger(run?.guard?.pid) && Number.isFinite(run.guard.start) && Array.isArray(run.outer);
    return isWhole && run.version === REGISTRY_VERSION && run.id === id ? (run as RunEntry) : [];
  });
}
