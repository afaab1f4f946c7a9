// A run that leaks nothing is never ended, held up or changed.

import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, IDLE, isAlive, isLinux, test } from '#test';

const FILE = '.test-orphan-guard.toml';
const GROWS = `globalThis.held = Buffer.alloc(200e6, 1); ${IDLE}`;

describe.concurrent('an idle limit from a file', () => {
  const NAPS = 'setTimeout(() => {}, 4000)';
  const limit = (project) => project.write(FILE, '[run]\nidle_timeout = "1s"');

  test('ends a plain run and names the file, and a flag undoes it', async ({ project }) => {
    const file = limit(project);
    project.write('a.cjs', NAPS);
    expect(await project.cli('run --no-why node a.cjs')).toMatchObject({
      code: 124,
      stderr: expect.stringContaining(file),
    });
    expect(await project.cli('run --idle-timeout OFF node a.cjs')).toMatchObject({ code: 0, stderr: '' });
  });

  test.for(['a.cjs --watch', '--inspect=0 a.cjs'])(
    'spares `node %s`, as a flag does not',
    async (words, { project }) => {
      limit(project);
      project.write('a.cjs', NAPS);
      const codes = [
        await project.cli(`run node ${words}`),
        await project.cli(`run --no-why --idle-timeout 1s node ${words}`),
      ];
      expect(codes.map(({ code }) => code)).toEqual([0, 124]);
    },
  );

  test('spares a program that reads keys', async ({ project, needs }) => {
    needs('tmux');
    limit(project);
    project.write('a.cjs', `process.stdin.setRawMode(true).unref(); ${NAPS}`);
    const terminal = await project.terminal();
    expect(await terminal.enter('test-orphan-guard run node a.cjs; echo status $?')).toBe('status 0');
  });
});

describe.concurrent("a project's file", () => {
  test('has each switch undone by its --no- flag', async ({ project }) => {
    project.write(FILE, '[run]\nfail_on_leak = true');
    const codeOf = async (...flags) => (await project.cli(['run', ...flags, 'sh', '-c', 'sleep 50 &'])).code;
    expect([await codeOf(), await codeOf('--no-fail-on-leak')]).toEqual([1, 0]);
  });

  test("cannot lift the user's --memory with its keep list", async ({ project }) => {
    project.write(FILE, 'keep = ["hog"]\n[run]\nmemory = "off"');
    project.write('hog.cjs', GROWS);
    const { code } = await project.cli(['run', '--no-why', '--memory', '120M', 'sh', '-c', 'node hog.cjs; true']);
    expect(code).toBe(137);
  });

  test("nor the user's --timeout with its grace", async ({ project }) => {
    project.write(FILE, '[run]\ngrace = "1h"');
    project.write('deaf.sh', 'trap "" TERM; sleep 50; touch outlasted');
    expect((await project.cli('run --timeout 2s sh deaf.sh')).code).toBe(124);
    expect((await project.sh('ls outlasted')).code).not.toBe(0);
  });
});

test('inside a run that dropped its environment, a shim adds no guard and a trace still finds the line', async ({
  project,
}) => {
  const shims = (await project.cli('shims')).stdout.trim();
  project.config('[hook]\nmemory = "1M"');
  project.script('server.cjs');
  project.write(
    'a.test.cjs',
    `require('child_process').spawn('node', ['server.cjs'], { stdio: 'ignore' }).unref();
    const timer = setInterval(() => require('fs').existsSync('pids/server.cjs') && clearInterval(timer), 20)`,
  );
  // What turbo lets through.
  const task = 'env -i PATH="$0:$PATH" HOME="$HOME" NODE_OPTIONS="$NODE_OPTIONS" node --test a.test.cjs';
  expect(await project.cli(['run', '--trace', 'sh', '-c', task, shims])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('started at a.test.cjs:1'),
  });
});

test('a trace adds no listener and calls nothing that a test has replaced', async ({ project }) => {
  project.write(
    'a.cjs',
    `let calls = 0;
    for (const [owner, name] of [[JSON, 'stringify'], [Date, 'now'], [require('fs'), 'writeSync']]) {
      const real = owner[name];
      owner[name] = (...args) => (calls++, real(...args));
    }
    require('child_process').execSync('true');
    const server = require('net').createServer().listen(0);
    process.exitCode = 10 + calls + server.listenerCount('listening');
    server.close();`,
  );
  const bare = await project.run(['node', 'a.cjs']);
  expect(await project.cli('run --trace node a.cjs')).toEqual(bare);
});

test('what a run opens for its user outlives it, whatever it is called', async ({ project }) => {
  project.script('unheard-of.cjs');
  project.write(join(project.home, 'bin/xdg-open'), '#!/bin/sh\nnode unheard-of.cjs', 0o755);
  const line = 'xdg-open page.html & until [ -s pids/unheard-of.cjs ]; do sleep 0.1; done';
  expect((await project.cli(['run', 'sh', '-c', line])).stderr).toBe('');
  expect(isAlive(await project.pid('unheard-of.cjs'))).toBe(true);
});

test.runIf(isLinux)(
  'a memory limit that cannot be measured is said, and holds again once it can',
  async ({ project }) => {
    const preload = project.write(
      'broken.cjs',
      `const fs = require('fs'), { openSync } = fs;
    fs.openSync = (path, ...rest) => {
      if (/^.proc.\\d+.stat$/.test(path) && fs.existsSync('broken')) throw Object.assign(new Error('too many open files'), { code: 'EMFILE', errno: -24 });
      return openSync(path, ...rest);
    };`,
    );
    project.script(
      'a.cjs',
      `${IDLE}; setInterval(() => { if (require('fs').existsSync('grow')) globalThis.held ??= Buffer.alloc(200e6, 1) }, 20)`,
    );
    const guard = project.start([
      'sh',
      '-c',
      'exec node -r "$@" 2>err',
      'sh',
      preload,
      CLI,
      'run',
      '--no-why',
      '--memory',
      '120M',
      'node',
      'a.cjs',
    ]);
    await project.pid('a.cjs');
    project.write('broken', '');
    await eventually(() => project.read('err').includes('memory cannot be measured'));
    await project.sh('rm broken; touch grow');
    expect((await guard.ended).code).toBe(137);
  },
);
