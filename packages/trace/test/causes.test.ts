// The causes that need no particular runner, under node:test.

import { describe, expect } from 'vitest';
import { eventually, test } from '#test';

const HEAD =
  "const { after, afterEach, it } = require('node:test'), http = require('http'), net = require('net'), alive = setInterval(() => {}, 50); after(() => clearInterval(alive));";

async function said(project, ...lines) {
  project.write('a.test.cjs', [HEAD, ...lines].join('\n'));
  return (await project.cli('run --trace node --test --test-force-exit')).stderr;
}

describe.concurrent('a timeout names', () => {
  test('the request that keeps a closing server open', async ({ project }) => {
    const stderr = await said(
      project,
      "const server = http.createServer((_, answer) => answer.write('.')).listen(0, '127.0.0.1');",
      'afterEach(async () => { await new Promise((done) => server.close(done)) }, { timeout: 300 });',
      "it('streams', async () => { await new Promise((up) => setTimeout(up, 50));",
      "  await new Promise((done) => http.get({ port: server.address().port, path: '/feed?token=secret' }, done)) });",
    );
    expect(stderr).toContain('the afterEach hook (a.test.cjs) timed out while waiting\n  at a.test.cjs:3');
    expect(stderr).toMatch(/the request GET \/feed to its server on :\d+ +a\.test\.cjs:5/);
  });

  test('the port that refused a connection', async ({ project }) => {
    const retries =
      "const connect = (done) => net.connect(1, '127.0.0.1', done).on('error', () => setTimeout(connect, 50, done).unref());";
    const stderr = await said(
      project,
      retries,
      "it('connects', { timeout: 400 }, async () => { await new Promise(connect) });",
    );
    expect(stderr).toContain('A connection to port 1 was refused');
  });

  test('the await in a callback that a library runs', async ({ project }) => {
    project.write(
      'node_modules/orm/index.js',
      'exports.transaction = (work) => new Promise((done) => setTimeout(() => work().then(done), 10))',
    );
    const stderr = await said(
      project,
      "it('saves', { timeout: 300 }, async () => { await require('orm').transaction(async () => {",
      '  await new Promise(() => {}) }) });',
    );
    expect(stderr).toContain('timed out while waiting\n  at a.test.cjs:3\n  at a.test.cjs:2');
  });

  test('the call that blocked it, and not the short await that followed', async ({ project }) => {
    const stderr = await said(
      project,
      "it('builds', { timeout: 300 }, async () => { require('child_process').execSync('sleep 1');",
      '  await new Promise(() => {}) });',
    );
    expect(stderr).toMatch(/blocked.*a\.test\.cjs:2/s);
    expect(stderr).not.toContain('while waiting');
  });

  test('alike tests once', async ({ project }) => {
    const stderr = await said(
      project,
      "for (const name of 'abc') it(name, { timeout: 100 }, async () => { await new Promise(() => {}) });",
    );
    expect(stderr.match(/timed out/g)).toHaveLength(1);
    expect(stderr).toContain('The same happened to 2 more');
  });

  test('no line where it missed the await, and least of all one in the background', async ({ project }) => {
    project.write('poll.cjs', 'module.exports = async () => { await new Promise(() => {}) }');
    const stderr = await said(
      project,
      "it('spins', { timeout: 2000 }, async () => { for (let n = 0; n < 5000; n++) await n;",
      "const shared = new Promise(() => {}); shared.catch(() => {}); require('./poll.cjs')(); await shared });",
    );
    expect(stderr).toContain('its line is not known');
    expect(stderr).not.toMatch(/\.cjs:/);
  });
});

test('a client that connects a tick later is traced to its test and its line', async ({ project }) => {
  project.write(
    'node_modules/client/index.js',
    "exports.open = (port) => process.nextTick(() => require('net').connect(port, '127.0.0.1').resume())",
  );
  const stderr = await said(
    project,
    "const server = net.createServer().listen(0, '127.0.0.1').unref(), moment = () => new Promise((done) => setTimeout(done, 100));",
    "it('leaves it', async () => { await moment();",
    "  require('client').open(server.address().port); await moment() });",
    "it('has none', moment);",
  );
  expect(stderr).toMatch(/a connection to :\d+ +a\.test\.cjs:4, through client, in "leaves it"/);
});

test('a leak names each package that led to it, innermost first', async ({ project }) => {
  project.write(
    'node_modules/bundler/index.js',
    "exports.start = () => require('child_process').spawn('sleep', ['60']).unref()",
  );
  project.write('node_modules/kit/index.js', "exports.build = () => { require('bundler').start() }");
  expect(await said(project, "it('builds', () => { require('kit').build() });")).toContain('bundler ← kit');
});

test('a run that removes its packages keeps its exit code and its leaks', async ({ project }) => {
  project.write(
    'node_modules/kit/index.js',
    "require('child_process').spawn('sleep', ['60'], { stdio: 'ignore' }).unref()",
  );
  const line = 'node -e "require(\'kit\')"; rm -r node_modules; exit 3';
  const { code, stderr } = await project.cli(['run', '--trace', 'sh', '-c', line]);
  expect(stderr).toContain('sleep 60');
  expect(code).toBe(3);
});

test("an assertion that fails in a pooled socket's callback is no late work of the test that opened it", async ({
  project,
}) => {
  const stderr = await said(
    project,
    "const server = net.createServer((peer) => peer.unref().pipe(peer)).listen(0, '127.0.0.1').unref(); let client;",
    "it('connects', (_, done) => { setTimeout(() => { client = net.connect(server.address().port, '127.0.0.1', done).unref() }, 50) });",
    "it('fails', (_, done) => { client.once('data', () => { setTimeout(done, 50); throw new Error('wrong') }).write('.') });",
  );
  expect(stderr).toBe('');
});

test('the idle notice and `why` say what is open, with no signal', async ({ project }) => {
  project.write(
    'a.test.cjs',
    "process.on('SIGUSR1', process.exit); require('node:test')('polls', () => {\n  setTimeout(() => {}, 60e3) })",
  );
  project.start(['sh', '-c', 'exec test-orphan-guard run --trace --idle-notice 2s node --test 2>err']);
  await eventually(() => project.read('err').includes('a timer, set for 1m  a.test.cjs:2, in "polls"'));
  expect((await project.json('why')).processes).toMatchObject([
    { inspected: true, holders: [{ source: { line: 2 } }] },
  ]);
});
