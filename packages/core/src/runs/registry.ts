import { readdirSync, readFileSync, unlinkSync } from 'node:fs';
import { attempt, messageOf } from '../errors';
import type { Place, ProcessId } from '../platform/types';
import { replaceFile, statePath } from '../state/paths';
import { removeJournal } from './journal';
import { removeNotices } from './notices';
import { guardPidOf } from './run-id';

const REGISTRY_VERSION = 1;

/** One live run. Each has its own file, so there is nothing to lock. Earlier releases wrote no optional field but `cwd`. */
export interface RunEntry extends Place {
  id: string;
  guard: ProcessId;
  /** The ids of the runs around it. */
  outer: string[];
  cwd?: string;
  hasMemoryLimit: boolean;
  hasTimeout?: boolean;
  keep?: string[];
  /** Its mark on macOS. */
  nice?: number;
  /** The file of its trace. */
  journal?: string;
  /** Masked, ready to show. */
  command?: string;
  agent?: string;
  state?: 'waiting' | 'running';
  /** One of the runs around it was alive when it began, and answers for its memory. */
  isNested?: boolean;
  /** When it began to wait or run, and when its guard last wrote this entry, in epoch milliseconds. */
  askedAt?: number;
  seenAt?: number;
  claimBytes?: number;
  memoryLimitBytes?: number;
  memoryBytes?: number;
  processes?: number;
}

const pathOf = (id: string): string => statePath('runs', `${id}.json`);

/** Writes the entry, or writes it anew. Returns why it could not, if so. */
export function register(run: RunEntry): string | undefined {
  try {
    replaceFile(pathOf(run.id), `${JSON.stringify({ version: REGISTRY_VERSION, ...run, seenAt: Date.now() })}\n`);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Removes all that a run keeps on disk. */
export function unregister({ id, journal }: Pick<RunEntry, 'id' | 'journal'>): void {
  removeJournal(id, journal);
  removeNotices(id);
  for (const path of [`${pathOf(id)}.draft`, pathOf(id)]) attempt(() => unlinkSync(path));
}

/** Files that are damaged, or of a later version, are left out: they prove nothing. */
export function readRuns(): RunEntry[] {
  return (attempt(() => readdirSync(statePath('runs'))) ?? []).flatMap((name) => {
    const id = name.replace(/\.json$/, '');
    const run = guardPidOf(id) ? attempt(() => JSON.parse(readFileSync(pathOf(id), 'utf8'))) : undefined;
    const isWhole = Number.isInteger(run?.guard?.pid) && Number.isFinite(run.guard.start) && Array.isArray(run.outer);
    return isWhole && run.version === REGISTRY_VERSION && run.id === id ? (run as RunEntry) : [];
  });
}
