// What the stand-ins for a line's tools share. Each answers undefined where it cannot tell what the real tool would do.

import { parseArgs } from 'node:util';
import type { Machine, SeenProcess } from '@test-orphan-guard/core/reaper';

export interface Call {
  args: string[];
  input: string | undefined;
  machine: Machine;
  /** Notes that a search gave these. Only such pids are judged: one that the line spells out was chosen on purpose. */
  found(pids: number[]): void;
  /** `signal` is as `kill` takes it, such as `-9`. */
  signal(pids: number[], signal: string | undefined): void;
}

/** Gives what the tool would print. */
export type Tool = (call: Call) => string | undefined;

export const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : []);

export const fieldsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

export const printed = (lines: (string | number)[]): string => lines.map((line) => `${line}\n`).join('');

export const pidsOf = (all: { pid: number }[]): number[] =>
  [...new Set(all.map(({ pid }) => pid))].sort((a, b) => a - b);

export const commandOf = ({ argv, name }: SeenProcess): string => argv.join(' ').replace(/\n/g, ' ') || name;

/** Stands for a column that we do not have, such as the CPU's share. */
export const NOT_SEEN = '?';

export interface Flags {
  has(letter: string): boolean;
  values(letter: string): string[];
  operands: string[];
}

/**
 * Undefined if there is an option that `letters` does not list. As for getopt, `u:` takes a value. `long` gives a long
 * option its letter. With `endAtOperand`, as on macOS, all that follows the first operand is an operand too.
 */
export function readFlags(
  args: string[],
  letters: string,
  long: Record<string, string> = {},
  endAtOperand = false,
): Flags | undefined {
  const typeOf = (letter: string): 'string' | 'boolean' => (letters.includes(`${letter}:`) ? 'string' : 'boolean');
  const options = Object.fromEntries([
    ...[...letters.replaceAll(':', '')].map((letter) => [letter, { type: typeOf(letter), short: letter }]),
    ...Object.entries(long).map(([name, letter]) => [name, { type: typeOf(letter) }]),
  ]);
  const given: [letter: string, value: string][] = [];
  const operands: string[] = [];
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') operands.push(...(endAtOperand ? args.slice(token.index) : [token.value]));
    if (endAtOperand && operands.length > 0) break;
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) return undefined;
    given.push([long[token.name] ?? token.name, token.value ?? '']);
  }
  const values = (letter: string): string[] => given.flatMap(([one, value]) => (one === letter ? value : []));
  return { has: (letter) => values(letter).length > 0, values, operands };
}

const CLASSES: Record<string, string> = {
  space: '\\s',
  blank: ' \\t',
  digit: '\\d',
  alpha: 'A-Za-z',
  alnum: 'A-Za-z\\d',
};

/** For an extended regular expression of POSIX. One that is wrong throws, and the line is then not judged. */
export const patternOf = (source: string, flags = ''): RegExp =>
  new RegExp(
    source.replace(/\[:(\w+):\]/g, (whole, name: string) => CLASSES[name] ?? whole).replace(/\\[<>]/g, '\\b'),
    flags,
  );

export const literally = (text: string): string => text.replace(/[^\w -]/g, '\\$&');

const SIGNAL = /^-(\d+|(SIG)?(HUP|INT|QUIT|ABRT|KILL|USR1|USR2|ALRM|TERM|STOP|CONT|TSTP|WINCH|SEGV|PIPE))$/i;

export const isSignal = (word: string | undefined): boolean => SIGNAL.test(word ?? '');

/** Takes the first signal out, which may be given as in `-9`, or as the value of one of `options`. */
export function splitSignal(words: string[], ...options: string[]): { signal?: string; rest: string[] } {
  const split = words.flatMap((word) => (word.startsWith('--signal=') ? word.split('=') : word));
  const at = split.findIndex((word) => isSignal(word) || options.includes(word));
  if (at < 0) return { rest: split };
  const hasValue = options.includes(split[at] as string);
  return { signal: hasValue ? `-${split[at + 1]}` : split[at], rest: split.toSpliced(at, hasValue ? 2 : 1) };
}

/** Whether a process belongs to one of these users, given by name or number. Of names, only our own is known. */
export const isOfUser = ({ uid }: SeenProcess, users: string, machine: Machine): boolean =>
  users.split(',').some((user) => uid === (user === machine.user ? machine.uid : Number(user)));
