// Reads an agent's own files. One that is missing or broken reads as empty, and the agent itself reports it.

import { join } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { foldersUpFrom, repositoryRoot } from '@test-orphan-guard/core/settings';
import { namesIn, readFrom } from '@test-orphan-guard/core/state';
import { parseJsonc, readUserText } from '@test-orphan-guard/core/text';
import { fieldsOf, type Payload } from './event';

const LIMIT_BYTES = 4 * 1024 * 1024;

export const textIn = (path: string): string => attempt(() => readUserText(path, LIMIT_BYTES)) ?? '';

/** The last part of a file that only grows. */
export const endOf = (path: string): string => String(readFrom(path, -LIMIT_BYTES));

export function jsonIn(path: string): Payload {
  const text = textIn(path);
  return fieldsOf(text && attempt(() => parseJsonc(path, text)));
}

/** In the order of their names, with 2 before 10. */
export function filesIn(folder: string, ending: string): string[] {
  const names = namesIn(folder).filter((name) => name.endsWith(ending));
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  return names.sort((a, b) => (padded(a) < padded(b) ? -1 : 1)).map((name) => join(folder, name));
}

/** Where a project's settings may lie: from this folder up to its repository's root. */
export function projectFolders(start: string | undefined): string[] {
  const root = start && (repositoryRoot(start) ?? start);
  return start && root ? foldersUpFrom(start).filter((folder) => folder.length >= root.length) : [];
}
