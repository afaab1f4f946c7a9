import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, type Scratch, until } from '../support.mts';
import { footprintOf, printTable } from './measure.mts';

const WARM_UP_MS = 5000;
/** Four scans at the default interval. */
const WINDOW_MS = 120_000;

function startNode({ folder: cwd, env }: Scratch, args: string[]): ChildProcess {
  // In our own group, so that Ctrl-C ends it with the benchmark.
  return spawn(process.execPath, args, { cwd, env, stdio: 'ignore' });
}

/** As `start` and the service run it. It is a dry run, so that the crowd's orphan is there at every scan. */
const DAEMON = ['--max-semi-space-size=1', CLI, 'start', '--foreground', '--dry-run'];

async function end(child: ChildProcess): Promise<void> {
  child.kill();
  await once(child, 'exit');
}

export async function printResidentCosts(scratch: Scratch): Promise<void> {
  const waiting = Object.entries({
    'idle Node': ['-e', 'setTimeout(() => {}, 200e3)'],
    'waiting guard': [CLI, 'run', '--', 'sleep', '200'],
    'waiting guard, `--memory`': [CLI, 'run', '--memory', '2G', '--', 'sleep', '200'],
    daemon: DAEMON,
  }).map(([name, args]) => ({ name, child: startNode(scratch, args) }));
  const read = (): ReturnType<typeof footprintOf>[] => waiting.map(({ child }) => footprintOf(child.pid as number));
  await sleep(WARM_UP_MS);
  const before = read();
  await sleep(WINDOW_MS);
  const after = read();
  await Promise.all(waiting.map(({ child }) => end(child)));
  printTable(
    ['Process', 'Memory', 'Against idle Node', 'CPU, of one core'],
    after.map(({ megabytes, cpuMs }, index) => [
      waiting[index]?.name ?? '',
      `${megabytes.toFixed(0)} MB`,
      (megabytes / (after[0]?.megabytes ?? 1)).toFixed(2),
      `${((100 * (cpuMs - (before[index]?.cpuMs ?? 0))) / WINDOW_MS).toFixed(2)}%`,
    ]),
  );
}

export async function printDaemonGrowth(scratch: Scratch): Promise<void> {
  const config = join(scratch.home, '.config/test-orphan-guard');
  const records = join(scratch.home, '.cache/test-orphan-guard/daemon');
  mkdirSync(config, { recursive: true });
  writeFileSync(join(config, 'config.toml'), '[daemon]\nscan_interval = "10ms"\n');
  const scans = (): number => {
    try {
      return JSON.parse(readFileSync(join(records, readdirSync(records).sort()[0] ?? ''), 'utf8')).report.scans;
    } catch {
      return 0;
    }
  };
  const daemon = startNode(scratch, DAEMON);
  const rows: (string | number)[][] = [];
  for (const count of [100, 400, 700, 1100]) {
    await until(() => scans() >= count, 300_000);
    // The least of several readings is the one taken between two scans and after a collection.
    const readings = [];
    for (let index = 0; index < 40; index++) readings.push(await sleep(25, footprintOf(daemon.pid as number)));
    const least = (values: number[]): string => Math.min(...values).toFixed(0);
    rows.push([
      count,
      `${least(readings.map(({ megabytes }) => megabytes))} MB`,
      least(readings.map(({ descriptors }) => descriptors ?? Number.NaN)),
    ]);
  }
  await end(daemon);
  rmSync(config, { recursive: true });
  printTable(['Daemon, after scans 10 ms apart', 'Memory', 'Descriptors'], rows);
}
