// npm start: the main job on a real leaky suite. It works in a scratch folder, and reaps nowhere else.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { $, chalk } from 'zx';
import { CLI, createScratch, type Listed, listProcesses, signalOwn, until } from './support.mts';

const scratch = createScratch('demo');
// With HOME above it, tables show the folder as ~/project.
const env = { ...scratch.env, HOME: dirname(scratch.folder) };
// By default, no process is inspected where other users are at work. These hold nothing of yours.
mkdirSync(join(env.HOME, '.config/test-orphan-guard'), { recursive: true });
writeFileSync(join(env.HOME, '.config/test-orphan-guard/config.toml'), 'why = true');
const run = $({ cwd: scratch.folder, env, nothrow: true, quiet: true });

// Every process here ends by itself after a minute.
const FILES = {
  'server.cjs': `require('node:http').createServer().listen(0, '127.0.0.1', () => console.log('ready'));
setTimeout(() => process.exit(), 60_000);`,
  'helpers.cjs': `exports.startServer = async () => {
  const server = require('node:child_process').spawn('node', [__dirname + '/server.cjs'], {
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  await require('node:events').once(server.stdout, 'data');
  server.stdout.destroy();
  server.unref();
  return server;
};`,
  'orders.test.cjs': `const { test } = require('node:test');
const { startServer } = require('./helpers.cjs');

test('lists the orders', async () => {
  const server = await startServer();
  server.kill();
});

test('creates an order', async () => {
  await startServer();
});`,
  'cache.cjs': `exports.startCache = () => {
  const sweeper = setInterval(() => process.uptime() > 60 && clearInterval(sweeper), 1500);
  return new Map();
};`,
  'cart.test.cjs': `require('node:test')('adds an item', () => {
  require('./cache.cjs').startCache().set('apples', 3);
});`,
  'queue.cjs': `exports.drain = async () => {
  await new Promise((resolve) => (exports.onEmpty = resolve));
};`,
  'mail.test.cjs': `require('node:test')('sends the mail', { timeout: 500 }, async () => {
  const poller = setInterval(() => {}, 100);
  setTimeout(() => clearInterval(poller), 1500);
  await require('./queue.cjs').drain();
});`,
  'stuck.test.cjs': `require('node:test')('never ends', () => {
  require('node:fs').writeFileSync('stuck', '');
  for (const end = Date.now() + 60_000; Date.now() < end; );
});`,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(scratch.folder, name), text);

const ours = (): Listed[] => listProcesses().filter(({ command }) => command.includes(scratch.folder));
const show = (text: string): void =>
  console.log(text.trimEnd().replaceAll(`${scratch.folder}/`, '').replace(/^/gm, '  '));
const step = (title: string, line: string): void => console.log(`\n${chalk.bold(title)}\n  $ ${line}`);

function showLeft(): number {
  const left = ours();
  show(
    [`Left running: ${left.length || 'nothing'}`, ...left.map(({ pid, command }) => `  ${pid}  ${command}`)].join('\n'),
  );
  return left.length;
}

async function endOurs(): Promise<void> {
  for (const { pid } of ours()) signalOwn(pid);
  await until(() => ours().length === 0);
}

try {
  step('1. Bare, a passing suite leaks.', 'node --test orders.test.cjs');
  show(`Exit code ${(await run`node --test orders.test.cjs`).exitCode}`);
  const leftBare = showLeft();
  await endOurs();

  step(
    '2. Guarded, the leak is ended and traced to its line.',
    'test-orphan-guard run --trace -- node --test orders.test.cjs',
  );
  const guarded = await run`node ${CLI} run --trace -- node --test orders.test.cjs`;
  show(`${guarded.stderr}Exit code ${guarded.exitCode}`);
  const leftGuarded = showLeft();

  step(
    '3. A suite that hangs is ended, and says what kept it alive.',
    'test-orphan-guard run --idle-timeout 2s -- node --test cart.test.cjs',
  );
  const hung = await run`node ${CLI} run --idle-timeout 2s -- node --test cart.test.cjs`;
  show(`${hung.stderr}Exit code ${hung.exitCode}`);

  step(
    '4. A test that times out says what it was waiting for.',
    'test-orphan-guard run --trace -- node --test mail.test.cjs',
  );
  const timedOut = await run`node ${CLI} run --trace -- node --test mail.test.cjs`;
  show(`${timedOut.stderr}Exit code ${timedOut.exitCode}`);

  step('5. An unguarded runner is killed, and its test file stays behind.', 'node --test stuck.test.cjs & kill -9 $!');
  const runner = spawn('node', ['--test', join(scratch.folder, 'stuck.test.cjs')], {
    cwd: scratch.folder,
    env,
    stdio: 'ignore',
    detached: true,
  });
  await until(() => existsSync(join(scratch.folder, 'stuck')));
  runner.kill('SIGKILL');
  await once(runner, 'exit');
  showLeft();

  step('6. A reap finds it, and says where it was spinning.', 'test-orphan-guard reap');
  show((await run`node ${CLI} reap --within ${scratch.folder}`).stdout);
  if (showLeft() > 0 || leftGuarded > 0 || leftBare === 0) process.exitCode = 1;
} finally {
  await endOurs();
  scratch.remove();
}
