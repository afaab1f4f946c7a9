// pgrep, pkill, killall and pidof, as each system has them.

import { baseName } from '@test-orphan-guard/core/catalog';
import type { Machine, SeenProcess } from '@test-orphan-guard/core/reaper';
import {
  commandOf,
  type Flags,
  isOfUser,
  isSignal,
  literally,
  patternOf,
  pidsOf,
  printed,
  readFlags,
  splitSignal,
  type Tool,
} from './tool';

/** Linux keeps this much of a program's name. */
const LONGEST_NAME = 15;

const PGREP_LONG = {
  full: 'f',
  exact: 'x',
  'ignore-case': 'i',
  inverse: 'v',
  newest: 'n',
  oldest: 'o',
  euid: 'u',
  uid: 'U',
  parent: 'P',
  pgroup: 'g',
  echo: 'e',
  'list-name': 'l',
  'list-full': 'a',
};

const pgrepFlags = (args: string[], { system }: Machine): Flags | undefined =>
  system === 'darwin'
    ? readFlags(args, 'fxivnoalu:U:P:g:d:', {}, true)
    : readFlags(args, 'fxivnoaleu:U:P:g:d:', PGREP_LONG);

/** On macOS each operand is a pattern, and pgrep leaves out its own ancestors without `-a`. Linux refuses a second one. */
function selectedBy(flags: Flags, machine: Machine): SeenProcess[] {
  const isMac = machine.system === 'darwin';
  const lists = (letter: string, value: number): boolean =>
    flags.values(letter).every((list) => list.split(',').map(Number).includes(value));
  const users = [...flags.values('u'), ...flags.values('U')];
  const patterns = flags.operands.map((one) =>
    patternOf(flags.has('x') ? `^(${one})$` : one, flags.has('i') ? 'i' : ''),
  );
  const hasCriteria = patterns.length + users.length > 0 || flags.has('P') || flags.has('g');
  if (!hasCriteria || (!isMac && patterns.length > 1)) return [];
  const matches = (one: SeenProcess): boolean =>
    (patterns.length === 0 || patterns.some((pattern) => pattern.test(flags.has('f') ? commandOf(one) : one.name))) &&
    users.every((user) => isOfUser(one, user, machine)) &&
    lists('P', one.ppid) &&
    lists('g', one.pgid);
  const all = machine
    .processes()
    .filter((one) => matches(one) !== flags.has('v') && !(isMac && one.isAncestor && !flags.has('a')));
  const oldestFirst = all.toSorted((a, b) => a.start - b.start);
  return flags.has('n') ? oldestFirst.slice(-1) : flags.has('o') ? oldestFirst.slice(0, 1) : all;
}

const pgrep: Tool = ({ args, machine, found }) => {
  const flags = pgrepFlags(args, machine);
  if (!flags) return undefined;
  const selected = selectedBy(flags, machine);
  found(pidsOf(selected));
  const showsCommand = machine.system === 'darwin' ? flags.has('l') && flags.has('f') : flags.has('a');
  const rows = selected.map((one) =>
    [one.pid, ...(showsCommand ? [commandOf(one)] : flags.has('l') ? [one.name] : [])].join(' '),
  );
  return printed(flags.has('d') && rows.length > 0 ? [rows.join(flags.values('d')[0])] : rows);
};

const pkill: Tool = ({ args, machine, signal }) => {
  // On macOS only the first word can be a signal.
  const isSignalless = machine.system === 'darwin' && !isSignal(args[0]);
  const split = isSignalless ? { rest: args, signal: undefined } : splitSignal(args, '--signal');
  const flags = pgrepFlags(split.rest, machine);
  if (!flags) return undefined;
  const pids = pidsOf(selectedBy(flags, machine));
  signal(pids, split.signal);
  return '';
};

const KILLALL_LONG = { quiet: 'q', verbose: 'v', wait: 'w', exact: 'e', regexp: 'r', 'ignore-case': 'I', user: 'u' };

/** On macOS `-s` only shows what would be done, `-m` takes patterns and `-c` a name. */
const killall: Tool = ({ args, machine, signal }) => {
  const isMac = machine.system === 'darwin';
  const split = splitSignal(args, ...(isMac ? [] : ['-s', '--signal']));
  const flags = isMac ? readFlags(split.rest, 'qvemzu:c:', {}, true) : readFlags(split.rest, 'qvwerIu:', KILLALL_LONG);
  if (!flags) return undefined;
  const patterns = [...flags.operands, ...flags.values('c')].map((name) => {
    const whole = `^${literally(baseName(name).slice(0, isMac ? undefined : LONGEST_NAME))}$`;
    return patternOf(flags.has('m') || flags.has('r') ? name : whole, flags.has('I') ? 'i' : '');
  });
  const isNamed = ({ name }: SeenProcess): boolean =>
    patterns.length > 0 ? patterns.some((pattern) => pattern.test(name)) : flags.has('u');
  const pids = pidsOf(
    machine
      .processes()
      .filter((one) => isNamed(one) && flags.values('u').every((user) => isOfUser(one, user, machine))),
  );
  signal(pids, split.signal);
  return '';
};

/** It goes by the first word of the command line too, and so finds Node 24, which the kernel calls `MainThread`. */
const pidof: Tool = ({ args, machine, found }) => {
  const flags = readFlags(args, 'sx');
  if (!flags) return undefined;
  const names = flags.operands.map(baseName);
  const named = machine
    .processes()
    .filter(({ name, argv }) => names.includes(name) || names.includes(baseName(argv[0] ?? '')));
  const pids = pidsOf(named)
    .reverse()
    .slice(0, flags.has('s') ? 1 : undefined);
  found(pids);
  return printed(pids.length > 0 ? [pids.join(' ')] : []);
};

export const BY_NAME: Record<string, Tool> = { pgrep, pkill, killall, pidof };
