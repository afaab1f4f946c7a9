import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpFrom, repositoryRoot } from './repository';

const PROJECT_FILE = '.test-orphan-guard.toml';
const STICKY = 0o1000;

/** The nearest project's file from this folder up to its repository's root. */
export function findProjectFile(folder: string): string | undefined {
  const root = repositoryRoot(folder);
  for (const candidate of foldersUpFrom(folder)) {
    const path = join(candidate, PROJECT_FILE);
    // Anybody can put a file in a folder such as /tmp.
    if (existsSync(path)) return statSync(candidate).mode & STICKY ? undefined : path;
    if (candidate === root) break;
  }
  return undefined;
}
