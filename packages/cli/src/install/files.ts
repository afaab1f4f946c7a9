import { accessSync, constants, lstatSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { attempt, GuardError, messageOf } from '@test-orphan-guard/core/errors';
import { makeFolder } from '@test-orphan-guard/core/state';
import writeFileAtomic from 'write-file-atomic';
import { printText } from '../output/print';

export const LIMIT_BYTES = 4 * 1024 * 1024;

export interface FileChange {
  path: string;
  /** Undefined where there is no file. */
  before: Buffer | undefined;
  after: Buffer | undefined;
}

const isLink = (path: string): boolean => attempt(() => lstatSync(path).isSymbolicLink()) ?? false;

/** The lines that differ, once those that both sides begin and end with are set aside. */
function differences({ before, after }: FileChange): string[] {
  const [removed = [], added = []] = [before, after].map((bytes) =>
    bytes?.length
      ? String(bytes)
          .replace(/\r?\n$/, '')
          .split(/\r?\n/)
      : [],
  );
  // Lines of the user's that merely moved are left out: settings can hold secrets.
  const changed = (lines: string[], others: string[]): string[] => {
    const left = [...others];
    const bare = (line: string): string => line.replace(/,$/, '');
    return lines.filter((line) => {
      const at = left.findIndex((other) => bare(other) === bare(line));
      return at < 0 || !left.splice(at, 1);
    });
  };
  return [...changed(removed, added).map((line) => `- ${line}`), ...changed(added, removed).map((line) => `+ ${line}`)];
}

function write(path: string, bytes: Buffer): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  // A rename would replace a read-only file, which its owner made so on purpose.
  if (stats && (stats.mode & 0o222) === 0) throw new Error('it is read-only');
  if (stats) accessSync(path, constants.W_OK);
  // write-file-atomic follows a link only if its target exists.
  const target = !stats && isLink(path) ? resolve(dirname(path), readlinkSync(path)) : path;
  makeFolder(dirname(target));
  writeFileAtomic.sync(target, bytes);
}

/** Makes the change, or with `dryRun` shows it. Returns whether there was one. */
export function applyChange(change: FileChange, dryRun: boolean | undefined): boolean {
  const { path, before, after } = change;
  if (before === after || (before && after?.equals(before))) return false;
  if (dryRun) {
    printText(
      `Would ${!after ? 'remove' : before ? 'change' : 'create'} ${path}:`,
      ...differences(change).map((line) => line.replace(/\t/g, '  ')),
    );
    return true;
  }
  try {
    if (after || isLink(path)) write(path, after ?? Buffer.alloc(0));
    else rmSync(path);
  } catch (error) {
    throw new GuardError(`cannot write ${path}: ${messageOf(error)}`);
  }
  return true;
}
