import { existsSync } from 'node:fs';
import { GuardError, messageOf } from '../errors';
import type { Pattern } from '../patterns/kinds';
import { configPath } from '../state/paths';
import { type Amount, badValue, parseDuration } from '../text/quantities';

export interface Weights {
  lostOwner: number;
  noIde: number;
  overdue: number;
  listening: number;
  noTerminal: number;
}

export interface Settings {
  keep: string[];
  threshold: number;
  killOverdue: boolean;
  weights: Weights;
  runaway: { cpuPercent: number; ageMs: number; confirmMs: number };
  memory: { testProcessMax: Amount; whenAvailableBelow: Amount };
  daemon: { scanIntervalMs: number; dryRun: boolean; notify: boolean };
  hook: { memory: string; allowScripts: string[] };
  /** The user's own. */
  patterns: Pattern[];
  testMatch?: RegExp;
}

export const DEFAULT_SETTINGS: Settings = {
  keep: [],
  threshold: 0.6,
  killOverdue: false,
  weights: { lostOwner: 0.4, noIde: 0.3, overdue: 0.25, listening: 0.2, noTerminal: 0.15 },
  runaway: { cpuPercent: 20, ageMs: 180_000, confirmMs: 2000 },
  memory: { testProcessMax: { percent: 10 }, whenAvailableBelow: { percent: 25 } },
  daemon: { scanIntervalMs: 30_000, dryRun: false, notify: true },
  hook: { memory: '2G', allowScripts: [] },
  patterns: [],
};

export const LONGEST_CONFIRM_MS = 600_000;

/** The config file over the defaults. Its parsers are loaded only if there is a file. */
export async function loadConfig(): Promise<Settings> {
  if (!existsSync(configPath())) return DEFAULT_SETTINGS;
  try {
    return (await import('./config-file')).readConfigFile(configPath());
  } catch (error) {
    // That bundle has its own copy of the class.
    throw new GuardError(messageOf(error));
  }
}

/** What can be saved of the `keep` list from a config that does not load, for a guard that must run anyway. */
export async function salvageKeepList(): Promise<string[]> {
  return (await import('./config-file')).salvageKeep(configPath());
}

function parsePercent(name: string, text: string): number {
  const digits = /^\s*(\d+\.?\d*|\.\d+) *%?\s*$/.exec(text)?.[1];
  if (!Number(digits)) throw badValue(name, 'a percentage above zero, such as 20', text);
  return Number(digits);
}

function parseConfirm(name: string, text: string): number {
  const ms = parseDuration(name, text);
  if (ms > LONGEST_CONFIRM_MS) throw badValue(name, 'at most 10m', text);
  return ms;
}

function parseRegex(name: string, text: string): RegExp {
  try {
    // The older shell scripts gave TEST_MATCH to grep, so its classes are understood too.
    const classes: Record<string, string> = { space: '\\s', digit: '0-9', alpha: 'a-zA-Z', alnum: 'a-zA-Z0-9' };
    return new RegExp(text.replace(/\[:(\w+):\]/g, (whole, kind: string) => classes[kind] ?? whole));
  } catch {
    throw badValue(name, 'a regular expression', text);
  }
}

export function applyVariables(settings: Settings, environment: NodeJS.ProcessEnv): Settings {
  const read = <T>(name: string, parse: (name: string, text: string) => T): T | undefined =>
    environment[name]?.trim() ? parse(name, environment[name]) : undefined;
  return {
    ...settings,
    runaway: {
      cpuPercent: read('CPU_THRESHOLD', parsePercent) ?? settings.runaway.cpuPercent,
      ageMs: read('RUNAWAY_AGE_SECONDS', parseDuration) ?? settings.runaway.ageMs,
      confirmMs: read('CONFIRM_DELAY', parseConfirm) ?? settings.runaway.confirmMs,
    },
    testMatch: read('TEST_MATCH', parseRegex),
  };
}

export const loadSettings = async (): Promise<Settings> => applyVariables(await loadConfig(), process.env);

/** A variable that switches something on. A value that is neither on nor off is an error, not a silent "off". */
export function readSwitch(name: string): boolean {
  const text = process.env[name]?.trim().toLowerCase() ?? '';
  if (['1', 'true', 'yes', 'on'].includes(text)) return true;
  if (['', '0', 'false', 'no', 'off'].includes(text)) return false;
  throw badValue(name, '1 or 0', process.env[name]);
}
