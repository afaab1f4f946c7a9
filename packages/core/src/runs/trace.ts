// The private folder of a traced run, as the guard makes it and reads it. `@test-orphan-guard/trace` writes in it.

import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import {
  FILES,
  fillTraceFolder,
  type Note,
  type Running,
  type TracePaths,
  traceCode,
  type Waiting,
} from '@test-orphan-guard/trace';
import { version } from '../../package.json';
import { attempt, GuardError } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { scriptStart } from '../platform/script';
import { followLines, parseStored, readFrom, readStored } from '../state/lines';
import { namesIn, replaceFile, statePath } from '../state/paths';
import { NOTE, RUNNING, WAITING } from './trace-shapes';

/** A thread that is alive and not blocked touches its file every second. */
const FRESH_MS = 2500;

const nameOf = (id: string): string => `test-orphan-guard-${id}.trace`;

/** In the temporary folder, which an agent's sandbox leaves writable. By its real path, as Node names what it loads. */
export const traceFolderFor = (id: string): string =>
  resolve(attempt(() => realpathSync(tmpdir())) ?? tmpdir(), nameOf(id));

/** Writes each file that is missing or damaged, and gives the folder's real path. */
function installCode(folder: string, files: Record<string, string>): string {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    if (attempt(() => readFileSync(path, 'utf8')) !== text) replaceFile(path, text, 0o700);
  }
  const real = realpathSync(folder);
  if (/["\\\n]/.test(real)) throw new GuardError(`NODE_OPTIONS cannot hold ${real}`);
  return real;
}

/** The code is copied, because the package may be replaced during a run, as by `npm ci`. `path` is the command's PATH. */
export function createTrace(id: string, path: string | undefined): void {
  const folder = traceFolderFor(id);
  const files = traceCode(scriptStart());
  const lasting = statePath('preload', `${version}-${Object.values(files).join('').length}`);
  try {
    mkdirSync(folder, 0o700);
    // In a sandbox the state folder cannot be written.
    const code = attempt(() => installCode(lasting, files)) ?? installCode(folder, files);
    fillTraceFolder({ folder, code }, path);
  } catch (error) {
    removeTrace(id, folder);
    throw error;
  }
}

export const tracePathsOf = (folder: string): TracePaths => ({
  folder,
  code: String(readFrom(join(folder, FILES.code), 0)).slice(0, -1),
});

export const isTraceFolder = (folder: string): boolean => existsSync(join(folder, FILES.notes));

/** False if a note was lost, or the folder has been removed. */
export const isTraceComplete = (folder: string): boolean => existsSync(join(folder, FILES.complete));

export const followNotes = (folder: string | undefined): (() => Note[]) =>
  folder ? followLines(join(folder, FILES.notes), NOTE) : () => [];

/** A long listing delays the reading of an age. */
const LISTING_SLACK_MS = 1000;

/** Whether this note tells of a process's start. A pid alone may have been reused, so the time of birth must fit too. */
export function isNoteOf(note: Note, pid: number, born: number, { agePrecisionMs }: ProcessReader): boolean {
  const slack = agePrecisionMs + LISTING_SLACK_MS;
  return note.kind === 'child' && note.child === pid && born > note.from - slack && born < note.at + slack;
}

export type WaitingThread = Waiting & { pid: number; thread: number };

/** The files that the threads of one process keep in a part of the trace's folder. */
function threadFiles(
  folder: string | undefined,
  part: string,
  pid: number,
): { path: string; thread: number; touchedAt: number }[] {
  const names = folder ? namesIn(join(folder, part)).filter((name) => name.startsWith(`${pid}-`)) : [];
  return names.map((name) => {
    const path = join(folder as string, part, name);
    const thread = Number.parseInt(name.split('-')[1] as string, 10);
    return { path, thread, touchedAt: attempt(() => statSync(path).mtimeMs) ?? 0 };
  });
}

/** What each thread of this process was waiting for at that time, if it had stopped making progress. */
export const readWaiting = (folder: string | undefined, pid: number, atMs: number = Date.now()): WaitingThread[] =>
  threadFiles(folder, FILES.waiting, pid).flatMap(({ path, thread, touchedAt }) => {
    const waiting = atMs - touchedAt < FRESH_MS ? readStored(path, WAITING) : undefined;
    return waiting ? { ...waiting, pid, thread } : [];
  });

export type RunningThread = Running & { thread: number; touchedAt: number };

/** What each thread of this process that runs tests has written down last. */
export const readRunning = (folder: string | undefined, pid: number): RunningThread[] =>
  threadFiles(folder, FILES.running, pid).flatMap(({ path, thread, touchedAt }) => {
    // The end of a longer record may follow the first line.
    const [line = ''] = String(readFrom(path, 0)).split('\n');
    return parseStored(line, RUNNING).map((running) => ({ ...running, thread, touchedAt }));
  });

/** A nested run writes to the folder of the run around it, and leaves that one alone. */
export function removeTrace(id: string, folder: string | undefined): void {
  // A process that the run has left may be writing there.
  if (folder && basename(folder) === nameOf(id))
    attempt(() => rmSync(folder, { recursive: true, force: true, maxRetries: 2 }));
}
