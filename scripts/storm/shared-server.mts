// Two guarded runs overlap, and the second uses the server that the first has started.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, freePort, listProcesses, type Scratch, signalOwn, until } from '../support.mts';
import type { Fault } from './run.mts';

const SERVER = `require('net').createServer((client) => client.on('error', () => {}).pipe(client)).listen(+process.argv[2], '127.0.0.1');
setTimeout(process.exit, 120e3)`;

// The second stays connected for some reaps after the first run is over.
const CLIENT = `const fs = require('fs'), [me, port] = process.argv.slice(2), sleep = (ms) => new Promise((go) => setTimeout(go, ms));
const connect = () => new Promise((go) => { const one = require('net').connect(+port, '127.0.0.1', () => go(one.resume())).on('error', () => go()) });
setTimeout(process.exit, 100e3, 2);
(async () => {
  let socket = await connect();
  if (!socket) require('child_process').spawn(process.execPath, [__dirname + '/db.cjs', port], { detached: true, stdio: 'ignore' });
  while (!socket) socket = await sleep(50).then(connect);
  fs.writeFileSync(me, '');
  while (!fs.existsSync(me === 'first' ? 'second' : 'over')) await sleep(50);
  if (me === 'second') await sleep(2000);
  process.exit(socket.destroyed ? 1 : 0);
})()`;

export async function shareServer(cwd: string, env: Scratch['env']): Promise<Fault[]> {
  const port = String(await freePort());
  writeFileSync(join(cwd, 'db.cjs'), SERVER);
  writeFileSync(join(cwd, 'client.cjs'), CLIENT);
  const run = (name: string): Promise<unknown[]> => {
    const words = [CLI, 'run', '--no-wait', 'node', 'client.cjs', name, port];
    return once(spawn(process.execPath, words, { cwd, env, stdio: 'ignore' }), 'exit');
  };
  const first = run('first');
  await until(() => existsSync(join(cwd, 'first')), 60_000);
  const second = run('second');
  await first;
  writeFileSync(join(cwd, 'over'), '');
  const [code] = await second;
  const servers = (): number[] =>
    listProcesses().flatMap(({ pid, command }) => (command.includes(`${cwd}/db.cjs`) ? pid : []));
  const isReaped = await until(() => servers().length === 0, 40_000);
  for (const pid of servers()) signalOwn(pid);
  if (code !== 0) return [{ kind: 'wrong kills', detail: `the server that a second run was using in ${cwd}` }];
  return isReaped ? [] : [{ kind: 'leaks', detail: `the shared server in ${cwd}, after its client had gone` }];
}
