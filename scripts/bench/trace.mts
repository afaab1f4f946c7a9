// What tracing costs, by CPU time, which other work on the machine disturbs far less than it does the clock.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ROOT, type Scratch } from '../support.mts';
import { median, printTable } from './measure.mts';
import { VITEST, writeSuite } from './suite.mts';

const MOCHA = [process.execPath, 'node_modules/mocha/bin/mocha.js', '--reporter=dot', '--exit', 'a.test.js'];

/** Each is one turn of a test's loop, and how many turns the smaller suite has in all. */
const LOOPS: Record<string, [string, number]> = {
  timers: ['await Promise.all(Array.from({ length: 100 }, () => new Promise((done) => setTimeout(done, 1))))', 100],
  awaits: ['for (let step = 0; step < 100; step++) await double(step)', 100],
  listens: [
    "await new Promise((done) => { const server = net.createServer().listen(0, '127.0.0.1', () => server.close(done)) })",
    500,
  ],
};
const TESTS = 20;

const loopSuite = (turn: string, turns: number): string => `const net = require('net'), double = async (n) => n * 2;
  for (let test = 0; test < ${TESTS}; test++) it('test ' + test, async () => { for (let n = 0; n < ${turns / TESTS}; n++) ${turn} }).timeout(0)`;

/** It gives its time and its peak memory from the start of the wait to the teardown. */
const timeoutSuite = (
  rows: number,
): string => `const rows = Array.from({ length: ${rows} }, (_, id) => ({ id })); let before;
  const now = () => [performance.now(), process.resourceUsage().maxRSS / 1024];
  it('hangs', async () => { before = now(); await new Promise(() => {}) }).timeout(300);
  after(() => require('fs').writeFileSync('cost', JSON.stringify([...now().map((one, at) => one - before[at]), rows.length])))`;

/** Of the command and all its descendants. A guard is in both, so that only the trace differs. */
function cpuSecondsOf(flag: string, command: string[], cwd: string, env: Scratch['env']): number {
  const words = ['-c', '"$@" >/dev/null 2>&1; times', 'bash', process.execPath, CLI, 'run', flag, '--', ...command];
  const children =
    String(spawnSync('bash', words, { cwd, env }).stdout)
      .trim()
      .split('\n')
      .at(-1) ?? '';
  return [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + Number(minutes) * 60 + Number(seconds),
    0,
  );
}

export function printTraceCosts({ folder, env }: Scratch, rounds: number): void {
  const compare = (name: string, command: string[], cwd: string): string[] => {
    const pairs = Array.from(
      { length: rounds },
      () => ['--no-trace', '--trace'].map((flag) => cpuSecondsOf(flag, command, cwd, env)) as [number, number],
    );
    const extra = median(pairs.map(([plain, traced]) => traced / plain - 1));
    return [name, `${median(pairs.map(([plain]) => plain)).toFixed(2)} s`, `${(extra * 100).toFixed(1)}%`];
  };
  const cwd = join(folder, 'loops');
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules/mocha'), join(cwd, 'node_modules/mocha'));
  const loops = Object.entries(LOOPS).flatMap(([name, [turn, turns]]) =>
    [1, 10].map((size) => {
      writeFileSync(join(cwd, 'a.test.js'), loopSuite(turn, turns * size));
      return compare(`mocha, only ${name}, ${size}x`, MOCHA, cwd);
    }),
  );
  printTable(
    ['Suite', 'CPU without --trace', 'Added by --trace'],
    [compare('vitest, 16 files', VITEST, writeSuite(join(folder, 'traced'))), ...loops],
  );

  const timeouts = [1e4, 1e7].map((rows) => {
    writeFileSync(join(cwd, 'a.test.js'), timeoutSuite(rows));
    const costOf = (flag: string): number[] => {
      cpuSecondsOf(flag, MOCHA, cwd, env);
      return JSON.parse(readFileSync(join(cwd, 'cost'), 'utf8'));
    };
    const pairs = Array.from({ length: rounds }, () => [costOf('--no-trace'), costOf('--trace')] as const);
    const added = (at: number): number =>
      median(pairs.map(([plain, traced]) => (traced[at] as number) - (plain[at] as number)));
    return [rows.toLocaleString('en'), `${added(0).toFixed(0)} ms`, `${added(1).toFixed(1)} MB`];
  });
  printTable(['A timeout, with this many objects in the heap', 'Time added', 'Memory added'], timeouts);
}
