import type { Inherited, Variables } from '../../catalog/variables';
import { VARIABLES } from '../../catalog/variables';
import { isFile, splitTitle } from '../title';
import type { LaunchdJobs, ProcessEntry } from '../types';

/** `tdev`, because for `tty` Apple's ps looks each terminal's name up, which takes it four times as long. */
export const TABLE_COLUMNS = 'pid=,ppid=,pgid=,uid=,nice=,tdev=,stat=,lstart=,time=,rss=,command=';

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const ROW =
  /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+\w{3} (\w{3})\s+(\d+) (\d+):(\d+):(\d+) (\d{4})\s+([\d:.]+)\s+(\d+) +(.*)$/;

export interface PsRow extends ProcessEntry {
  uid: number;
  nice: number;
  traced: boolean;
  command: string;
}

/** Rows of `pid=,NAME=`, by pid. */
export function parseColumn(output: string): Map<number, string> {
  return new Map([...output.matchAll(/^ *(\d+) +(.*)$/gm)].map((match) => [Number(match[1]), match[2] as string]));
}

/** Puts a script's path together again where it holds spaces: `/Users/a/My` `App/node_modules/.bin/vite`. */
function joinPaths(words: string[]): string[] {
  const isScript = (word: string): boolean => /\.([cm]?[jt]sx?|py|sh)$|\/node_modules\//.test(word);
  const joined: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    const rest = word.startsWith('/') && !isScript(word) ? words.slice(index + 1, index + 5) : [];
    const last = rest.findIndex((next) => /^[-/.]/.test(next) || isScript(next));
    // `/bin/mocha test/a.js` has the same shape, but there the first word is a file.
    const continues = last >= 0 && /^[^-/.].*\//.test(rest[last] as string) && !isFile(word);
    joined.push(continues ? [word, ...rest.slice(0, last + 1)].join(' ') : word);
    if (continues) index += last + 1;
  }
  return joined;
}

/** ps joins arguments with spaces. `program` is its `comm` column, which tells where the first one ends. */
export function splitCommand(command: string, program: string | undefined): string[] {
  if (/^(<defunct>|\(.*\))$/.test(command)) return [];
  if (!program?.includes('/') || !`${command} `.startsWith(`${program} `)) {
    const [first = '', ...rest] = splitTitle(command);
    return [first, ...joinPaths(rest)];
  }
  const first = program.startsWith('/') ? [program] : splitTitle(program);
  return [...first, ...joinPaths(command.slice(program.length).split(' ').filter(Boolean))];
}

/** Rows of `TABLE_COLUMNS` under `LC_ALL=C TZ=UTC`. Undefined if a line has another shape. */
export function parseTable(output: string, programs: Map<number, string>, nowMs: number): PsRow[] | undefined {
  const rows: PsRow[] = [];
  for (const line of output.split('\n').filter(Boolean)) {
    const match = ROW.exec(line);
    if (!match) return undefined;
    const text = (index: number): string => match[index] as string;
    const number = (index: number): number => Number(match[index]);
    const start =
      Date.UTC(number(13), MONTHS.indexOf(text(8)) / 3, number(9), number(10), number(11), number(12)) / 1000;
    const stat = text(7);
    const argv = splitCommand(text(16), programs.get(number(1)));
    rows.push({
      pid: number(1),
      start,
      ppid: number(2),
      pgid: number(3),
      uid: number(4),
      nice: number(5),
      name: argv[0]?.split('/').pop() ?? text(16),
      argv,
      command: text(16),
      state: stat.startsWith('Z') ? 'zombie' : stat.startsWith('T') ? 'stopped' : 'running',
      isRunnable: stat.startsWith('R'),
      traced: stat.includes('X'),
      hasTerminal: !text(6).startsWith('?'),
      ageSeconds: Math.max(0, nowMs / 1000 - start),
      cpuSeconds: text(14)
        .split(':')
        .reduce((seconds, part) => seconds * 60 + Number(part), 0),
      rssBytes: number(15) * 1024,
      ignoredSignals: 0,
    });
  }
  return rows;
}

/**
 * `ps -E` appends the environment to the arguments with no delimiter. Nothing follows them for a system program, or for
 * one that set its title. If the arguments are not the same as before, it has changed since, and nothing is known.
 */
export function parseInherited(withEnvironment: string, command: string): Inherited {
  if (!`${withEnvironment} `.startsWith(`${command} `)) return {};
  const pairs = withEnvironment.slice(command.length).trim();
  if (!pairs) return { variables: {}, withheld: true };
  const names = new Set<string>();
  const variables: Variables = {};
  for (const pair of pairs.split(/ (?=[^\s=-][^\s=]*=)/)) {
    const name = pair.slice(0, pair.indexOf('='));
    names.add(name);
    if (VARIABLES.has(name)) variables[name] ??= pair.slice(name.length + 1);
  }
  return { variables, isWhole: names.has('HOME') && names.has('PATH') };
}

/** The output of `launchctl list`. Its heading and idle jobs begin with no number. */
export const parseJobs = (output: string): LaunchdJobs => ({
  pids: [...output.matchAll(/^\s*(\d+)\s/gm)].map((match) => Number(match[1])),
  isComplete: /\s(application\.|com\.apple\.(Finder|Dock))/.test(output),
});
