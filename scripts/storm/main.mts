// npm run storm [-- --seed 1 --count 500 --parallel 6 --mac]
// It works in a scratch folder with its own HOME, and every reap and the daemon are limited to that folder.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { $, argv, sleep } from 'zx';
import copyForMacos from '../macos/copy.mts';
import {
  CLI,
  createScratch,
  endHelpersLeft,
  isLinux,
  isStandIn,
  listProcesses,
  seeded,
  signalOwn,
  until,
} from '../support.mts';
import { BUDGET_MEGABYTES, RUNS_THAT_FIT, watchAdmissions } from './budget.mts';
import { startBystanders, WHILE_STORM_LIVES } from './bystanders.mts';
import { keepAsking } from './looks.mts';
import { startNicedJobs } from './niced.mts';
import { drawPlan } from './plan.mts';
import { type Fault, LEAK, looks, playRun, tmpFolderOf } from './run.mts';
import { startWantedRuns, wantedRuns } from './wanted-runs.mts';

const [seed, count, parallel] = [argv.seed ?? 1, argv.count ?? 500, argv.parallel ?? RUNS_THAT_FIT + 2].map(Number) as [
  number,
  number,
  number,
];
if (![seed, count, parallel].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('--seed, --count and --parallel must be whole numbers above zero');
  process.exit(2);
}
const CONTROL_RUNS = 20;
/** Between two reaps. Each look starts several tools on macOS. */
const PAUSE_MS = isLinux ? 200 : 1000;
const KINDS: Fault['kind'][] = [
  'leaks',
  'wrong kills',
  'wrong exit codes',
  'open ports',
  'stale files',
  'budget faults',
];

if (isStandIn) copyForMacos();
const scratch = createScratch('storm');
copyFileSync(LEAK, join(scratch.folder, 'kept-server'));
mkdirSync(tmpFolderOf(scratch));
process.on('SIGINT', () => process.exit(130));
process.on('exit', () => {
  for (const { pid, command } of listProcesses()) if (command.includes(`${scratch.folder}/`)) signalOwn(pid);
  scratch.remove();
});

async function play(name: string, runs: number, isGuarded: boolean): Promise<Fault[]> {
  const random = seeded(seed);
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

mkdirSync(join(scratch.home, '.config/test-orphan-guard'), { recursive: true });
writeFileSync(
  join(scratch.home, '.config/test-orphan-guard/config.toml'),
  `keep = ["kept-server", "kept-server.cjs"]
  why = true
  budget = { memory = "${BUDGET_MEGABYTES}M" }
  daemon = { scan_interval = "${PAUSE_MS * 1.5}ms", notify = false }`,
);

const bystanders = await startBystanders(scratch);
const runFiles = (): string[] =>
  ['runs', 'notices', 'tmp'].flatMap((name) => {
    const folder = join(scratch.home, '.cache/test-orphan-guard', name);
    return existsSync(folder) ? readdirSync(folder) : [];
  });
const bystandersRun = runFiles()[0]?.split('.')[0] ?? 'none';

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
  for (; !isOver; await sleep(PAUSE_MS)) {
    const { exitCode, stderr } = await $({
      env: scratch.env,
      nothrow: true,
      quiet: true,
    })`${process.execPath} ${CLI} reap --all ${within}`;
    if (exitCode !== 0) reapFaults.push({ kind: 'wrong exit codes', detail: `reap: ${stderr}` });
    reaps++;
  }
})();

const stopWatching = watchAdmissions(scratch);
const stops = [keepAsking(scratch), startNicedJobs(scratch), startWantedRuns(scratch)];
const faults = await play('run', count, true);
const mostAtOnce = stopWatching();
for (const stop of stops) faults.push(...(await stop()));
if (mostAtOnce > RUNS_THAT_FIT)
  faults.push({ kind: 'budget faults', detail: `${mostAtOnce} runs were admitted at once` });
isOver = true;
await reaping;
if (daemon.exitCode === null && daemon.kill()) await once(daemon, 'exit');
else faults.push({ kind: 'wrong kills', detail: 'the daemon' });

const stale = (): string[] => [
  ...runFiles().filter((name) => !name.startsWith(`${bystandersRun}.`)),
  ...readdirSync(tmpFolderOf(scratch)),
];
await until(() => stale().length === 0, 10_000);
const late = listProcesses().filter(({ command }) => /\/run-\d+\//.test(command) && command.includes(scratch.folder));
faults.push(
  ...reapFaults,
  ...late.map(({ command }): Fault => ({ kind: 'leaks', detail: `after the storm: ${command.slice(0, 150)}` })),
  ...bystanders.dead().map((detail): Fault => ({ kind: 'wrong kills', detail })),
  ...stale().map((detail): Fault => ({ kind: 'stale files', detail })),
);
await bystanders.end();
for (const helper of await endHelpersLeft(scratch)) faults.push({ kind: 'leaks', detail: `our own ${helper}` });

for (const { kind, detail } of faults) console.log(`${kind}: ${detail}`);
console.log(`Budget: room for ${RUNS_THAT_FIT} of ${parallel} runs, and at most ${mostAtOnce} ran at once`);
console.log(`Looks: ${looks.answered} runs named their line at a limit`);
console.log(
  `Wanted runs: \`why\` named the line of ${wantedRuns.answered} of ${wantedRuns.lookedAt}, ${wantedRuns.setUp} set up a service, and ${wantedRuns.pairs} pairs shared a server`,
);
console.log(`Storm, seed ${seed}, ${count} runs beside ${reaps} reaps and the daemon: ${tally(faults)}`);
process.exit(faults.length === 0 && controlLeaks > 0 ? 0 : 1);
