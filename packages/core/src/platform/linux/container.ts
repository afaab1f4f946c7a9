import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { isOn } from '../../catalog/variables';
import { attempt } from '../../errors';
import { findProgram } from '../find-program';
import type { RunContainer } from '../types';
import { accessOf, readDescriptors } from './descriptors';
import { readLockLimit } from './details';
import { followExitCode } from './exit-code';
import { readOomKills, readRealMemory } from './memory';

function inheritedDescriptors(): number[] {
  const links = readDescriptors(process.pid) ?? new Map<number, string>();
  const numbers = [...links.keys()].filter((fd) => fd > 2).sort((a, b) => a - b);
  const linkOf = (fd: number): string => links.get(fd) ?? '';
  const pollers = numbers.filter((fd) => linkOf(fd).startsWith('anon_inode:'));
  // Node holds both ends of its own pipes, and opens them between its first poller and its last.
  let pairs = numbers
    .filter((fd) => linkOf(fd).startsWith('pipe:'))
    .map((fd) => ({ fd, ends: [...links.keys()].filter((other) => linkOf(other) === linkOf(fd)) }))
    .filter(({ fd, ends }) => ends.length === 2 && fd === Math.min(...ends))
    .filter(({ fd, ends }) => fd > Math.min(...pollers) && Math.max(...ends) < Math.max(...pollers));
  // It has one for each event loop, and one more. Any others are copies of one end, or make's, which its parent has too.
  if (pairs.length > pollers.filter((fd) => linkOf(fd).includes('eventpoll')).length + 1) {
    const parents = new Set(readDescriptors(process.ppid)?.values());
    pairs = pairs.filter(
      ({ fd, ends }) =>
        ends.filter((end) => accessOf(process.pid, end).writes).length === 1 && !parents.has(linkOf(fd)),
    );
  }
  const own = [...pollers, ...pairs.flatMap(({ ends }) => ends)];
  return numbers.filter((fd) => !own.includes(fd));
}

const ownWords = (name: string): Buffer[] =>
  (attempt(() => readFileSync(`/proc/self/${name}`, 'latin1')) ?? '')
    .split('\0')
    .map((word) => Buffer.from(word, 'latin1'))
    .filter((bytes) => !isUtf8(bytes));

/** Node has read each such byte as U+FFFD, and can pass on only UTF-8. bash can write any byte, and then makes way. */
function withExactBytes(command: string[], environment: NodeJS.ProcessEnv): string[] {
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

/** The words that give a command the run's id as its soft RLIMIT_LOCKS, which Linux ignores. Empty without prlimit. */
function markTrial(id: string): string[] {
  if (isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
  const prlimit = findProgram('prlimit', `/usr/bin:/bin:${process.env.PATH ?? ''}`);
  return prlimit ? [prlimit, `--locks=${id}:`] : [];
}

export const linuxContainer: RunContainer = {
  inheritedDescriptors,
  withExactBytes,
  followExitCode,
  ownMark: () => readLockLimit(process.pid),
  markTrial,
  markRun: ({ run, passedTrial }) => (passedTrial ? { prefix: [...markTrial(run.id), '--'] } : undefined),
  // The mark is the run's id itself, which no stranger has.
  matchMarks: () => new Map(),
  isMarkSpoiled: () => false,
  oomKills: () => readOomKills(),
  tryMemoryReadings: () => ({ 'shared pages (smaps_rollup)': readRealMemory(process.pid) }),
};
