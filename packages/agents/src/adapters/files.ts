// Reads an agent's own files. One that is missing or broken reads as empty, and the agent itself reports it.

import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { foldersUpFrom, repositoryRoot } from '@test-orphan-guard/core/settings';
import { parseJsonc, readUserText } from '@test-orphan-guard/core/text';
import { fieldsOf, type Payload } from './event';

const LIMIT_BYTES = 4 * 1024 * 1024;

export const textIn = (path: string): string => attempt(() => readUserText(path, LIMIT_BYTES)) ?? '';

/** The last part of a file that only grows. */
export function endOf(path: string): string {
  const fd = attempt(() => openSync(path, 'r'));
  if (fd === undefined) return '';
  const buffer = Buffer.allocUnsafe(LIMIT_BYTES);
  const size = attempt(() => readSync(fd, buffer, 0, LIMIT_BYTES, Math.max(0, fstatSync(fd).size - LIMIT_BYTES)));
  closeSync(fd);
  return buffer.toString('utf8', 0, size ?? 0);
}

export function jsonIn(path: string): Payload {
  const text = textIn(path);
  return fieldsOf(text && attempt(() => parseJsonc(path, text)));
}

/** In the order of their names, with 2 before 10. */
export function filesIn(folder: string, ending: string): string[] {
  const names = (attempt(() => readdirSync(folder)) ?? []).filter((name) => name.endsWith(ending));
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  return names.sort((a, b) => (padded(a) < padded(b) ? -1 : 1)).map((name) => join(folder, name));
}

/** Where a project's settings may lie: from this folder up to its repository's root. */
export function projectFolders(start: string | undefined): string[] {
  const root = start && (repositoryRoot(start) ?? start);
  return start && root ? foldersUpFrom(start).filter((folder) => folder.length >= root.length) : [];
}
