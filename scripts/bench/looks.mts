import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI, freePort, type Scratch } from '../support.mts';
import { type Job, printTable, timeJobs } from './measure.mts';

const WAITS = 'setTimeout(() => {}, 600e3)';
const SPINS = 'setImmediate(() => { for (const end = Date.now() + 600e3; Date.now() < end; ); })';
/** Small objects, since it is their number that a walk of the heap pays for. */
const FILLS = `globalThis.held = [];
  while (process.memoryUsage().heapUsed < 2 ** 30) held.push(Array.from({ length: 1e5 }, (_, id) => ({ id, tags: [id] })))`;

const SUBJECTS = {
  'Idle, small heap': WAITS,
  'Spinning, small heap': SPINS,
  'Idle, heap of 1 GB': `${FILLS}; ${WAITS}`,
  'Spinning, heap of 1 GB': `${FILLS}; ${SPINS}`,
};

export async function printLookTimes({ folder: cwd, env }: Scratch, rounds: number): Promise<void> {
  const rows: string[][] = [];
  for (const [name, body] of Object.entries(SUBJECTS)) {
    const options = ['--max-old-space-size=2048', `--inspect-port=${await freePort()}`];
    const subject = spawn(process.execPath, [...options, '-e', `${body}; console.log()`], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    try {
      await once(subject.stdout, 'data');
      const why: Job = {
        command: [process.execPath, CLI, 'why', '--force', '--json', String(subject.pid)],
        says: '"inspected": true',
      };
      rows.push([name, `${timeJobs({ why }, rounds, { cwd, env }).why.toFixed(0)} ms`]);
    } finally {
      subject.kill('SIGKILL');
    }
  }
  printTable(['`why PID`, from start to exit', 'Time'], rows);
}
