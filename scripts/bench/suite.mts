import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CLI, ROOT, type Scratch } from '../support.mts';
import { median, printTable } from './measure.mts';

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

export const VITEST = [process.execPath, 'node_modules/vitest/vitest.mjs', 'run', '--maxWorkers=1'];
const guarded = (...flags: string[]): string[] => [process.execPath, CLI, 'run', ...flags, '--', ...VITEST];
const JOBS = {
  Nothing: VITEST,
  '`run`': guarded(),
  '`run --memory 2G`': guarded('--memory', '2G'),
};

/** Real vitest on TypeScript files, with a fork for each and a child process in each. */
export function writeSuite(cwd: string): string {
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(cwd, 'node_modules/vitest'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  for (let file = 0; file < FILES; file++) writeFileSync(join(cwd, `orders-${file}.test.ts`), TEST_FILE);
  return cwd;
}

/** A machine's speed drifts by more than the guard costs. So each job runs beside a bare twin, which drifts with it. */
export async function printSuiteCosts({ folder, env }: Scratch, rounds: number): Promise<void> {
  const [own, twin] = [writeSuite(join(folder, 'suite')), writeSuite(join(folder, 'twin'))];
  async function secondsOf([program = '', ...args]: string[], cwd: string): Promise<number> {
    const started = performance.now();
    await promisify(execFile)(program, args, { cwd, env });
    return (performance.now() - started) / 1000;
  }
  const rows: string[][] = [];
  for (const [name, command] of Object.entries(JOBS)) {
    const pairs: [number, number][] = [];
    while (pairs.length < rounds) pairs.push(await Promise.all([secondsOf(command, own), secondsOf(VITEST, twin)]));
    const extras = pairs.map(([seconds, bare]) => (seconds / bare - 1) * 100);
    const [usual, least, most] = [median(extras), Math.min(...extras), Math.max(...extras)].map(
      (one) => `${one.toFixed(1)}%`,
    );
    rows.push([name, `${median(pairs.map(([seconds]) => seconds)).toFixed(1)} s`, `${usual}`, `${least} to ${most}`]);
  }
  printTable([`A vitest suite of ${FILES} files, started by`, 'Time', 'Over its twin', 'Range'], rows);
}
