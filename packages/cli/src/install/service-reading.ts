// Reads back a unit or plist that an install wrote.

import { tryParse } from '@test-orphan-guard/core/errors';
import plist from 'plist';
import type { ServiceSpec } from './service-files';

const unescapeUnit = (text = ''): string => text.replace(/\\(.)|%(%)/g, '$1$2');

/** As far as it is written as an install writes it. */
export function specIn(text: string): ServiceSpec {
  if (text.includes('<plist')) {
    const job = tryParse(() => plist.parse(text) as { ProgramArguments?: string[]; EnvironmentVariables?: object });
    return { argv: job?.ProgramArguments ?? [], environment: { ...job?.EnvironmentVariables } };
  }
  const words = /^ExecStart=(.*)$/m.exec(text)?.[1]?.match(/"(?:[^"\\]|\\.)*"/g) ?? [];
  const pairs = [...text.matchAll(/^Environment="(\w+)=((?:[^"\\%]|\\[\\"]|%%)*)"\r?$/gm)];
  return {
    argv: words.map((word) => unescapeUnit(word.slice(1, -1)).replaceAll('$$', '$')),
    environment: Object.fromEntries(pairs.map(([, name, value]) => [name, unescapeUnit(value)])),
  };
}

/** The absolute paths in its command. */
export const programPaths = (text: string): string[] => specIn(text).argv.filter((word) => word.startsWith('/'));

/** The first line of `installed` that `rendered` lacks. */
export function firstLineLost(installed: string, rendered: string): string | undefined {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const kept = linesOf(rendered);
  return linesOf(installed).find((line) => line && !kept.includes(line));
}
