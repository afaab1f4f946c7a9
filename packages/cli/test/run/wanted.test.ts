// With no flag set, wanted work is not lost.

import { cpSync, existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, IDLE, isAlive, ROOT, survivorsOf, test } from '#test';

const detach = (file) =>
  `require('child_process').spawn(process.execPath, ['${file}'], { detached: true, stdio: 'ignore' }).unref()`;
const startsAndWaits = (file) =>
  `${detach(file)}; const t = setInterval(() => require('fs').existsSync('pids/${file}') && clearInterval(t), 10)`;

describe.concurrent('what is no leak', () => {
  test.for([
    ['source ./rc', 'test:db:up', true],
    ['PATH=$(test-orphan-guard shims):$PATH', 'test:db:up', true],
    ['PATH=$(test-orphan-guard shims):$PATH', 'test:fails', false],
    ['source ./rc', 'test:suite', false],
    ['source ./rc', 'test', false],
  ])('after `%s`, the service of %s stays: %s', async ([way, script, stays], { project, needs }) => {
    needs('bash', 'npm');
    project.script('db.cjs');
    project.write('up.cjs', startsAndWaits('db.cjs'));
    project.write('a.test.cjs', startsAndWaits('db.cjs'));
    project.write('suite.sh', 'node --test a.test.cjs');
    const scripts = {
      test: 'node up.cjs',
      'test:db:up': 'node up.cjs',
      'test:fails': 'node up.cjs; exit 1',
      'test:suite': 'sh suite.sh',
    };
    project.write('package.json', JSON.stringify({ scripts }));
    project.write('rc', (await project.cli('init bash')).stdout);
    const { stderr } = await project.run(['bash', '-c', `${way}; npm run -s ${script}`]);
    expect(isAlive(await project.pid('db.cjs'))).toBe(stays);
    expect(stderr).toContain(stays ? 'left running, because this script ran no test' : 'was ended');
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
