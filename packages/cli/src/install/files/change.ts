// The one way in which an installer changes files: it plans, and this checks, backs up, writes and reads back.

import { accessSync, constants, lstatSync, realpathSync, statSync } from 'node:fs';
import { attempt, GuardError, messageOf, orFail } from '@test-orphan-guard/core/errors';
import { readUserBytes } from '@test-orphan-guard/core/text';
import { printText } from '../../output/print';
import { backUp } from './backup';
import { missingFolders, noteFolders, removeEmptyFolders } from './folders';
import { preview } from './preview';
import { putBytes } from './write';

const LIMIT_BYTES = 4 * 1024 * 1024;

export interface FileChange {
  path: string;
  /** Undefined where there is no file. */
  before: Buffer | undefined;
  after: Buffer | undefined;
}

export const readBytes = (path: string): Buffer | undefined => readUserBytes(path, LIMIT_BYTES);

export const isSame = (a: Buffer | undefined, b: Buffer | undefined): boolean => (a && b ? a.equals(b) : a === b);

/** What is left of a file that held only our lines. One that has been linked since, as into dotfiles, stays. */
export function emptied(path: string): Buffer | undefined {
  const stats = lstatSync(path);
  return stats.isSymbolicLink() || stats.nlink > 1 ? Buffer.alloc(0) : undefined;
}

function check({ path, before }: FileChange): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error('it is not a regular file');
  // Root could write it, but its owner made it read-only on purpose.
  if (stats && (stats.mode & 0o222) === 0) throw new Error('it is read-only');
  if (stats) accessSync(path, constants.W_OK);
  if (!isSame(readBytes(path), before)) throw new Error('another program has just changed it; try again');
}

const forFile = <T>(change: FileChange, step: (change: FileChange) => T): T =>
  orFail(`cannot change ${change.path}`, () => step(change));

/** Returns what could not be put back, as a sentence for each file. */
function undo(changes: FileChange[], backups: Map<string, string>): string[] {
  return changes.flatMap(({ path, before }) => {
    // A new file may have been made through a link, and the link is the user's.
    attempt(() => putBytes(before ? path : realpathSync(path), before));
    if (attempt(() => isSame(readBytes(path), before))) return [];
    return before ? `${path} could not be put back; copy it from ${backups.get(path)}` : `Delete ${path}`;
  });
}

function writeAll(changes: FileChange[], backups: Map<string, string>): void {
  const folders = changes.flatMap(({ path, after }) => (after ? missingFolders(path) : []));
  const begun: FileChange[] = [];
  try {
    for (const change of changes) {
      forFile(change, check);
      begun.push(change);
      forFile(change, ({ path, after }) => {
        putBytes(path, after);
        if (!isSame(readBytes(path), after)) throw new Error('it does not read back as it was written');
      });
    }
  } catch (error) {
    const damage = undo(begun, backups);
    for (const { path } of begun) removeEmptyFolders(path, folders);
    throw new GuardError([messageOf(error), ...(damage.length > 0 ? damage : ['Nothing was changed'])].join('. '));
  }
  noteFolders(folders);
  for (const { path, after } of changes) if (!after) removeEmptyFolders(path);
}

/** Makes all of the changes or none, or with `dryRun` shows them. Returns whether any differs from what is there. */
export function applyChanges(planned: FileChange[], dryRun: boolean | undefined): boolean {
  const changes = planned.filter(({ before, after }) => !isSame(before, after));
  for (const change of changes) forFile(change, check);
  if (dryRun) printText(...changes.flatMap(({ path, before, after }) => preview(path, before, after)));
  else {
    const backups = new Map<string, string>();
    for (const change of changes) {
      forFile(change, ({ path, before }) => before?.length && backups.set(path, backUp(path, before)));
    }
    writeAll(changes, backups);
    for (const [path, backup] of backups) printText(`Saved a copy of ${path} as ${backup}.`);
  }
  return changes.length > 0;
}
