// npm run picture: draws docs/top.svg from what `top` shows in a real terminal. It needs tmux, and kills nothing but its own.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { $, fs, path } from 'zx';
import { CLI, createScratch, listProcesses, ROOT, signalOwn, until } from './support.mts';
import { terminalToSvg } from './terminal-svg.mts';

/** The narrowest screen on which `top` shows every column. */
const [COLUMNS, ROWS] = [102, 16];

const scratch = createScratch('picture');
// With the projects under HOME, `top` shows them as ~/NAME.
const home = scratch.folder;
const env = { ...scratch.env, HOME: home };
const tmux = (...words: (string | number)[]): string =>
  $.sync({ cwd: home, env, nothrow: true })`tmux -u -S ${scratch.home}/tmux -f /dev/null ${words}`.stdout;

/** A program that writes its pid to `ready` in its folder, and ends by itself after a minute. */
const program = (body: string): string => `${body};
setTimeout(() => process.exit(), 60_000);
require('node:fs').appendFileSync('ready', process.pid + '\\n');`;
const holding = (megabytes: number): string => program(`globalThis.held = Buffer.alloc(${megabytes} * 2 ** 20, 1)`);
const LISTENING = program(`require('node:http').createServer().listen(0, '127.0.0.1')`);
const MANIFEST = '{ "scripts": { "test": "node --test" } }';

const FILES = {
  '.config/test-orphan-guard/config.toml': '[budget]\nmemory = "2G"\n',
  'shop/package.json': MANIFEST,
  'shop/cart.test.js': holding(250),
  'api/users.test.js': holding(120),
  'billing/package.json': MANIFEST,
  'checkout/orders.test.js': LISTENING,
  'site/node_modules/.bin/vite': LISTENING,
};

const guards: ChildProcess[] = [];
const orphans: number[] = [];

const start = (project: string, words: string[], variables = {}): ChildProcess =>
  spawn(words[0] as string, words.slice(1), {
    cwd: path.join(home, project),
    env: { ...env, ...variables },
    stdio: 'ignore',
    detached: true,
  });

async function ready(project: string): Promise<number> {
  const file = path.join(home, project, 'ready');
  const pid = await until(() => fs.existsSync(file) && Number(fs.readFileSync(file, 'utf8')));
  if (!pid) throw new Error(`nothing started in ${project}`);
  return pid;
}

function guard(project: string, memory: string, command: string, variables = {}): void {
  guards.push(start(project, ['node', CLI, 'run', '--memory', memory, '--', ...command.split(' ')], variables));
}

/** Kills the command, and so leaves its child behind. */
async function orphan(project: string, words: string[]): Promise<void> {
  const parent = start(project, words);
  orphans.push(await ready(project));
  parent.kill('SIGKILL');
  await once(parent, 'exit');
}

try {
  for (const [name, text] of Object.entries(FILES)) await fs.outputFile(path.join(home, name), text);
  await orphan('checkout', ['node', '--test', 'orders.test.js']);
  await orphan('site', ['sh', '-c', 'node node_modules/.bin/vite > vite.log & wait']);
  guard('shop', '1G', 'npm test', { CLAUDE_PID: String(process.pid) });
  guard('api', '600M', 'node --test');
  await Promise.all(['shop', 'api'].map(ready));
  guard('billing', '1G', 'npm test');

  tmux('new-session', '-d', '-x', COLUMNS, '-y', ROWS, 'node', CLI, 'top', '--within', home);
  tmux('run-shell', '-b', '-d', 60, '-C', 'kill-server');
  // A guard reports its run's memory a moment after the run has taken it.
  const wanted = [/(running +\S+ +\d+ +\d{3}M .*){2}/s, /waiting/, /kill .*orders/, /suspect .*vite/];
  let screen = '';
  const isComplete = await until(() => {
    screen = tmux('capture-pane', '-p', '-e');
    return wanted.every((pattern) => pattern.test(screen.replace(/\p{Cc}\[[\d;]*m/gu, '')));
  });
  if (!isComplete) throw new Error(`top did not show every run and leak:\n${screen}`);
  await fs.writeFile(
    process.argv[2] ?? path.join(ROOT, 'docs/top.svg'),
    terminalToSvg(screen, COLUMNS, 'test-orphan-guard top'),
  );
} finally {
  tmux('kill-server');
  // The one that waits goes first, or it would start.
  for (const child of guards.reverse()) if (child.kill()) await once(child, 'exit');
  for (const { pid, command } of listProcesses()) {
    if (orphans.includes(pid) && /orders\.test|vite/.test(command)) signalOwn(pid);
  }
  scratch.remove();
}
