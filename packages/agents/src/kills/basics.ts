// The small commands that surround a kill.

import { printed, splitSignal, type Tool } from './tool';

/** `test` with one simple expression. */
export function isTrue(words: string[]): boolean | undefined {
  if (words[0] === '!') {
    const inner = isTrue(words.slice(1));
    return inner === undefined ? undefined : !inner;
  }
  const [left = '', middle = '', right = ''] = words;
  if (words.length <= 1) return left !== '';
  if (words.length === 2) return left === '-n' ? middle !== '' : left === '-z' ? middle === '' : undefined;
  if (words.length > 3 || /[*?[]/.test(right)) return undefined;
  return ['=', '==', '-eq'].includes(middle)
    ? left === right
    : ['!=', '-ne'].includes(middle)
      ? left !== right
      : undefined;
}

export const BASICS: Record<string, Tool> = {
  true: () => printed([], true),
  false: () => printed([], false),
  echo: ({ args }) => printed([args.join(' ')]),
  whoami: ({ machine }) => printed([machine.user]),
  id: ({ args: [option], machine }) =>
    option === '-u' ? printed([machine.uid]) : option === '-un' ? printed([machine.user]) : undefined,
  test: ({ args }) => ({ output: '', succeeded: isTrue(args) }),
  '[': ({ args }) => ({ output: '', succeeded: isTrue(args.slice(0, -1)) }),
};

/** `isJudged` tells the pids that a search gave from those that the line spells out. -1 stands for every process. */
export const killWith =
  (isJudged: (pid: number) => boolean): Tool =>
  ({ args, machine, signal }) => {
    if (args[0] === '-l') return undefined;
    const split = args[0] === '--' ? { rest: args, signal: undefined } : splitSignal(args, '-s', '-n', '--signal');
    const pids = split.rest.map(Number);
    signal(pids.includes(-1) ? machine.processes().map(({ pid }) => pid) : pids.filter(isJudged), split.signal);
    return printed([], pids.length > 0);
  };
