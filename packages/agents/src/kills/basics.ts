// The small commands that surround a kill.

import { printed, splitSignal, type Tool } from './tool';

export const BASICS: Record<string, Tool> = {
  true: () => '',
  false: () => '',
  echo: ({ args }) => printed([args.join(' ')]),
  whoami: ({ machine }) => printed([machine.user]),
  id: ({ args: [option], machine }) =>
    option === '-u' ? printed([machine.uid]) : option === '-un' ? printed([machine.user]) : undefined,
  test: () => '',
  '[': () => '',
};

/** `isJudged` tells the pids that a search gave from those that the line spells out. -1 stands for every process. */
export const killWith =
  (isJudged: (pid: number) => boolean): Tool =>
  ({ args, machine, signal }) => {
    if (args[0] === '-l') return undefined;
    const split = args[0] === '--' ? { rest: args, signal: undefined } : splitSignal(args, '-s', '-n', '--signal');
    const pids = split.rest.map(Number);
    signal(pids.includes(-1) ? machine.processes().map(({ pid }) => pid) : pids.filter(isJudged), split.signal);
    return '';
  };
