import { statSync } from 'node:fs';
import { attempt } from '../errors';

export const isFile = (path: string): boolean =>
  attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile()) ?? false;

/** The longest path that is looked for, in words. */
const MOST_WORDS = 8;

/**
 * Splits a command line that was rewritten as one string, as by Chromium, npm and `process.title`. A program's path
 * may hold spaces, and only the file system can tell where it ends.
 */
export function splitTitle(title: string, exists: (path: string) => boolean = isFile): string[] {
  const words = title.split(' ');
  const tries = title.startsWith('/') && words.length > 1 ? Math.min(words.length, MOST_WORDS) : 0;
  let length = 1;
  while (length <= tries && !exists(words.slice(0, length).join(' '))) length++;
  const pathWords = length <= tries ? length : 1;
  return [words.slice(0, pathWords).join(' '), ...words.slice(pathWords)].filter(Boolean);
}
