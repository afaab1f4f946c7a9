// npm run bench [-- --sizes 100,1000 --rounds 21 --suite-rounds 7 --only suite,trace,commands,shims,shells,budget,looks,leaks,resident,growth]

import { cpus, release, totalmem, type } from 'node:os';
import { argv } from 'zx';
import { createScratch } from '../support.mts';
import { printBudgetEffect } from './budget.mts';
import { printLeftovers, timeCommands } from './commands.mts';
import { Crowd } from './crowd.mts';
import { printLeakTimes } from './leaks.mts';
import { printLookTimes } from './looks.mts';
import { printTable } from './measure.mts';
import { printDaemonGrowth, printResidentCosts } from './resident.mts';
import { printShellCosts } from './shells.mts';
import { printShimCosts } from './shims.mts';
import { printSuiteCosts } from './suite.mts';
import { printTraceCosts } from './trace.mts';

const sizes = String(argv.sizes ?? '100,1000,4000')
  .split(',')
  .map(Number)
  .sort((a, b) => a - b);
const rounds = Number(argv.rounds ?? 31);
const suiteRounds = Number(argv['suite-rounds'] ?? 7);
const wants = (part: string): boolean => !argv.only || String(argv.only).split(',').includes(part);

const scratch = createScratch('bench');
const crowd = new Crowd(scratch);
process.on('SIGINT', () => process.exit(130));
process.on('exit', () => {
  crowd.disperse();
  scratch.remove();
});

console.log(
  `Node ${process.version}, ${type()} ${release()}, ${cpus().length} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GB`,
);
if (wants('shells')) printShellCosts(scratch, rounds);
if (wants('shims')) printShimCosts(scratch, rounds);
if (wants('budget')) await printBudgetEffect(scratch);
if (wants('looks')) await printLookTimes(scratch, suiteRounds);
if (wants('trace')) printTraceCosts(scratch, suiteRounds);
if (wants('leaks')) printLeakTimes(scratch, suiteRounds);
if (wants('commands')) printLeftovers(scratch);

/** Each job's median against the first's, which is a bare Node in the same rounds. */
function toCells(times: Record<string, number>): [string, string][] {
  const [baseline = 1] = Object.values(times);
  return Object.entries(times).map(([job, ms]) => [job, `${(ms / baseline).toFixed(2)} (${ms.toFixed(0)} ms)`]);
}

const columns: { count: number; cells: [string, string][] }[] = [];
for (const size of sizes) {
  const count = await crowd.growTo(size);
  const endLeak = await crowd.leak();
  if (wants('commands')) columns.push({ count, cells: toCells(timeCommands(scratch, rounds)) });
  if (size === 1000 && wants('suite')) await printSuiteCosts(scratch, suiteRounds);
  if (size === 1000 && wants('resident')) await printResidentCosts(scratch);
  if (size === 100 && wants('growth')) await printDaemonGrowth(scratch);
  endLeak();
}

if (columns[0]) {
  printTable(
    ['Job', ...columns.map(({ count }) => `${count} processes`)],
    columns[0].cells.map(([job], index) => [job, ...columns.map(({ cells }) => cells[index]?.[1] ?? '')]),
  );
}
process.exit(0);
