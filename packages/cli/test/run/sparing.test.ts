// With no flag set, wanted work is not lost.

import { cpSync, existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, LISTEN, ROOT, survivorsOf, test } from '#test';

const detach = (file) =>
  `require('child_process').spawn(process.execPath, ['${file}'], { detached: true, stdio: 'ignore' }).unref()`;
const startsAndWaits = (file) =>
  `${detach(file)}; const t = setInterval(() => require('fs').existsSync('pids/${file}') && clearInterval(t), 10)`;

describe.concurrent('what is no leak', () => {
  const SHIMS = 'PATH=$(test-orphan-guard shims):$PATH';
  const ENDED = { stays: false, code: 1, said: 'was ended' };
  const SET_UP = { stays: true, code: 0, said: 'says that it sets something up' };

  test.for([
    ['source ./rc', 'test:db:up', SET_UP],
    [SHIMS, 'test:db:up', SET_UP],
    [SHIMS, 'test:up:fails', ENDED],
    ['source ./rc', 'test:up:suite', ENDED],
    ['source ./rc', 'test', ENDED],
    ['source ./rc', 'test:integration', ENDED],
    [SHIMS, 'test:redis', { stays: true, code: 1, said: 'does not say whether it runs tests' }],
  ])('after `%s`, the service of %s: %j', async ([way, script, { stays, code, said }], { project, needs }) => {
    needs('bash', 'npm');
    project.config('[run]\nfail_on_leak = true');
    project.script('db.cjs');
    for (const file of ['setup-test.cjs', 'a.test.cjs']) project.write(file, startsAndWaits('db.cjs'));
    project.write('suite.sh', 'node --test a.test.cjs');
    const text = { 'test:up:fails': 'node setup-test.cjs; exit 1', 'test:up:suite': 'sh suite.sh' }[script];
    project.write('package.json', JSON.stringify({ scripts: { [script]: text ?? 'node setup-test.cjs' } }));
    project.write('rc', (await project.cli('init bash')).stdout);
    const result = await project.run(['bash', '-c', `${way}; npm run -s ${script}`]);
    expect(isAlive(await project.pid('db.cjs'))).toBe(stays);
    expect(result).toMatchObject({ code, stderr: expect.stringContaining(said) });
  });

  test('a quiet server that was told to stop, and drains', async ({ project }) => {
    const saves = "require('fs').writeFileSync('saved', 'yes'); process.exit()";
    project.script('db.cjs', `${IDLE}; process.once('SIGTERM', () => setTimeout(() => { ${saves} }, 700))`);
    const line = 'node db.cjs & until [ -s pids/db.cjs ]; do sleep 0.05; done; sleep 2.2; kill $!';
    expect(await project.cli(['run', '--fail-on-leak', 'sh', '-c', line])).toMatchObject({ code: 0, stderr: '' });
    expect(project.read('saved')).toBe('yes');
  });

  test('an upload that needs the longer --grace, unlike an idle leftover', async ({ project }) => {
    project.script('sink.cjs', LISTEN);
    project.start(['node', 'sink.cjs']);
    project.script(
      'upload.cjs',
      `const socket = require('net').connect(${await project.number('port')}, '127.0.0.1'), t = setInterval(() => socket.write('.'), 100);
      setTimeout(() => { require('fs').writeFileSync('sent', 'yes'); process.exit() }, 3500)`,
    );
    const line = 'sleep 59 & echo $! >pids/idle; node upload.cjs & until [ -s pids/upload.cjs ]; do sleep 0.05; done';
    const { stderr } = await project.cli(['run', '--grace', '10m', 'sh', '-c', line]);
    expect(project.read('sent')).toBe('yes');
    expect(stderr).toContain(
      `1 process tree outlived the run and was ended:\n  ${await project.pid('idle')}  sleep 59`,
    );
  });

  test('what a keep list of any length names', async ({ project }) => {
    project.config(`keep = ${JSON.stringify(['db', ...Array.from({ length: 20_000 }, (_, at) => `name-${at}`)])}`);
    project.script('db.cjs');
    const result = await project.cli(['run', 'node', '-e', startsAndWaits('db.cjs')]);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('over its limit of 64 KB') });
    expect(isAlive(await project.pid('db.cjs'))).toBe(true);
  });

  test('a job of a supervisor that was running before', async ({ project }) => {
    project.script('job.cjs');
    project.script(
      'supervisor.cjs',
      `const fs = require('fs'), t = setInterval(() => { if (!fs.existsSync('order')) return; clearInterval(t);
        require('child_process').spawn(process.execPath, ['job.cjs'], { env: JSON.parse(fs.readFileSync('order')), detached: true }) }, 20); ${IDLE}`,
    );
    project.start(['node', 'supervisor.cjs']);
    await project.pid('supervisor.cjs');
    const order = `node -p 'JSON.stringify(process.env)' >draft; mv draft order; until [ -s pids/job.cjs ]; do sleep 0.05; done`;
    expect(await project.cli(['run', 'sh', '-c', order])).toMatchObject({ code: 0, stderr: '' });
    expect(project.read('order')).toContain('TEST_ORPHAN_GUARD_RUN');
    expect(isAlive(await project.pid('job.cjs'))).toBe(true);
  });

  test('a helper that is writing its last file, unlike one that only keeps busy', async ({ project }) => {
    const run = (helper) => project.cli(['run', '--fail-on-leak', 'sh', '-c', `(${helper}) >/dev/null 2>&1 & exit`]);
    expect(await run('sleep 0.6; echo >flushed')).toMatchObject({ code: 0, stderr: '' });
    expect(existsSync(join(project.dir, 'flushed'))).toBe(true);
    const busy = await run(`exec perl -e '$end = time + 60; 1 while time < $end'`);
    expect(busy).toMatchObject({ code: 1, stderr: expect.stringContaining('outlived the run') });
  });

  test("the tail of a script's output behind tee, whose reader is slow", async ({ project, needs }) => {
    needs('bash');
    project.write('logs.sh', 'exec > >(tee log)\nseq 20000\necho RESULT');
    const { stdout, stderr } = await project.sh(
      '{ test-orphan-guard run bash logs.sh; touch ended; } | { until [ -e ended ]; do sleep 0.1; done; tail -n 2; }',
    );
    expect([stdout, stderr]).toEqual(['20000\nRESULT\n', '']);
  });

  test('what --keep spared, through a later reap', async ({ project }) => {
    project.script('kept.cjs');
    project.script('lost.cjs');
    project.write('a.test.cjs', startsAndWaits('kept.cjs'));
    project.write('b.test.cjs', startsAndWaits('lost.cjs'));
    await project.cli('run --keep kept node --test a.test.cjs');
    await project.run(['node', '--test', 'b.test.cjs']);
    const [kept, lost] = [await project.pid('kept.cjs'), await project.pid('lost.cjs')];
    await project.cli('reap --all');
    expect(aliveOf([kept, lost])).toEqual([kept]);
  });

  test.for([
    ['a Latin-1 byte', Buffer.from('# caf\xe9\nkeep = ["db"]\n', 'latin1'), true],
    ['UTF-16', Buffer.from('keep = ["db"]\n', 'utf16le'), true],
    ['a broken keep line', 'keep = [db]\n', true],
    ['a broken line, and no keep list', '[run]\nmemory = 2G\n', false],
  ])("where the project's file has %s", async ([, bytes, stays], { project }) => {
    writeFileSync(join(project.dir, '.test-orphan-guard.toml'), bytes);
    project.script('db.cjs');
    const { stderr } = await project.cli(['run', 'node', '-e', startsAndWaits('db.cjs')]);
    expect(isAlive(await project.pid('db.cjs'))).toBe(stays);
    expect(stderr).toContain(stays ? 'could not be read may keep it' : 'was ended');
  });
});

test('after kill -9 of the guard the run ends, although its package has gone', async ({ project }) => {
  const copy = join(project.home, 'package');
  cpSync(dirname(CLI), join(copy, 'dist'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  project.script('a.cjs');
  const line = 'echo $$ >pids/sh; until [ -e go ]; do sleep 0.05; done; node a.cjs';
  const guard = project.start([join(copy, 'dist/test-orphan-guard.js'), 'run', '--trace', 'sh', '-c', line]);
  await project.pid('sh');
  rmSync(copy, { recursive: true });
  project.write('go', '');
  const pid = await project.pid('a.cjs');
  await project.crash(guard);
  expect(await survivorsOf([pid])).toEqual([]);
  await eventually(() => project.registry().length === 0);
});
