import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ROOT, type Scratch } from '../support.mts';
import { foregroundChild } from './commands.mts';
import { printTable, timeJobs } from './measure.mts';

const FILES = 16;

/** A fixed amount of work, never a fixed time, so that whatever the guard takes from it shows. */
const TEST_FILE = `import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';

interface Order { id: number; key: string }
const digest = (id: number): string => createHash('sha1').update(String(id)).digest('hex');

test.for([1, 2, 3, 4])('sorts and stores batch %i', () => {
  const orders: Order[] = Array.from({ length: 25_000 }, (_, id) => ({ id, key: digest(id) }));
  orders.sort((a, b) => a.key.localeCompare(b.key));
  expect(JSON.parse(JSON.stringify(orders)).at(-1)).toEqual(orders.at(-1));
});

test('runs a program', () => {
  expect(execFileSync(process.execPath, ['-p', '6 * 7'], { encoding: 'utf8' })).toContain('42');
});
`;

/** Real vitest on TypeScript files, with a fork for each and a child process in each. */
export function printSuiteCosts(scratch: Scratch, rounds: number): void {
  const cwd = join(scratch.folder, 'suite');
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(cwd, 'node_modules/vitest'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  for (let file = 0; file < FILES; file++) writeFileSync(join(cwd, `orders-${file}.test.ts`), TEST_FILE);

  const vitest = [process.execPath, 'node_modules/vitest/vitest.mjs', 'run'];
  const guarded = (...flags: string[]): string[] => [process.execPath, CLI, 'run', ...flags, '--', ...vitest];
  const times = timeJobs(
    {
      Bare: { command: vitest },
      '`run`': { command: guarded() },
      '`run --memory 2G`': { command: guarded('--memory', '2G') },
      '`run --trace`': { command: guarded('--trace') },
      'foreground-child': { command: [...foregroundChild(scratch), ...vitest] },
    },
    rounds,
    { cwd, env: scratch.env },
  );
  printTable(
    [`A vitest suite of ${FILES} files`, 'Time', 'Against bare'],
    Object.entries(times).map(([name, ms]) => [name, `${(ms / 1000).toFixed(2)} s`, (ms / times.Bare).toFixed(3)]),
  );
}
