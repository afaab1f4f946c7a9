// What tracing costs beside the runners' own detectors, by CPU time, which other work disturbs far less than it does the clock.

import { spawnSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ROOT, type Scratch } from '../support.mts';
import { median, printTable } from './measure.mts';

const SUITES: Record<string, string> = {
  '600 supertest requests': `const request = require('supertest'), express = require('express');
const app = express().use(express.json()).post('/orders/:id', (req, res) => res.json({ ...req.body, ...req.params }));
for (let n = 0; n < 200; n++) test('stores ' + n, async () => {
  for (const item of ['tea', 'jam', 'oat']) expect((await request(app).post('/orders/' + n).send({ item })).body.item).toBe(item);
});`,
  '5,000 tests with one await': `const double = async (n) => n * 2;
for (let n = 0; n < 5000; n++) test('doubles ' + n, async () => { expect(await double(n)).toBe(n * 2) });`,
  '100,000 `Promise.race` deadlines': `async function within(work) {
  let timer;
  try { return await Promise.race([work, new Promise((_, fail) => { timer = setTimeout(fail, 5000) })]) } finally { clearTimeout(timer) }
}
for (let n = 0; n < 20; n++) test('races ' + n, async () => { for (let turn = 0; turn < 5000; turn++) await within(turn) }, 600_000);`,
};

const RUNNERS = [
  { command: ['node_modules/jest/bin/jest.js', '--runInBand', '--no-watchman'], detector: '--detectOpenHandles' },
  { command: ['node_modules/vitest/vitest.mjs', 'run', '--globals'], detector: '--detect-async-leaks' },
];

/** Of the command and all its descendants. A guard is in each, so that only the trace or the detector differs. */
function cpuSecondsOf(flag: string, command: string[], cwd: string, env: Scratch['env']): number {
  const guarded = [process.execPath, CLI, 'run', flag, '--', process.execPath, ...command];
  const { stdout, status } = spawnSync('bash', ['-c', '"$@" >/dev/null 2>&1 && times', 'bash', ...guarded], {
    cwd,
    env,
  });
  if (status !== 0) throw new Error(`${command.join(' ')} exited with ${status}`);
  const children = String(stdout).trim().split('\n').at(-1) ?? '';
  const times = [...children.matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce((sum, [, minutes, seconds]) => sum + Number(minutes) * 60 + Number(seconds), 0);
}

/** A detector costs so much that fewer rounds show it. */
const DETECTOR_ROUNDS = 3;

export function printTraceCosts({ folder, env }: Scratch, rounds: number): void {
  const cwd = join(folder, 'busy');
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{}');
  for (const name of ['jest', 'vitest', 'supertest', 'express'])
    symlinkSync(realpathSync(join(ROOT, 'node_modules', name)), join(cwd, 'node_modules', name));
  const added = (count: number, command: string[], flag: string, more: string[]): string => {
    const ratio = (): number =>
      cpuSecondsOf(flag, [...command, ...more], cwd, env) / cpuSecondsOf('--no-trace', command, cwd, env);
    return `${((median(Array.from({ length: count }, ratio)) - 1) * 100).toFixed(0)}%`;
  };
  const rows = Object.entries(SUITES).map(([name, text]) => {
    writeFileSync(join(cwd, 'a.test.js'), text);
    const cells = RUNNERS.flatMap(({ command, detector }) => {
      // It fills the runner's cache.
      cpuSecondsOf('--no-trace', command, cwd, env);
      return [added(rounds, command, '--trace', []), added(DETECTOR_ROUNDS, command, '--no-trace', [detector])];
    });
    return [name, ...cells];
  });
  printTable(
    ['Suite', 'jest, `--trace`', '`--detectOpenHandles`', 'vitest, `--trace`', '`--detect-async-leaks`'],
    rows,
  );
}
