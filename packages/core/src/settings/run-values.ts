// The value of each setting of a run: from its caller, or else the project's file, the user's file or the default.

import { GuardError } from '../errors';
import { totalMemoryBytes } from '../platform/total-memory';
import { badValue, bytesOf, isOff, parseAmount, parseDuration } from '../text/quantities';
import {
  EACH_RUN_SETTING,
  keyInFileOf,
  type RunOptions,
  type RunSetting,
  type RunSettings,
  type SettingName,
  type SettingType,
  type ValueOfType,
} from './run-settings';

const AGENT_IDLE_TIMEOUT = '10m';

function parseTimeLimit(name: string, value: unknown): number | undefined {
  const ms = isOff(value) ? undefined : parseDuration(name, String(value));
  if (ms === 0) throw badValue(name, 'above zero, or "off"', value);
  return ms;
}

function parseNames(name: string, value: unknown): string[] {
  if (Array.isArray(value) && value.every((word) => typeof word === 'string')) return value;
  throw new GuardError(`${name} must be a list of names, such as ["my-server"]`);
}

export const PARSERS: { [Type in SettingType]: (name: string, value: unknown) => ValueOfType[Type] } = {
  size: (name, value) => (isOff(value) ? undefined : bytesOf(parseAmount(name, String(value)), totalMemoryBytes())),
  timeLimit: parseTimeLimit,
  time: (name, value) => parseDuration(name, String(value)),
  switch: (_, value) => Boolean(value),
  switchOrAuto: (_, value) => (value === 'auto' ? value : Boolean(value)),
  names: parseNames,
  file: (_, value) => String(value),
};

/** Where a setting got its value. */
export interface SettingOrigin {
  by: 'caller' | 'project' | 'user' | 'default';
  /** The flag, option or key, with the file that holds it. */
  place: string;
  /** As it was given. */
  value: unknown;
  /** It is under `[hook]`, or is the default for an agent's tests. */
  isForAgents?: boolean;
}

/** What a folder's config files hold: the project's first, and then the user's. */
export interface ConfigFiles {
  files: { owner: 'project' | 'user'; path?: string; config: Partial<Record<string, unknown>> }[];
  /** `memory` is the size that the hook suggests, as typed. */
  hook: { memory: string; allowScripts: string[] };
}

export interface RunRequest {
  options: RunOptions;
  /** What this caller calls an option, for messages. */
  nameOf(option: string): string;
  /** A shim started the run, so `[hook]` applies before `[run]`, and there are limits by default. */
  forAgent: boolean;
}

/** Each place that gives this setting a value, the one that counts first. */
function valuesOf(
  name: SettingName,
  { inFile, default: fallback }: RunSetting,
  { options, nameOf, forAgent }: RunRequest,
  { files, hook }: ConfigFiles,
): SettingOrigin[] {
  const key = keyInFileOf(name);
  const sections = inFile ? [] : forAgent ? (['hook', 'run'] as const) : (['run'] as const);
  const inFiles = files.flatMap(({ owner: by, path, config }) => [
    ...(inFile === 'top' ? [{ by, place: `${key} in ${path}`, value: config[key] }] : []),
    ...sections.map((section) => ({
      by,
      place: `${key} under [${section}] in ${path}`,
      isForAgents: section === 'hook',
      value: (config[section] as Record<string, unknown> | undefined)?.[key],
    })),
  ]);
  const agentDefaults: RunOptions = forAgent ? { memory: hook.memory, idleTimeout: AGENT_IDLE_TIMEOUT } : {};
  return [
    { by: 'caller' as const, place: nameOf(name), value: options[name] },
    ...inFiles,
    { by: 'default' as const, place: key, value: agentDefaults[name] ?? fallback, isForAgents: name in agentDefaults },
  ].filter(({ value }) => value !== undefined && value !== null);
}

export function resolveRunSettings(
  request: RunRequest,
  folder: ConfigFiles,
): RunSettings & { origins: Partial<Record<SettingName, SettingOrigin>> } {
  const origins: Partial<Record<SettingName, SettingOrigin>> = {};
  const entries = EACH_RUN_SETTING.map(([name, setting]) => {
    const found = valuesOf(name, setting, request, folder);
    const values = found.map(({ place, value }) => PARSERS[setting.type](place, value));
    origins[name] = found[0];
    // Lists of names add up.
    return [name, setting.type === 'names' ? values.flat() : values[0]];
  });
  return { ...(Object.fromEntries(entries) as RunSettings), origins };
}
