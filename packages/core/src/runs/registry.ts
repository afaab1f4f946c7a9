import { readFileSync } from 'node:fs';
import type { Whose } from '../catalog/variables';
import { attempt, failureOf } from '../errors';
import type { MarkedRun, Place } from '../platform/types';
import { toLine } from '../state/lines';
import { CANNOT_WRITE_STATE, namesIn, removeFile, replaceFile, statePath } from '../state/paths';
import { removeJournal } from './journal';
import { removeNotices } from './notices';
import { guardPidOf } from './run-id';

const REGISTRY_VERSION = 1;
/** What version 1 of the format calls a run's mark. */
export const STORED_MARK = 'nice';

/** One live run. Each has its own file, so there is nothing to lock. Version 1 of the format needs no optional field. */
export interface RunEntry extends Place, MarkedRun, Partial<Whose> {
  /** The ids of the runs around it. */
  outer: string[];
  hasMemoryLimit: boolean;
  hasTimeout?: boolean;
  keep?: string[];
  /** The file of its trace. */
  journal?: string;
  /** Masked, ready to show. */
  command?: string;
  state?: 'waiting' | 'running';
  waitsFor?: 'memory' | 'slot';
  /** One of the runs around it was alive when it began, and answers for its memory. */
  isNested?: boolean;
  /** When it began to wait or run, when its command started, and when this was last written, in epoch milliseconds. */
  askedAt?: number;
  startedAt?: number;
  seenAt?: number;
  claimBytes?: number;
  memoryLimitBytes?: number;
  memoryBytes?: number;
  processes?: number;
}

const pathOf = (id: string): string => statePath('runs', `${id}.json`);

/** Writes the entry, or writes it anew. Returns why it could not, if so. */
export function register({ mark, ...run }: RunEntry): string | undefined {
  const line = toLine(REGISTRY_VERSION, { ...run, [STORED_MARK]: mark, seenAt: Date.now() });
  return failureOf(CANNOT_WRITE_STATE, () => replaceFile(pathOf(run.id), line));
}

/** Removes all that a run keeps on disk. */
export function unregister({ id, journal }: Pick<RunEntry, 'id' | 'journal'>): void {
  removeJournal(id, journal);
  removeNotices(id);
  removeFile(pathOf(id), guardPidOf(id) ?? 0);
}

/** Files that are damaged, or of a later version, are left out: they prove nothing. */
export function readRuns(): RunEntry[] {
  return namesIn(statePath('runs')).flatMap((name) => {
    const id = name.replace(/\.json$/, '');
    const run = guardPidOf(id) ? attempt(() => JSON.parse(readFileSync(pathOf(id), 'utf8'))) : undefined;
    const isWhole = Number.isInteger(run?.guard?.pid) && Number.isFinite(run.guard.start) && Array.isArray(run.outer);
    return isWhole && run.version === REGISTRY_VERSION && run.id === id
      ? { ...(run as RunEntry), mark: run[STORED_MARK] }
      : [];
  });
}
