import * as v from 'valibot';
import { messageOf } from '../errors';
import { badValue } from '../text/quantities';
import { readUserText } from '../text/read-text';
import { parseToml } from '../text/toml';
import { type Config, configSchema } from './schema';

const LIMIT_BYTES = 1024 * 1024;
const MOST_SHOWN = 5;
/** A cloned repository is not trusted: nothing here can widen what is killed outside its own runs. */
const PROJECT_KEYS = ['version', 'keep', 'run', 'hook'];

type Table = Record<string, unknown>;

/** All that is right in a file, and what is wrong. A guard has to run whatever the file holds. */
export interface ConfigFile {
  config: Config;
  problem?: string;
  /** It is not TOML, or could not be read at all. */
  isCutShort?: boolean;
  /** And so may have a keep list that is not known. */
  mayKeepMore?: boolean;
}

const stepsOf = (issue: v.BaseIssue<unknown>): (string | number)[] =>
  (issue.path ?? []).map(({ key }) => key as string | number);

/** Every key that a file may hold, as in `run.timeout`. */
function keysOf(schema: unknown, prefix = ''): string[] {
  const { wrapped, item, entries } = schema as { wrapped?: unknown; item?: unknown; entries?: Table };
  if (wrapped ?? item) return keysOf(wrapped ?? item, prefix);
  return Object.entries(entries ?? {}).flatMap(([key, inner]) => [prefix + key, ...keysOf(inner, `${prefix}${key}.`)]);
}

/** The nearest right key: in the same table, or else one of that name in another. */
function suggestionFor(key: string): string {
  const { closest, distance } = require('fastest-levenshtein') as typeof import('fastest-levenshtein');
  const typed = key.toLowerCase().replace(/\[\d+\]/g, '');
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
  const keys = keysOf(configSchema);
  const name = closest(nameOf(typed), keys.map(nameOf));
  if (distance(nameOf(typed), name) > Math.max(2, name.length / 3)) return '';
  const nearest = closest(
    typed,
    keys.filter((known) => nameOf(known) === name),
  );
  if (!nearest.includes('.') && typed.includes('.')) return ` (did you mean ${nearest}, above the first [section]?)`;
  return ` (did you mean ${nearest.replace(/(.*)\.(.*)/, '$2 under [$1]').replace('[patterns]', '[[patterns]]')}?)`;
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = stepsOf(issue)
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${step}`))
    .join('')
    .slice(1);
  if (issue.expected === 'never') {
    return `unknown key ${key}${suggestionFor(key)}`;
  }
  const value = issue.path?.at(-1)?.value;
  return value === undefined ? `${key} is missing` : badValue(key, issue.message, value).message;
}

/** Whatever could be meant as a name to keep, however it is written. */
function keepListOf(table: Table): string[] {
  const values = Object.entries(table).flatMap(([key, value]) => (key.toLowerCase() === 'keep' ? value : []));
  return values.flatMap((value) => (typeof value === 'string' && value.trim()) || []);
}

/** Each setting by itself, so that a wrong one costs no other. */
function validPart(table: Table): Config {
  const config: Table = {};
  for (const [section, value] of Object.entries(table)) {
    const isSection = typeof value === 'object' && !Array.isArray(value);
    for (const part of isSection ? Object.entries(value as Table).map(([key, one]) => ({ [key]: one })) : [value]) {
      const { success, output } = v.safeParse(configSchema, { [section]: part });
      const valid = success ? (output as Table)[section] : undefined;
      if (success) config[section] = isSection ? { ...(config[section] as Table), ...(valid as Table) } : valid;
    }
  }
  return { ...config, keep: keepListOf(table) };
}

export function readConfigFile(path: string, owner: 'user' | 'project' = 'user'): ConfigFile {
  let text: string | undefined;
  let table: Table;
  try {
    // TOML has its booleans in lower case only, and people write `True`.
    text = (readUserText(path, LIMIT_BYTES) ?? '').replace(
      /^([\w \t.]+=[ \t]*)(true|false)\b/gim,
      (_, key, word) => key + word.toLowerCase(),
    );
    table = parseToml(path, text);
  } catch (error) {
    // UTF-16 without a byte order mark passes for UTF-8, with a NUL in every word.
    const mayKeepMore = text === undefined || /^[^#\n]*keep|\0/im.test(text);
    return { config: {}, problem: messageOf(error), isCutShort: true, mayKeepMore };
  }
  const refused = Object.keys(table).filter((key) => owner === 'project' && !PROJECT_KEYS.includes(key.toLowerCase()));
  for (const key of refused) delete table[key];
  const isWidened = owner === 'project' && (table.hook as Table | undefined)?.broad_kills !== undefined;
  if (isWidened) delete (table.hook as Table).broad_kills;
  const result = v.safeParse(configSchema, table);
  const problems = [
    ...refused.map(
      (key) =>
        `${key} is ignored${key in configSchema.entries ? '' : suggestionFor(key)}: a project's file may hold only keep, [run] and [hook]`,
    ),
    ...(isWidened ? ['hook.broad_kills is ignored: only your own config file may hold it'] : []),
    ...(result.issues ?? []).map(describeIssue),
  ];
  return {
    config: result.success ? result.output : validPart(table),
    problem: problems.length > 0 ? `${path}: ${problems.slice(0, MOST_SHOWN).join('; ')}` : undefined,
  };
}
