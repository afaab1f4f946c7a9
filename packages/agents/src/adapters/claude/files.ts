import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { readUserText } from '@test-orphan-guard/core/text';

const LIMIT_BYTES = 4 * 1024 * 1024;

export const claudeFolder = (): string => process.env.CLAUDE_CONFIG_DIR || join(homeFolder(), '.claude');

/** Empty if it cannot be read. */
export const textIn = (path: string): string => attempt(() => readUserText(path, LIMIT_BYTES)) ?? '';

/** In the order of their names, with 2 before 10. */
export function filesIn(folder: string, ending: string): string[] {
  const names = (attempt(() => readdirSync(folder)) ?? []).filter((name) => name.endsWith(ending));
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  return names.sort((a, b) => (padded(a) < padded(b) ? -1 : 1)).map((name) => join(folder, name));
}
