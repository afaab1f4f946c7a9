import { KIND_DEFAULTS, type Pattern } from '../catalog/kinds';
import { keyInFileOf } from './run-settings';
import type { Config } from './schema';
import type { Settings } from './settings';

function toPattern({ overdue, grace, ...fields }: NonNullable<Config['patterns']>[number]): Pattern {
  const { overdueMs, graceMs, signal } = KIND_DEFAULTS[fields.kind];
  return { signal, ...fields, loose: true, overdueMs: overdue ?? overdueMs, graceMs: grace ?? graceMs };
}

/** A setting such as `maxWaitMs` is `max_wait` in a file. */
function overridden<Table extends object>(base: Table, inFile: object = {}, hasTables = false): Table {
  const entries = Object.entries(base).map(([name, value]) => {
    const given = (inFile as Partial<Record<string, object>>)[keyInFileOf(name.replace(/Ms$/, ''))];
    return [name, hasTables && typeof value === 'object' ? overridden(value, given) : (given ?? value)];
  });
  return Object.fromEntries(entries);
}

/** A file's settings over those below it. Lists of names add up. */
export const withConfig = (base: Settings, config: Config): Settings => ({
  ...overridden(base, config, true),
  keep: [...base.keep, ...(config.keep ?? [])],
  patterns: config.patterns?.map(toPattern) ?? base.patterns,
});
