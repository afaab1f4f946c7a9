import type { RunPlan } from '@test-orphan-guard/core/guard';
import { findProgram } from '@test-orphan-guard/core/platform';
import { flagOf } from '@test-orphan-guard/core/settings';
import { quote, redactWords } from '@test-orphan-guard/core/text';
import { typedName } from '../self';

function wordsOf(name: string, value: unknown): string[] {
  const flag = flagOf(name);
  if (typeof value === 'boolean') return [value ? flag : flag.replace('--', '--no-')];
  return [value].flat().flatMap((one) => [flag, String(one)]);
}

/** The user's own command, ready to paste, with this option added to those that they gave. */
export function rerunWith(
  { command, origins, environment }: RunPlan,
  name: string,
  value: string | true = true,
): string {
  const given = Object.entries(origins).filter(([other, origin]) => origin?.by === 'caller' && other !== name);
  const options = [...wordsOf(name, value), ...given.flatMap(([other, origin]) => wordsOf(other, origin.value))];
  // Only inside a package script is the project's own program on PATH.
  const [program = ''] = command;
  const isProjects = !program.includes('/') && findProgram(program, environment.PATH)?.includes('/node_modules/.bin/');
  const words = ['run', ...options, '--', ...(isProjects ? ['npx'] : []), ...command];
  return `${typedName()} ${redactWords(words.map((word) => quote(word)))}`;
}
