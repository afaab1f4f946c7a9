// The commands that messages offer, with the user's own --within.

import type { Row } from '@test-orphan-guard/core/reaper';
import { countOf, quote } from '@test-orphan-guard/core/text';
import { typedName } from '../self';

export const commandLine = (words: string, within: string | undefined): string =>
  `${typedName()} ${words}${within === undefined ? '' : ` --within ${quote(within)}`}`;

/** What a suspect is, and what can be done about these. */
export function suspectLines(suspects: Row[], within: string | undefined): string[] {
  const [only] = suspects.length === 1 ? suspects : [];
  const ports = suspects.flatMap((row) => row.ports).map((port) => `:${port}`);
  const holding = ports.length > 0 ? ` (listening on ${ports.slice(0, 5).join(' ')})` : '';
  const pid = only?.pid ?? 'PID';
  return [
    `${countOf(suspects.length, 'suspect')}${holding} ${only ? 'looks' : 'look'} left over but may be in use, so only you can decide:`,
    `  ${typedName()} explain ${pid}   shows the evidence`,
    `  ${typedName()} kill ${pid}      ends ${only ? 'it' : 'one'}`,
    ...(only ? [] : [`  ${commandLine('reap --suspects', within ?? 'DIR')}   ends all in that folder`]),
  ];
}
