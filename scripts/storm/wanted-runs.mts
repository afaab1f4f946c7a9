// Guarded runs whose work must come through: one that `why` looks at, a script that starts a service, and a pair that
// shares a server.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { $ } from 'zx';
import { CLI, type Scratch, until } from '../support.mts';
import { INSPECTOR_PORT } from './looks.mts';
import type { Fault } from './run.mts';
import { shareServer } from './shared-server.mts';

const PAUSE_MS = 3000;
/** Time for several reaps, and for the daemon. */
const SERVICE_SECONDS = 4;
const WAITS = `const fs = require('fs'); fs.writeFileSync('ready', '');
const timer = setInterval(() => (fs.existsSync('go') || process.uptime() > 60) && clearInterval(timer), 50);`;

export const wantedRuns = { lookedAt: 0, answered: 0, setUp: 0, pairs: 0 };

async function lookAtLiveRun(cwd: string, env: Scratch['env']): Promise<Fault[]> {
  writeFileSync(join(cwd, 'a.test.cjs'), WAITS);
  const line = [CLI, 'run', '--no-wait', 'node', `--inspect-port=${INSPECTOR_PORT}`, '--test', 'a.test.cjs'];
  const exited = once(spawn(process.execPath, line, { cwd, env, stdio: 'ignore' }), 'exit');
  await until(() => existsSync(join(cwd, 'ready')));
  const { stdout } = await $({ cwd, env, nothrow: true, quiet: true })`${process.execPath} ${CLI} why --within ${cwd}`;
  writeFileSync(join(cwd, 'go'), '');
  wantedRuns.lookedAt++;
  if (/a timer|a\.test\.cjs:2/.test(stdout)) wantedRuns.answered++;
  const [code, signal] = await exited;
  return code === 0 ? [] : [{ kind: 'wrong exit codes', detail: `${signal ?? code} after a look in ${cwd}` }];
}

async function setUpService(cwd: string, env: Scratch['env']): Promise<Fault[]> {
  const script = `nohup sh -c 'sleep ${SERVICE_SECONDS} && touch served' >/dev/null 2>&1 &`;
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { 'test:db:up': script } }));
  const line = [CLI, 'run', '--if-test', '--', 'npm', 'run', '-s', 'test:db:up'];
  const { exitCode } = await $({ cwd, env, nothrow: true, quiet: true })`${process.execPath} ${line}`;
  wantedRuns.setUp++;
  if (exitCode !== 0) return [{ kind: 'wrong exit codes', detail: `${exitCode} from the set-up script in ${cwd}` }];
  const hasServed = await until(() => existsSync(join(cwd, 'served')));
  return hasServed ? [] : [{ kind: 'wrong kills', detail: `the service of the set-up script in ${cwd}` }];
}

function playPair(cwd: string, env: Scratch['env']): Promise<Fault[]> {
  wantedRuns.pairs++;
  return shareServer(cwd, env);
}

const KINDS = [playPair, lookAtLiveRun, setUpService];

/** Plays each kind in turn. Returns the function that stops. */
export function startWantedRuns({ folder, env }: Scratch): () => Promise<Fault[]> {
  const faults: Fault[] = [];
  let isOver = false;
  const playing = (async (): Promise<void> => {
    for (let count = 0; !isOver; count++, await sleep(PAUSE_MS)) {
      const cwd = join(folder, `wanted-${count}`);
      mkdirSync(cwd);
      faults.push(...(await (KINDS[count % KINDS.length] as typeof playPair)(cwd, env)));
    }
  })();
  return async () => {
    isOver = true;
    await playing;
    return faults;
  };
}
