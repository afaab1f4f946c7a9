import { spawn } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Scratch, until } from '../support.mts';
import type { Fault } from './run.mts';

const EVERY_MS = 1000;

/** Strangers' orphans, born in mid-run with each nice value that a Mac's runs take. Returns the function that stops. */
export function startNicedJobs({ folder, env }: Scratch): () => Promise<Fault[]> {
  const cwd = join(folder, 'niced');
  mkdirSync(cwd);
  const jobs: string[] = [];
  const timer = setInterval(() => {
    const [name, value] = [`job-${jobs.length}`, 1 + (jobs.length % 10)];
    jobs.push(name);
    const line = `nohup nice -n ${value} sh -c 'sleep 1.5 && touch ${name}' >/dev/null 2>&1 &`;
    spawn('sh', ['-c', line], { cwd, env, detached: true, stdio: 'ignore' });
  }, EVERY_MS);
  return async () => {
    clearInterval(timer);
    const unfinished = (): string[] => jobs.filter((name) => !existsSync(join(cwd, name)));
    await until(() => unfinished().length === 0);
    return unfinished().map((name) => ({ kind: 'wrong kills', detail: `a stranger's niced ${name}` }));
  };
}
