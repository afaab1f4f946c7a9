import * as v from 'valibot';
import { attempt, GuardError } from '../errors';
import { KIND_DEFAULTS, type Pattern } from '../patterns/kinds';
import { badValue } from '../text/quantities';
import { readUserText } from '../text/read-text';
import { parseToml } from '../text/toml';
import { type Config, configSchema } from './schema';
import { DEFAULT_SETTINGS, type Settings } from './settings';

const LIMIT_BYTES = 1024 * 1024;

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const steps = issue.path ?? [];
  const key = steps
    .map(({ key }) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`))
    .join('')
    .slice(1);
  if (issue.expected === 'never') {
    return `unknown key ${key}${/[A-Z-]/.test(key) ? ' (keys are in lower case, with underscores)' : ''}`;
  }
  const value = steps.at(-1)?.value;
  return value === undefined ? `${key} is missing` : badValue(key, issue.message, value).message;
}

function toPattern({ overdue, grace, signal, ...fields }: NonNullable<Config['patterns']>[number]): Pattern {
  const defaults = KIND_DEFAULTS[fields.kind];
  return {
    ...fields,
    loose: true,
    overdueMs: overdue ?? defaults.overdueMs,
    graceMs: grace ?? defaults.graceMs,
    signal: signal ?? defaults.signal,
  };
}

function toSettings({ weights, runaway, memory, daemon, hook, ...config }: Config): Settings {
  const base = DEFAULT_SETTINGS;
  return {
    keep: config.keep ?? base.keep,
    threshold: config.threshold ?? base.threshold,
    killOverdue: config.kill_overdue ?? base.killOverdue,
    weights: {
      lostOwner: weights?.lost_owner ?? base.weights.lostOwner,
      noIde: weights?.no_ide ?? base.weights.noIde,
      overdue: weights?.overdue ?? base.weights.overdue,
      listening: weights?.listening ?? base.weights.listening,
      noTerminal: weights?.no_terminal ?? base.weights.noTerminal,
    },
    runaway: {
      cpuPercent: runaway?.cpu_percent ?? base.runaway.cpuPercent,
      ageMs: runaway?.age ?? base.runaway.ageMs,
      confirmMs: runaway?.confirm ?? base.runaway.confirmMs,
    },
    memory: {
      testProcessMax: memory?.test_process_max ?? base.memory.testProcessMax,
      whenAvailableBelow: memory?.when_available_below ?? base.memory.whenAvailableBelow,
    },
    daemon: {
      scanIntervalMs: daemon?.scan_interval ?? base.daemon.scanIntervalMs,
      dryRun: daemon?.dry_run ?? base.daemon.dryRun,
      notify: daemon?.notify ?? base.daemon.notify,
    },
    hook: { memory: hook?.memory ?? base.hook.memory, allowScripts: hook?.allow_scripts ?? base.hook.allowScripts },
    patterns: config.patterns?.map(toPattern) ?? base.patterns,
  };
}

export function readConfigFile(path: string): Settings {
  // TOML has its booleans in lower case only, and people write `True`.
  const text = (readUserText(path, LIMIT_BYTES) ?? '').replace(
    /^([\w \t.]+=[ \t]*)(true|false)\b/gim,
    (_, key, word) => key + word.toLowerCase(),
  );
  const result = v.safeParse(configSchema, parseToml(path, text));
  if (!result.success) throw new GuardError(`${path}: ${result.issues.slice(0, 5).map(describeIssue).join('; ')}`);
  return toSettings(result.output);
}

export function salvageKeep(path: string): string[] {
  const text = attempt(() => readUserText(path, LIMIT_BYTES)) ?? '';
  const assignment = /^[ \t]*keep[ \t]*=[ \t]*(\[[^\]]*|.*)/im.exec(text)?.[1] ?? '';
  return [...assignment.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)]
    .map((match) => (match[1] ?? match[2] ?? '').trim())
    .filter(Boolean);
}
