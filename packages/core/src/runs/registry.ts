import type { Whose } from '../catalog/variables';
import { failureOf } from '../errors';
import type { MarkedRun, RunMark } from '../platform/run-container';
import type { Place } from '../platform/types';
import { type Format, readStored, toLine } from '../state/lines';
import { CANNOT_WRITE_STATE, namesIn, removeFile, replaceFile, statePath } from '../state/paths';
import { flag, integer, listOf, number, oneOf, optional, record, text } from '../state/shapes';
import { removeNotices } from './notices';
import { guardPidOf } from './run-id';
import { PLACE, PROCESS_ID } from './stored';
import { removeTrace } from './trace';

/** One live run. Each has its own file, so there is nothing to lock. Version 1 of the format needs no optional field. */
export interface RunEntry extends Place, MarkedRun, Partial<Whose> {
  /** The ids of the runs around it. */
  outer: string[];
  hasMemoryLimit: boolean;
  hasTimeout?: boolean;
  keep?: string[];
  /** The folder of its trace. */
  journal?: string;
  /** Masked, ready to show. */
  command?: string;
  /** The same, quoted for a shell. */
  quotedCommand?: string;
  state?: 'waiting' | 'running';
  waitsFor?: 'memory' | 'slot';
  /** One of the runs around it was alive when it began, and answers for its memory. */
  isNested?: boolean;
  /** When it began to wait or run, when its command started, and when this was last written, in epoch milliseconds. */
  askedAt?: number;
  startedAt?: number;
  seenAt?: number;
  /** When it started although the budget was full. */
  overBudgetAt?: number;
  /** It is suspended, or waits for a person as a watch mode does. Meanwhile it takes up no slot. */
  isResting?: boolean;
  /** The run is over, though its guard may live on, as a program that uses the library does. */
  hasEnded?: boolean;
  claimBytes?: number;
  memoryLimitBytes?: number;
  memoryBytes?: number;
  processes?: number;
}

/** The format calls a run's mark `nice`. */
const FORMAT: Format<Omit<RunEntry, 'mark'> & { nice?: number }> = {
  version: 1,
  shape: record({
    ...PLACE,
    id: text,
    guard: record(PROCESS_ID),
    outer: listOf(text),
    hasMemoryLimit: flag,
    nice: optional(integer),
    cwd: optional(text),
    repository: optional(text),
    agent: optional(text),
    session: optional(text),
    hasTimeout: optional(flag),
    keep: optional(listOf(text)),
    journal: optional(text),
    command: optional(text),
    quotedCommand: optional(text),
    state: optional(oneOf('waiting', 'running')),
    waitsFor: optional(oneOf('memory', 'slot')),
    isNested: optional(flag),
    askedAt: optional(number),
    startedAt: optional(number),
    seenAt: optional(number),
    overBudgetAt: optional(number),
    isResting: optional(flag),
    hasEnded: optional(flag),
    claimBytes: optional(number),
    memoryLimitBytes: optional(number),
    memoryBytes: optional(number),
    processes: optional(number),
  }),
};

const pathOf = (id: string): string => statePath('runs', `${id}.json`);

/** Writes the entry, or writes it anew. Returns why it could not, if so. */
export function register({ mark, ...run }: RunEntry): string | undefined {
  const line = toLine(FORMAT, { ...run, nice: mark, seenAt: Date.now() });
  return failureOf(CANNOT_WRITE_STATE, () => replaceFile(pathOf(run.id), line));
}

/** Removes all that a run keeps on disk but its entry. */
export function removeRunFiles({ id, journal }: Pick<RunEntry, 'id' | 'journal'>): void {
  removeTrace(id, journal);
  removeNotices(id);
}

export function unregister(run: Pick<RunEntry, 'id' | 'journal'>): void {
  removeRunFiles(run);
  removeFile(pathOf(run.id), guardPidOf(run.id) ?? 0);
}

/** Files that are damaged, or of a later version, are left out: they prove nothing. */
export function readRuns(): RunEntry[] {
  return namesIn(statePath('runs')).flatMap((name) => {
    const id = name.replace(/\.json$/, '');
    const stored = guardPidOf(id) ? readStored(pathOf(id), FORMAT) : undefined;
    return stored?.id === id ? { ...stored, mark: stored.nice as RunMark | undefined } : [];
  });
}
