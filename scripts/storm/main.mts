// npm run storm [-- --seed 1 --count 500 --parallel 6]
// It works in a scratch folder with its own HOME, and every reap and the daemon are limited to that folder.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { $, argv, sleep } from 'zx';
import { CLI, createScratch, listProcesses, signalOwn, until } from '../support.mts';
import { startBystanders, WHILE_STORM_LIVES } from './bystanders.mts';
import { createRandom, drawPlan } from './plan.mts';
import { type Fault, playRun } from './run.mts';

const [seed, count, parallel] = [argv.seed ?? 1, argv.count ?? 500, argv.parallel ?? 6].map(Number) as [
  number,
  number,
  number,
];
if (![seed, count, parallel].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('--seed, --count and --parallel must be whole numbers above zero');
  process.exit(2);
}
const CONTROL_RUNS = 20;
const KINDS: Fault['kind'][] = ['leaks', 'wrong kills', 'wrong exit codes', 'stale registry files'];

const scratch = createScratch('storm');
process.on('SIGINT', () => process.exit(130));
process.on('exit', () => {
  for (const { pid, command } of listProcesses()) if (command.includes(`${scratch.folder}/`)) signalOwn(pid);
  scratch.remove();
});

async function play(name: string, runs: number, isGuarded: boolean): Promise<Fault[]> {
  const random = createRandom(seed);
  const queue = Array.from({ length: runs }, () => drawPlan(random)).entries();
  const faults: Fault[] = [];
  const worker = async (): Promise<void> => {
    for (const [index, plan] of queue) faults.push(...(await playRun(scratch, `${name}-${index}`, plan, isGuarded)));
  };
  await Promise.all(Array.from({ length: parallel }, worker));
  return faults;
}

const tally = (faults: Fault[]): string =>
  KINDS.map((kind) => `${faults.filter((fault) => fault.kind === kind).length} ${kind}`).join(', ');

const control = await play('control', CONTROL_RUNS, false);
const controlLeaks = control.filter(({ kind }) => kind === 'leaks').length;
console.log(`Control, ${CONTROL_RUNS} runs without the guard: ${controlLeaks} leaks`);

const deadBystanders = await startBystanders(scratch);
const registry = (): string[] => {
  const folder = join(scratch.home, '.cache/test-orphan-guard/runs');
  return existsSync(folder) ? readdirSync(folder) : [];
};
const registeredBefore = await until(() => registry().length > 0 && registry());

mkdirSync(join(scratch.home, '.config/test-orphan-guard'), { recursive: true });
writeFileSync(
  join(scratch.home, '.config/test-orphan-guard/config.toml'),
  '[daemon]\nscan_interval = "300ms"\nnotify = false\n',
);
writeFileSync(join(scratch.home, 'expire.cjs'), WHILE_STORM_LIVES);
const within = ['--within', scratch.folder];
const daemon = spawn(
  process.execPath,
  ['-r', join(scratch.home, 'expire.cjs'), CLI, 'start', '--foreground', ...within],
  { env: scratch.env, stdio: 'ignore' },
);

let isOver = false;
let reaps = 0;
const reapFaults: Fault[] = [];
const reaping = (async (): Promise<void> => {
  for (; !isOver; await sleep(200)) {
    const { exitCode, stderr } = await $({
      env: scratch.env,
      nothrow: true,
      quiet: true,
    })`${process.execPath} ${CLI} reap --all ${within}`;
    if (exitCode !== 0) reapFaults.push({ kind: 'wrong exit codes', detail: `reap: ${stderr}` });
    reaps++;
  }
})();

const faults = await play('run', count, true);
isOver = true;
await reaping;
if (daemon.exitCode === null && daemon.kill()) await once(daemon, 'exit');
else faults.push({ kind: 'wrong kills', detail: 'the daemon' });

const stale = (): string[] => registry().filter((name) => !(registeredBefore || []).includes(name));
await until(() => stale().length === 0, 10_000);
const late = listProcesses().filter(({ command }) => /\/run-\d+\//.test(command) && command.includes(scratch.folder));
faults.push(
  ...reapFaults,
  ...late.map(({ command }): Fault => ({ kind: 'leaks', detail: `after the storm: ${command.slice(0, 150)}` })),
  ...deadBystanders().map((detail): Fault => ({ kind: 'wrong kills', detail })),
  ...stale().map((detail): Fault => ({ kind: 'stale registry files', detail })),
);

for (const { kind, detail } of faults) console.log(`${kind}: ${detail}`);
console.log(`Storm, seed ${seed}, ${count} runs beside ${reaps} reaps and the daemon: ${tally(faults)}`);
process.exit(faults.length === 0 && controlLeaks > 0 ? 0 : 1);
