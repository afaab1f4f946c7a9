import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { attempt, tryParse } from '@test-orphan-guard/core/errors';
import { foldersUpFrom, repositoryRoot } from '@test-orphan-guard/core/settings';
import { homeFolder } from '@test-orphan-guard/core/state';
import { readUserText } from '@test-orphan-guard/core/text';

const LIMIT_BYTES = 1024 * 1024;
/** As on macOS. Without it, each `cd` of a long line would cost more than the one before. */
const LONGEST_PATH = 1024;

export interface Package {
  folder: string;
  name?: string;
  /** Undefined if package.json could not be read. */
  scripts?: Partial<Record<string, unknown>>;
  workspaces?: unknown;
}

/** Undefined where the target holds an expansion, whose value only the shell knows. */
export function changeFolder(cwd: string | undefined, target: string): string | undefined {
  const path = target
    .replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, homeFolder)
    .replace(/^(\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/, '.')
    .replace(/^\$\(git rev-parse --show-toplevel\)/, () => (cwd && repositoryRoot(cwd)) ?? '$');
  if (/[$`*]/.test(path) || path === '-') return undefined;
  const folder = path.startsWith('/') ? resolve(path) : cwd && resolve(cwd, path);
  return folder && folder.length <= LONGEST_PATH ? folder : undefined;
}

export const readProjectFile = (path: string): string | undefined => attempt(() => readUserText(path, LIMIT_BYTES));

export function readPackage(folder: string): Package {
  const manifest = tryParse(() => JSON.parse(readProjectFile(join(folder, 'package.json')) ?? ''));
  if (typeof manifest !== 'object' || manifest === null) return { folder };
  return { folder, name: manifest.name, scripts: manifest.scripts ?? {}, workspaces: manifest.workspaces };
}

/** The one package whose scripts would run from this folder, if any. A folder that is yet to be made has none. */
export function nearestPackage(cwd: string | undefined): Package[] {
  const folders = cwd && existsSync(cwd) ? foldersUpFrom(cwd) : [];
  const folder = folders.find((candidate) => existsSync(join(candidate, 'package.json')));
  return folder ? [readPackage(folder)] : [];
}

export function scriptText({ scripts }: Package, name: string): string | undefined {
  const text = scripts?.[name];
  return typeof text === 'string' ? text : undefined;
}

export const scriptNames = (packages: Package[]): string[] => [
  ...new Set(packages.flatMap(({ scripts }) => Object.keys(scripts ?? {}))),
];
