import { existsSync } from 'node:fs';
import { GuardError } from '../errors';
import { totalMemoryBytes } from '../platform/total-memory';
import { configPath } from '../state/paths';
import { isOff } from '../text/quantities';
import type { ConfigFile } from './config-file';
import { withConfig } from './merge';
import { findProjectFile } from './project';
import type { ConfigFiles } from './run-values';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { applyVariables } from './variables';

/** The parsers are loaded only if there is a file. */
export async function loadFile(path: string | undefined, owner: 'user' | 'project'): Promise<ConfigFile> {
  return path && existsSync(path) ? (await import('./config-file')).readConfigFile(path, owner) : { config: {} };
}

/** The user's file over the defaults. Anything wrong in it is an error, so that nothing is reaped by a guess. */
export async function loadConfig(): Promise<Settings> {
  const { config, problem } = await loadFile(configPath(), 'user');
  if (problem) throw new GuardError(problem);
  return withConfig(DEFAULT_SETTINGS, config);
}

export const loadSettings = async (warn?: (message: string) => void): Promise<Settings> =>
  applyVariables(await loadConfig(), process.env, warn);

const MEBIBYTE = 2 ** 20;
const GIBIBYTE = 2 ** 30;

/** A quarter of the machine, and at least 2G where that still leaves a quarter free. */
function defaultAgentMemory(totalBytes: number): string {
  const gibibytes = Math.max(2, Math.round(totalBytes / 4 / GIBIBYTE));
  const mostBytes = totalBytes * 0.75;
  return gibibytes * GIBIBYTE <= mostBytes ? `${gibibytes}G` : `${Math.floor(mostBytes / MEBIBYTE)}M`;
}

export interface FolderSettings extends Omit<Settings, 'hook'>, ConfigFiles {
  hook: Settings['hook'] & ConfigFiles['hook'];
  /** What is wrong in the files. All else in them applies. */
  problems: string[];
  /** One of the files may have a keep list that could not be read. */
  mayKeepMore: boolean;
}

/** The settings for a command in this folder: its project's file over the user's. */
export async function loadSettingsFor(folder: string | undefined): Promise<FolderSettings> {
  const projectPath = folder && findProjectFile(folder);
  const user = { owner: 'user' as const, path: configPath(), ...(await loadFile(configPath(), 'user')) };
  const project = { owner: 'project' as const, path: projectPath, ...(await loadFile(projectPath, 'project')) };
  const files = [project, user];
  const sizes = files.flatMap(({ config }) => [config.hook?.memory, config.run?.memory as string | undefined]);
  const hook = {
    memory: sizes.find((size) => size && !isOff(size)) ?? defaultAgentMemory(totalMemoryBytes()),
    allowScripts: files.flatMap(({ config }) => config.hook?.allow_scripts ?? []),
  };
  const settings = withConfig(withConfig(DEFAULT_SETTINGS, user.config), project.config);
  const problems = [user.problem ?? [], project.problem ?? []].flat();
  return {
    ...settings,
    files,
    hook: { ...settings.hook, ...hook },
    problems,
    mayKeepMore: files.some(({ mayKeepMore }) => mayKeepMore),
  };
}
