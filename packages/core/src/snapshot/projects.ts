import { attempt } from '../errors';
import { loadFile } from '../settings/load';
import { findProjectFile } from '../settings/project';
import { repositoryRoot } from '../settings/repository';
import { homeFolder } from '../state/paths';
import { isUnder } from '../text/paths';
import type { Project } from './facts';

/** On macOS a look into one of these can raise a privacy dialog, which blocks until somebody answers it. */
export const mayHoldProject = (folder: string): boolean =>
  !/\.app(\/|$)/.test(folder) && !`${folder}/`.startsWith(`${homeFolder()}/Library/`);

/** A broken file is worth a warning only inside `within`, if that is given. */
export async function readProjects(
  folders: string[],
  warn: (message: string) => void,
  within?: string,
): Promise<Map<string, Project>> {
  const projects = new Map<string, Project>();
  const problems = new Set<string>();
  for (const folder of new Set(folders.filter(mayHoldProject))) {
    const { config, problem, isCutShort } = await loadFile(
      attempt(() => findProjectFile(folder)),
      'project',
    );
    if (problem && isCutShort && isUnder(within ?? '/', folder))
      problems.add(`nothing in this project is reaped until its file is mended: ${problem}`);
    projects.set(folder, { root: repositoryRoot(folder), keep: config.keep ?? [], isCutShort });
  }
  for (const problem of problems) warn(problem);
  return projects;
}
