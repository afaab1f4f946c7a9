import { CLI, type Scratch } from '../support.mts';
import { type Job, printTable, timeJobs } from './measure.mts';

const leaving = (count: number): Job => ({
  command: [process.execPath, CLI, 'run', '--', 'sh', '-c', `for i in $(seq ${count}); do sleep 60 & done`],
});

export function printLeakTimes({ folder: cwd, env }: Scratch, rounds: number): void {
  const times = timeJobs({ 250: leaving(250), 1000: leaving(1000) }, rounds, { cwd, env });
  printTable(
    ['Leaks that a run starts and ends', 'Time', 'Against 250'],
    Object.entries(times).map(([count, ms]) => [count, `${ms.toFixed(0)} ms`, (ms / (times[250] ?? ms)).toFixed(1)]),
  );
}
