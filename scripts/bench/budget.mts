import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, listProcesses, type Scratch } from '../support.mts';
import { footprintOf, printTable, withConfig } from './measure.mts';

const SUITES = 8;
const HUNGRY_TEST = `require('node:test')('holds its data', async () => {
  const data = Buffer.alloc(330 * 2 ** 20, 1);
  await new Promise((resolve) => setTimeout(resolve, 3000));
  require('node:assert').equal(data.at(-1), 1);
})`;

function residentMegabytes(file: string): number {
  const suites = listProcesses().filter(({ command }) => command.includes(file) && !command.includes(CLI));
  return suites.reduce((sum, { pid }) => {
    try {
      return sum + (footprintOf(pid).megabytes || 0);
    } catch {
      return sum;
    }
  }, 0);
}

async function runTogether({ folder: cwd, env }: Scratch, guard: string[]): Promise<string[]> {
  const file = join(cwd, 'hungry.test.cjs');
  writeFileSync(file, HUNGRY_TEST);
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(file));
  }, 200);
  const began = performance.now();
  const start = (): Promise<unknown[]> =>
    once(spawn(process.execPath, [...guard, '--test', file], { cwd, env, stdio: 'ignore' }), 'exit');
  const endings = await Promise.all(Array.from({ length: SUITES }, start));
  clearInterval(timer);
  const passed = endings.filter(([code]) => code === 0).length;
  return [`${passed} of ${SUITES}`, `${peak.toFixed(0)} MB`, `${((performance.now() - began) / 1000).toFixed(1)} s`];
}

export async function printBudgetEffect(scratch: Scratch): Promise<void> {
  const bare = await runTogether(scratch, []);
  const guarded = await withConfig(scratch, '[budget]\nmemory = "1G"', () =>
    runTogether(scratch, [CLI, 'run', '--memory', '500M', '--', process.execPath]),
  );
  printTable(
    [`${SUITES} suites of 400 MB, started together`, 'Passed', 'Summed peak', 'Time'],
    [
      ['Bare', ...bare],
      ['Under a budget of 1G', ...guarded],
    ],
  );
}
