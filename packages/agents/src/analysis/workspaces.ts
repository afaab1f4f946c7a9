import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { readUserText } from '@test-orphan-guard/core/text';

const LIMIT_BYTES = 1024 * 1024;
const MOST_FOLDERS = 2000;
const DEEPEST = 4;

export interface Package {
  folder: string;
  name?: string;
  /** Undefined if package.json could not be read. */
  scripts?: Partial<Record<string, unknown>>;
  workspaces?: unknown;
}

/** Undefined where the target holds an expansion, whose value only the shell knows. */
export function changeFolder(cwd: string | undefined, target: string): string | undefined {
  const repository = (): string => (cwd && upwards(cwd).find((folder) => existsSync(join(folder, '.git')))) ?? '$';
  const path = target
    .replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, homeFolder)
    .replace(/^(\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/, '.')
    .replace(/^\$\(git rev-parse --show-toplevel\)/, repository);
  if (/[$`*]/.test(path) || path === '-') return undefined;
  return path.startsWith('/') ? path : cwd && resolve(cwd, path);
}

function upwards(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upwards(dirname(folder))];
}

function readPackage(folder: string): Package {
  const manifest = attempt(() => JSON.parse(readUserText(join(folder, 'package.json'), LIMIT_BYTES) ?? ''));
  if (typeof manifest !== 'object' || manifest === null) return { folder };
  return { folder, name: manifest.name, scripts: manifest.scripts ?? {}, workspaces: manifest.workspaces };
}

const hasManifest = (folder: string): boolean => existsSync(join(folder, 'package.json'));

/** The package whose scripts a package manager would run from this folder. A folder that is yet to be made has none. */
export function nearestPackage(cwd: string | undefined): Package | undefined {
  const folder = cwd && existsSync(cwd) ? upwards(cwd).find(hasManifest) : undefined;
  return folder ? readPackage(folder) : undefined;
}

export function matchesGlob(glob: string, text: string): boolean {
  const pieces = glob.split(/\*+/, 5).map((piece) => piece.replace(/[^\w]/g, '\\$&'));
  return new RegExp(`^${pieces.join('.*')}$`).test(text);
}

function workspaceGlobs(folder: string): string[] | undefined {
  const yaml = attempt(() => readUserText(join(folder, 'pnpm-workspace.yaml'), LIMIT_BYTES));
  if (yaml !== undefined) {
    const list = /^packages:(.*(?:\r?\n(?![a-zA-Z]).*)*)/m.exec(yaml)?.[1]?.replace(/(^|\s)#.*/g, '') ?? '';
    return list.match(/[^\s"',[\]]+/g)?.filter((word) => word !== '-') ?? [];
  }
  const { workspaces } = readPackage(folder);
  const globs = (workspaces as { packages?: unknown } | undefined)?.packages ?? workspaces;
  return Array.isArray(globs) ? globs.map(String) : undefined;
}

export const workspaceRoot = (cwd: string | undefined): string | undefined =>
  cwd && upwards(cwd).find((folder) => workspaceGlobs(folder));

function expand(root: string, glob: string): string[] {
  const subfolders = (folder: string): string[] =>
    (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [])
      .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules' && !entry.name.startsWith('.'))
      .map(({ name }) => name);
  const step = (folders: string[], part: string): string[] =>
    folders
      .flatMap((folder) =>
        (part.includes('*') ? subfolders(folder).filter((name) => matchesGlob(part, name)) : [part]).map((name) =>
          join(folder, name),
        ),
      )
      .slice(0, MOST_FOLDERS);
  return glob.split('/').reduce(
    (folders, part) => {
      if (part !== '**') return step(folders, part);
      const levels = [folders];
      while (levels.length <= DEEPEST) levels.push(step(levels.at(-1) as string[], '*'));
      return levels.flat().slice(0, MOST_FOLDERS);
    },
    [root],
  );
}

/** The workspace's packages that the filters name, by name or by folder; all of them without a filter. */
export function selectPackages(cwd: string | undefined, filters: string[]): Package[] {
  const root = workspaceRoot(cwd);
  if (!root || !cwd) return [];
  const globs = workspaceGlobs(root) ?? [];
  const excluded = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => expand(root, glob.slice(1)));
  const folders = new Set(globs.filter((glob) => !glob.startsWith('!')).flatMap((glob) => expand(root, glob)));
  const packages = [...folders].filter((folder) => hasManifest(folder) && !excluded.includes(folder)).map(readPackage);
  // Which packages a filter by dependency, change or exclusion picks is the tool's business: any may be among them.
  if (filters.length === 0 || filters.some((filter) => /\.\.\.|^!|\[|\$/.test(filter))) return packages;
  const isNamed = ({ name, folder }: Package, filter: string): boolean =>
    [String(name), String(name).replace(/^@.*\//, '')].some((text) => matchesGlob(filter, text)) ||
    [cwd, root].some((base) => matchesGlob(`${resolve(base, filter.replace(/^\{|\}$/g, ''))}/*`, `${folder}/`));
  return packages.filter((found) => filters.some((filter) => isNamed(found, filter)));
}
