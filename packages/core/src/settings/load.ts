import { existsSync } from 'node:fs';
import { GuardError } from '../errors';
import { totalMemoryBytes } from '../platform/total-memory';
import { configPath } from '../state/paths';
import type { ConfigFile } from './config-file';
import { withConfig } from './merge';
import { findProjectFile } from './project';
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

export const loadSettings = async (): Promise<Settings> => applyVariables(await loadConfig(), process.env);

const GIBIBYTE = 2 ** 30;

export interface FolderSettings extends Settings {
  hook: Required<Settings['hook']>;
  /** What is wrong in the files. All else in them applies. */
  problems: string[];
}

/** The settings for a command in this folder: its project's file over the user's. `hook` has an agent's limits. */
export async function loadSettingsFor(folder: string | undefined): Promise<FolderSettings> {
  const user = await loadFile(configPath(), 'user');
  const project = await loadFile(folder && findProjectFile(folder), 'project');
  const settings = withConfig(withConfig(DEFAULT_SETTINGS, user.config), project.config);
  const sections = [project.config.hook, project.config.run, user.config.hook, user.config.run];
  const quarter = Math.max(2, Math.round(totalMemoryBytes() / 4 / GIBIBYTE));
  const hook = {
    allowScripts: settings.hook.allowScripts,
    memory: sections.find((section) => section?.memory)?.memory ?? `${quarter}G`,
    idleTimeoutMs: sections.find((section) => section?.idle_timeout)?.idle_timeout ?? 600_000,
  };
  return { ...settings, hook, problems: [user.problem ?? [], project.problem ?? []].flat() };
}
