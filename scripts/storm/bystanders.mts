import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { CLI, listProcesses, type Scratch, signalOwn, until } from '../support.mts';

/** Each lives as long as the storm does, however the storm ends. */
export const WHILE_STORM_LIVES = `setInterval(() => { try { process.kill(${process.pid}, 0) } catch { process.exit() } }, 500)`;

const LISTENS = `require('net').createServer((client) => client.on('error', () => {})).listen(0, '127.0.0.1', function () {
  require('fs').writeFileSync('port', String(this.address().port)) })`;

/** Wanted processes that look like leaks: a script, the line that starts it, and anything that it does first. */
const CAST: Record<string, [script: string, line: string, body?: string]> = {
  'a live test run': ['live.test.cjs', 'exec node --test live.test.cjs'],
  'an orphaned test run that logs to a file': ['logged.test.cjs', 'node --test logged.test.cjs >log 2>&1 &'],
  'an MCP server with a live client': ['mcp-server-live.cjs', 'exec node mcp-server-live.cjs'],
  'an orphaned dev server that logs to a file': [
    'a/node_modules/.bin/vite',
    'node a/node_modules/.bin/vite >log 2>&1 &',
  ],
  'an orphaned dev server with a client': ['b/node_modules/.bin/vite', 'node b/node_modules/.bin/vite &', LISTENS],
  "a shared daemon with a test's marker": [
    'watchman.cjs',
    'NODE_TEST_CONTEXT=child-v8 node watchman.cjs &',
    "process.title = 'watchman'",
  ],
  'an orphan of no kind': ['app.cjs', 'node app.cjs --test-mode &'],
  'an orphaned dev server whose output is discarded': [
    'c/node_modules/.bin/vite',
    'node c/node_modules/.bin/vite >/dev/null 2>&1 &',
  ],
  'a detached test run that reports to a file of its own': [
    'reported.test.cjs',
    'node --test --test-reporter=tap --test-reporter-destination=report.tap reported.test.cjs &',
  ],
  'a detached test run whose shell collects its output': [
    'collected.test.cjs',
    '(out=$(node --test collected.test.cjs); echo "$out" | wc -l) &',
  ],
  'a recording with a time limit': [
    'ffmpeg.cjs',
    'node ffmpeg.cjs "a long argument that makes room for a long title" &',
    "process.title = 'ffmpeg -f avfoundation -i 1 -t 3600 out.mp4'",
  ],
  "a build server with a test's marker": [
    'biome.cjs',
    'VITEST=true node biome.cjs "room for a title" &',
    "process.title = 'biome __run_server'",
  ],
  'a kept server': [
    'kept-server.cjs',
    'VITEST=true node kept-server.cjs &',
    "require('child_process').exec('node worker.cjs >/dev/null 2>&1 &')",
  ],
  "a kept server's background worker": ['worker.cjs', 'true'],
  'a guarded run under nohup': [
    'nohup.cjs',
    `nohup node "$CLI" run sh -c '(NODE_TEST_CONTEXT=child-v8 node member.cjs &); node nohup.cjs' >nohup.log 2>&1 & echo $! >guard.pid`,
  ],
  "that run's orphan": ['member.cjs', 'true'],
};

export interface Bystanders {
  dead(): string[];
  /** It waits for their guard, which writes to the scratch HOME for as long as it lives. */
  end(): Promise<unknown>;
}

export async function startBystanders(scratch: Scratch): Promise<Bystanders> {
  const cwd = join(scratch.folder, 'bystanders');
  const pidFile = (script: string): string => join(cwd, `${script}.pid`);
  const numberIn = async (path: string): Promise<number> => {
    const number = await until(() => existsSync(path) && Number(readFileSync(path, 'utf8')));
    if (!number) throw new Error(`${path} was never written`);
    return number;
  };
  for (const [script, , body = ''] of Object.values(CAST)) {
    mkdirSync(dirname(join(cwd, script)), { recursive: true });
    writeFileSync(
      join(cwd, script),
      `${body}; ${WHILE_STORM_LIVES}; require('fs').writeFileSync(${JSON.stringify(pidFile(script))}, String(process.pid))`,
    );
  }
  for (const [, line] of Object.values(CAST)) {
    spawn('sh', ['-c', line], {
      cwd,
      env: { ...scratch.env, CLI },
      detached: true,
      stdio: 'ignore',
    }).unref();
  }
  const pids = await Promise.all(Object.values(CAST).map(([script]) => numberIn(pidFile(script))));
  const client = connect(await numberIn(join(cwd, 'port')), '127.0.0.1');
  await new Promise((resolve) =>
    client
      .on('connect', resolve)
      .on('error', () => {})
      .unref(),
  );
  const guard = await numberIn(pidFile('guard'));
  const live = (): Set<number> => new Set(listProcesses().map(({ pid }) => pid));
  return {
    dead: () => {
      const now = live();
      return Object.keys(CAST).filter((_, index) => !now.has(pids[index] as number));
    },
    end: () => {
      for (const pid of live()) if (pids.includes(pid)) signalOwn(pid);
      return until(() => !live().has(guard));
    },
  };
}
