// What a run leaves running on purpose, and has to tell of.

import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, isLinux, LISTEN, survivorsOf, test } from '#test';

const UNTIL_GO = 'until [ -e go ]; do sleep 0.1; done';
const ON_SOCKET_FILE = `${IDLE}; require('net').createServer((client) => client.on('error', () => {}).resume()).listen('db.sock')`;

/** Starts a run that leaves a server and one other process, and connects a client from outside it. */
async function withClient(project, options, body = LISTEN, head = '') {
  project.script('db.cjs', head + body);
  project.script('other.cjs');
  const running = project.cli(['run', ...options, 'sh', '-c', `(node db.cjs &); (node other.cjs &); ${UNTIL_GO}`]);
  const server = await project.pid('db.cjs');
  const other = await project.pid('other.cjs');
  const address = body === LISTEN ? `${await project.number('port')}, '127.0.0.1'` : "'db.sock'";
  project.write('client.cjs', `${IDLE}; require('net').connect(${address}, () => require('./ready.cjs')).resume()`);
  project.script('ready.cjs', '');
  const client = project.start(['node', 'client.cjs']);
  await project.pid('ready.cjs');
  return { running, server, other, client };
}

describe.concurrent('a leftover with a client outside the run', () => {
  test('is left and named, fails --fail-on-leak, and is reaped once the client has gone', async ({ project }) => {
    const { running, server, other, client } = await withClient(project, ['--fail-on-leak']);
    project.write('go', '');
    const { code, stderr } = await running;
    expect(code).toBe(1);
    expect(stderr).toMatch(`used by ${client.pid}  node client.cjs`);
    expect(aliveOf([server, other])).toEqual([server]);
    expect((await project.json('ps')).runs).toEqual([]);
    await project.cli('reap');
    expect(isAlive(server)).toBe(true);
    await project.crash(client);
    await project.cli('reap');
    expect(isAlive(server)).toBe(false);
    expect(project.runFiles()).toEqual([]);
  });

  test('is reaped too if it is a database, which a reap otherwise spares', async ({ project }) => {
    const { running, server, client } = await withClient(project, [], LISTEN, "process.title = 'redis-server *:6379';");
    project.write('go', '');
    await running;
    await project.cli('reap');
    expect(isAlive(server)).toBe(true);
    await project.crash(client);
    await project.cli('reap');
    expect(isAlive(server)).toBe(false);
  });

  test('fails nothing if it is a known leak', async ({ project }) => {
    const { running } = await withClient(project, ['--fail-on-leak', '--known-leaks=db', '--known-leaks=other']);
    project.write('go', '');
    expect((await running).code).toBe(0);
  });

  test('is left by the watchdog too', async ({ project }) => {
    const { server, other } = await withClient(project, []);
    project.children[0].kill('SIGKILL');
    expect(await survivorsOf([other])).toEqual([]);
    await eventually(() => project.log().length > 0);
    expect(isAlive(server)).toBe(true);
  });

  test('is left if the client is on a socket file', async ({ project, needs }) => {
    if (isLinux) needs('ss');
    const { running, server } = await withClient(project, [], ON_SOCKET_FILE);
    project.write('go', '');
    expect((await running).stderr).toContain('has a client outside this run');
    expect(isAlive(server)).toBe(true);
  });

  test('is ended if its only client is its own child, as with tsx', async ({ project }) => {
    project.script('child.cjs', `${IDLE}; require('net').connect('db.sock').resume()`);
    project.script('db.cjs', `${ON_SOCKET_FILE}; require('child_process').fork('child.cjs')`);
    await project.cli(['run', 'sh', '-c', 'node db.cjs & until [ -s pids/child.cjs ]; do sleep 0.1; done']);
    expect(aliveOf([await project.pid('db.cjs'), await project.pid('child.cjs')])).toEqual([]);
  });

  test('does not save the command itself from its time limit', async ({ project }) => {
    project.script('db.cjs', LISTEN);
    const running = project.cli(['run', '--timeout=5s', '--no-why', 'sh', '-c', 'node db.cjs; :']);
    const client = connect(await project.number('port'), '127.0.0.1').on('error', () => {});
    expect((await running).code).toBe(124);
    client.destroy();
    expect(isAlive(await project.pid('db.cjs'))).toBe(false);
  });
});

describe.concurrent('a spared leftover, under --fail-on-leak', () => {
  test.for([
    ['nvim --embed', 1],
    ['ollama serve', 1],
    ['qemu-system-x86_64 -nographic', 1],
    ['chromium --remote-debugging-port=9222', 1],
    ['firefox http://localhost:51204/', 0],
    ['watchman --foreground', 0],
  ])('`%s` exits %i', async ([title, code], { project }) => {
    const line = '"$@" & until [ -s pids/left ]; do sleep 0.1; done';
    const result = await project.cli([
      'run',
      '--fail-on-leak',
      'sh',
      '-c',
      line,
      'sh',
      ...project.standIn('left', title),
    ]);
    expect(isAlive(await project.pid('left'))).toBe(true);
    expect(result).toMatchObject({ code, stderr: code ? expect.stringContaining(title) : '' });
  });

  test('fails the run if only a config that cannot be read may keep it', async ({ project }) => {
    project.write('.test-orphan-guard.toml', 'keep = ["db"');
    project.script('db.cjs');
    const line = '(node db.cjs &); until [ -s pids/db.cjs ]; do sleep 0.1; done';
    expect(await project.cli(['run', '--fail-on-leak', 'sh', '-c', line])).toMatchObject({ code: 1 });
    expect(isAlive(await project.pid('db.cjs'))).toBe(true);
  });
});

test.runIf(isLinux)("the command has its caller's limit on open files", async ({ project }) => {
  const { stdout } = await project.sh(`ulimit -Sn 256; '${CLI}' run sh -c 'ulimit -n'; :`);
  expect(stdout).toBe('256\n');
});

test("after Ctrl-Z at zsh's prompt, `jobs` names the test and `ps` calls it suspended", async ({ project, needs }) => {
  needs('zsh', 'tmux');
  project.script('a.test.cjs', `require('fs').writeFileSync('run', process.env.TEST_ORPHAN_GUARD_RUN); ${IDLE}`);
  const terminal = await project.terminal('zsh', `source '${join(CLI, '../../../../shell/test-orphan-guard.zsh')}'`);
  terminal.type('node --test');
  await project.pid('a.test.cjs');
  terminal.press('C-z');
  await terminal.expect('suspended');
  expect(await terminal.enter('jobs')).toMatch(/suspended +node --test$/);
  expect((await project.json('ps')).runs).toMatchObject([{ state: 'suspended', memoryLimitBytes: null }]);
  expect(await terminal.enter('whence -w node; echo "[$TEST_ORPHAN_GUARD_TYPED]"; :')).toContain('[]');
  terminal.type('fg %node');
  await eventually(async () => (await project.json('ps')).runs[0].state === 'running');
  terminal.press('C-c');
});
