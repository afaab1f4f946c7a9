// Passes on arguments and variables that are not UTF-8.

import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { attempt } from '../../errors';
import { findProgram } from '../find-program';

const ownWords = (name: string): Buffer[] =>
  (attempt(() => readFileSync(`/proc/self/${name}`, 'latin1')) ?? '')
    .split('\0')
    .map((word) => Buffer.from(word, 'latin1'))
    .filter((bytes) => !isUtf8(bytes));

/** Node has read each such byte as U+FFFD, and can pass on only UTF-8. bash can write any byte, and then becomes the command. */
export function withExactBytes(command: string[], environment: NodeJS.ProcessEnv): string[] {
  const isSpoiled = (text: string | undefined): boolean => text?.includes('\ufffd') === true;
  const bash = [...command, ...Object.values(environment)].some(isSpoiled) && findProgram('bash', '/bin:/usr/bin');
  if (!bash) return command;
  const literal = (bytes: Buffer): string => `$'${bytes.toString('hex').replace(/../g, '\\x$&')}'`;
  const pairs = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
  const exports = ownWords('environ').filter((pair) => /^\w+=/.test(String(pair)) && pairs.includes(String(pair)));
  const given = ownWords('cmdline');
  const words = command.map((word, index) => {
    const at = given.findIndex((bytes) => String(bytes) === word);
    return at < 0 ? `"\${${index + 1}}"` : literal(given.splice(at, 1)[0] as Buffer);
  });
  const script = `${exports.map((pair) => `export ${literal(pair)}; `).join('')}exec -- ${words.join(' ')}`;
  return [bash, '-pc', script, 'test-orphan-guard', ...command];
}
