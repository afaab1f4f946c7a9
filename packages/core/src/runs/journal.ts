// The file in which traced Node processes note each child that they start and each port that they open.

import { existsSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { attempt } from '../errors';
import { followLines } from '../state/lines';
import { PRIVATE_FILE, replaceFile, statePath } from '../state/paths';
import { digestOf } from '../text/digest';
import { JOURNAL_VERSION, type Note } from './journal-format';

const nameOf = (id: string): string => `test-orphan-guard-${id}.trace`;

/** In the temporary folder, which an agent's sandbox leaves writable. */
export function createJournal(id: string): string {
  const path = resolve(join(tmpdir(), nameOf(id)));
  writeFileSync(path, '', { flag: 'wx', mode: PRIVATE_FILE });
  return path;
}

/**
 * Node does not start if a preload has gone, and the package may be replaced during a run. So each release's is copied to
 * the state folder, where it also outlasts the run for any spared program that has inherited its name.
 */
export function lastingPreload(): string {
  const original = join(__dirname, 'trace-preload.js');
  const text = readFileSync(original, 'utf8');
  const copy = statePath('preload', digestOf(text, 12), 'trace-preload.cjs');
  if (!existsSync(copy)) attempt(() => replaceFile(copy, text));
  return existsSync(copy) ? copy : original;
}

export const followJournal = (path = ''): (() => Note[]) =>
  followLines(path, { version: JOURNAL_VERSION, shape: (note) => note as Note });

/** A nested run writes to the journal of the run around it, and leaves that one alone. */
export function removeJournal(id: string, path: string | undefined): void {
  if (typeof path === 'string' && basename(path) === nameOf(id)) attempt(() => unlinkSync(path));
}
