import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, listProcesses, type Scratch, until } from '../support.mts';
import { footprintOf, printTable, withConfig } from './measure.mts';

const WARM_UP_MS = 5000;
/** Two scans at the default interval. */
const WINDOW_MS = 60_000;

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

/** In a tmux server of its own, since `top` needs a terminal. */
function startTop({ folder: cwd, home, env }: Scratch): { pid: number; stop(): void } {
  const tmux = (...args: string[]): string =>
    String(spawnSync('tmux', ['-S', join(home, 'tmux'), ...args], { cwd, env }).stdout);
  const pid = Number(tmux('new-session', '-dP', '-F', '#{pane_pid}', process.execPath, CLI, 'top'));
  if (!pid) throw new Error('the cost of `top` cannot be measured without tmux');
  process.on('exit', () => tmux('kill-server'));
  return { pid, stop: () => tmux('kill-server') };
}

async function measureResidents(scratch: Scratch): Promise<void> {
  const guard = (...flags: string[]): string[] => [CLI, 'run', ...flags, '--', 'sleep', '200'];
  const children = Object.entries({
    'Idle Node': ['-e', 'setTimeout(() => {}, 200e3)'],
    Guard: guard('--no-wait'),
    'Guard with `--memory`': guard('--no-wait', '--memory', '2G'),
    Daemon: DAEMON,
  }).map(([name, args]) => ({ name, child: startNode(scratch, args) }));
  await until(() => listProcesses().filter(({ command }) => command === 'sleep 200').length >= 2);
  children.push({ name: 'Run that waits for the budget', child: startNode(scratch, guard('--memory', '2G')) });
  const top = startTop(scratch);
  const waiting = [
    ...children.map(({ name, child }) => ({ name, pid: child.pid as number })),
    { name: '`top`', pid: top.pid },
  ];
  const read = (): ReturnType<typeof footprintOf>[] => waiting.map(({ pid }) => footprintOf(pid));
  await sleep(WARM_UP_MS);
  const before = read();
  await sleep(WINDOW_MS);
  const after = read();
  top.stop();
  for (const { child } of children.toReversed()) await end(child);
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

async function measureGrowth(scratch: Scratch): Promise<void> {
  const records = join(scratch.home, '.cache/test-orphan-guard/daemon');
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
  printTable(['Daemon, after scans 10 ms apart', 'Memory', 'Descriptors'], rows);
}

export const printResidentCosts = (scratch: Scratch): Promise<void> =>
  withConfig(scratch, '[budget]\nmemory = "3G"', () => measureResidents(scratch));

export const printDaemonGrowth = (scratch: Scratch): Promise<void> =>
  withConfig(scratch, '[daemon]\nscan_interval = "10ms"', () => measureGrowth(scratch));
