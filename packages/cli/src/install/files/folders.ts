import { existsSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { foldersUpFrom } from '@test-orphan-guard/core/settings';
import { PROGRAM } from '../../self';
import { noteReceipt, receiptFor } from './receipts';

/** The folders that writing this file would make. */
export const missingFolders = (path: string): string[] =>
  foldersUpFrom(dirname(path)).filter((folder) => !existsSync(folder));

export function noteFolders(folders: string[]): void {
  for (const folder of folders) noteReceipt(folder, { created: true });
}

/** Removes the folders around a removed file, as far as they are empty and an install made them. */
export function removeEmptyFolders(path: string, justMade: string[] = []): void {
  for (const folder of foldersUpFrom(dirname(path))) {
    const isOurs = justMade.includes(folder) || receiptFor(folder)?.created || folder.endsWith(`/skills/${PROGRAM}`);
    if (!isOurs) return;
    attempt(() => rmdirSync(folder));
    if (existsSync(folder)) return;
    noteReceipt(folder, undefined);
  }
}
