import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt } from '../errors';

export const foldersUpFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];

/** The root of the git checkout that holds this folder. */
export const repositoryRoot = (folder: string): string | undefined =>
  foldersUpFrom(folder).find((candidate) => existsSync(join(candidate, '.git')));

/** A name for a folder that is the same in every worktree of its repository. */
export function nameAcrossWorktrees(folder: string): string {
  const root = repositoryRoot(folder);
  if (!root) return folder;
  // A linked worktree has a file in place of the .git folder.
  const link = attempt(() => /^gitdir: (.*)\/worktrees\/[^/]+$/m.exec(readFileSync(join(root, '.git'), 'utf8'))?.[1]);
  return `${resolve(root, link ?? '.git')}:${folder.slice(root.length)}`;
}
