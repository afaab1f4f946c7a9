import { messageOf } from '../errors';
import { badValue, parseDuration } from '../text/quantities';
import { LONGEST_CONFIRM_MS, type Settings } from './settings';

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
    // It may have been written for grep, so those classes are understood too.
    const classes: Record<string, string> = { space: '\\s', digit: '0-9', alpha: 'a-zA-Z', alnum: 'a-zA-Z0-9' };
    return new RegExp(text.replace(/\[:(\w+):\]/g, (whole, kind: string) => classes[kind] ?? whole));
  } catch {
    throw badValue(name, 'a regular expression', text);
  }
}

/** Their names are common ones, so a bad value may be another program's. With `warn`, it is left out and is no error. */
export function applyVariables(
  settings: Settings,
  environment: NodeJS.ProcessEnv,
  warn?: (message: string) => void,
): Settings {
  function read<T>(name: string, parse: (name: string, text: string) => T): T | undefined {
    try {
      return environment[name]?.trim() ? parse(name, environment[name]) : undefined;
    } catch (error) {
      if (!warn) throw error;
      warn(`${messageOf(error)}; it is ignored here, but stops \`reap\``);
      return undefined;
    }
  }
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

/** A variable that switches something on. A value that is neither on nor off is an error, not a silent "off". */
export function readSwitch(name: string): boolean {
  const text = process.env[name]?.trim().toLowerCase() ?? '';
  if (['1', 'true', 'yes', 'on'].includes(text)) return true;
  if (['', '0', 'false', 'no', 'off'].includes(text)) return false;
  throw badValue(name, '1 or 0', process.env[name]);
}
