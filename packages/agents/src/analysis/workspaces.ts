import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { tryParse } from '@test-orphan-guard/core/errors';
import { foldersUpFrom } from '@test-orphan-guard/core/settings';
import { spend } from './bounds';
import { type Package, readPackage, readProjectFile } from './packages';
import type { Context } from './types';

const MOST_PACKAGES = 2000;
const DEEPEST_PACKAGE = 8;
/** What a search of the workspace counts as in a decision's budget. */
const FILES_IN_A_SEARCH = 50;
/** Matching takes time that grows with the power of their number. */
const MOST_WILDCARDS = 6;

const isTooWild = (glob: string): boolean => glob.length > 1000 || glob.split(/\*+|\{/).length > MOST_WILDCARDS + 1;

/** A test for names. `*` matches a slash too, as it does in the filters of pnpm, turbo and nx. */
export async function matcherFor(glob: string): Promise<(text: string) => boolean> {
  if (!/[*?{]/.test(glob)) return (text) => text === glob;
  if (isTooWild(glob)) return () => true;
  const { default: picomatch } = await import('picomatch');
  return picomatch(glob, { bash: true, dot: true, noext: true, nonegate: true });
}

async function workspaceGlobs(folder: string): Promise<string[] | undefined> {
  const text = readProjectFile(join(folder, 'pnpm-workspace.yaml'));
  const yaml = text === undefined ? undefined : await import('yaml');
  const workspaces = yaml
    ? (tryParse(() => yaml.parse(text ?? '', { logLevel: 'error' }))?.packages ?? [])
    : readPackage(folder).workspaces;
  const globs = (workspaces as { packages?: unknown } | undefined)?.packages ?? workspaces;
  return Array.isArray(globs) ? globs.map(String) : undefined;
}

export async function findWorkspace(cwd: string | undefined): Promise<{ root: string; globs: string[] } | undefined> {
  for (const root of cwd ? foldersUpFrom(cwd) : []) {
    const globs = await workspaceGlobs(root);
    if (globs) return { root, globs };
  }
  return undefined;
}

async function listPackages(root: string, globs: string[]): Promise<Package[]> {
  const { globSync } = await import('tinyglobby');
  const patterns = globs.filter((glob) => !isTooWild(glob)).map((glob) => `${glob.replace(/\/$/, '')}/package.json`);
  const options = { cwd: root, absolute: true, deep: DEEPEST_PACKAGE, ignore: '**/node_modules/**' };
  const manifests = tryParse(() => globSync(patterns, options)) ?? [];
  return manifests
    .sort()
    .slice(0, MOST_PACKAGES)
    .map((manifest) => readPackage(dirname(manifest)));
}

/** A filter names a package, with or without its scope, or a folder that holds packages. */
async function filterFor(filter: string, bases: string[]): Promise<(found: Package) => boolean> {
  const isName = await matcherFor(filter);
  const folders = bases.map((base) => resolve(base, filter.replace(/^\{|\}$/g, '')));
  const isFolder = await Promise.all(
    folders.map((folder) => (existsSync(folder) ? (path: string) => path === folder : matcherFor(folder))),
  );
  return ({ name, folder }) =>
    [String(name), String(name).replace(/^@.*\//, '')].some((text) => isName(text)) ||
    foldersUpFrom(folder).some((path) => isFolder.some((matches) => matches(path)));
}

/** The workspace's packages that the filters name; all of them without a filter. Undefined outside a workspace. */
export async function selectPackages(context: Context, filters: string[]): Promise<Package[] | undefined> {
  const { cwd } = context;
  if (!spend(context, 'files', FILES_IN_A_SEARCH + filters.length)) return [];
  const workspace = await findWorkspace(cwd);
  if (!workspace || !cwd) return undefined;
  const packages = await listPackages(workspace.root, workspace.globs);
  // Which packages a filter by dependency, change or exclusion picks is the tool's business: any may be among them.
  if (filters.length === 0 || filters.some((filter) => /\.\.\.|^!|\[|\$/.test(filter))) return packages;
  const tests = await Promise.all([...new Set(filters)].map((filter) => filterFor(filter, [cwd, workspace.root])));
  return packages.filter((found) => tests.some((isChosen) => isChosen(found)));
}
