// What `ps` would print.

import type { Machine, SeenProcess } from '@test-orphan-guard/core/reaper';
import { commandOf, isOfUser, NOT_SEEN, pidsOf, printed, readFlags, type Tool } from './tool';

function cellOf(column: string, one: SeenProcess, machine: Machine): string | number {
  if (column === 'pid' || column === 'ppid' || column === 'pgid' || column === 'uid') return one[column];
  if (column === 'user') return one.uid === machine.uid ? machine.user : one.uid;
  if (column === 'comm') return machine.system === 'darwin' ? (one.argv[0] ?? one.name) : one.name;
  return ['args', 'command', 'cmd'].includes(column) ? commandOf(one) : NOT_SEEN;
}

/** A first column of text is padded on its right, which `cut` must know. */
const rowOf = ([first, ...rest]: (string | number)[]): string =>
  [typeof first === 'string' && rest.length > 0 ? `${first} ` : first, ...rest].join(' ');

export const ps: Tool = ({ args, machine, found }) => {
  // BSD's options need no dash, and among them `u` is a format and not a user.
  const [first = '', ...others] = args;
  const isBsd = /^([auxw]+o?|-(?=.*a)(?=.*x)[auxw]+o?)$/.test(first);
  const words = isBsd ? [`-${first.replace(/[-u]/g, '')}`, ...others] : args;
  const flags = readFlags(words, 'axeAfwho:p:u:U:C:', { 'no-headers': 'h', pid: 'p' });
  if (!flags || flags.operands.length > 0) return undefined;

  const listOf = (letter: string): string[] => flags.values(letter).flatMap((list) => list.split(/[\s,]+/));
  const users = [...listOf('u'), ...listOf('U')];
  const listsAll = flags.has('e') || flags.has('A') || (flags.has('a') && flags.has('x'));
  // What else it lists depends on the terminal.
  if (!listsAll && users.length === 0 && !['x', 'p', 'C'].some(flags.has)) return undefined;
  const searched = machine
    .processes()
    .filter(
      (one) =>
        listsAll ||
        (flags.has('x') && one.uid === machine.uid) ||
        users.some((user) => isOfUser(one, user, machine)) ||
        listOf('C').includes(one.name),
    );
  found(pidsOf(searched));
  const listed = machine.processes().filter((one) => searched.includes(one) || listOf('p').includes(String(one.pid)));

  const usual = (): string => {
    if (isBsd && first.includes('u')) return 'user pid %cpu %mem vsz rss tty stat start time command';
    if (flags.has('f')) return `${machine.system === 'darwin' ? 'uid' : 'user'} pid ppid c stime tty time cmd`;
    if (machine.system === 'darwin' && !first.match(/^\w/)) return `${users.length > 0 ? 'uid ' : ''}pid tty time cmd`;
    return isBsd ? 'pid tty stat time command' : 'pid tty time comm';
  };
  const columns = flags.has('o') ? listOf('o') : usual().split(' ');
  const rows = listed.map((one) => rowOf(columns.map((column) => cellOf(column.replace(/[=:].*/, ''), one, machine))));
  const hasHeading = !flags.has('h') && !columns.every((column) => column.endsWith('='));
  return printed(hasHeading ? [columns.join(' ').toUpperCase(), ...rows] : rows);
};
