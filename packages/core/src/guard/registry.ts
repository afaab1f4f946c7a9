import { readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { attempt } from '../errors';
import type { Place, ProcessId } from '../processes/types';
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

export function register(run: RunEntry): void {
  const text = `${JSON.stringify({ version: REGISTRY_VERSION, ...run })}\n`;
  writeInFolder(pathOf(run.id), () => writeFileSync(pathOf(run.id), text, { mode: PRIVATE_FILE }));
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
