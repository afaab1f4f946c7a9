// One quick test of each promise in the README, and of each command. `npm run test:long` goes into each at length.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, BUSY, CLI, eventually, IDLE, isLinux, ROOT, survivorsOf, test } from '#test';

const LEAKY = `require('node:test')('starts a server', () => {
  require('child_process').spawn('node', ['server.cjs'], { detached: true, stdio: 'ignore' }).unref();
  while (!require('fs').existsSync('pids/server.cjs'));
})`;

function writeLeak(project) {
  project.script('server.cjs');
  project.write('a.test.cjs', LEAKY);
  project.write('package.json', '{ "scripts": { "test": "node --test" } }');
}

describe.concurrent('run', () => {
  test('control: without the guard, the server outlives the tests', async ({ project }) => {
    writeLeak(project);
    await project.run(['node', '--test']);
    expect(aliveOf([await project.pid('server.cjs')])).toHaveLength(1);
  });

  test('ends a leak, and traces it to its line', async ({ project }) => {
    writeLeak(project);
    const { code, stderr } = await project.cli('run --trace -- node --test');
    expect({ code, alive: aliveOf([await project.pid('server.cjs')]) }).toEqual({ code: 0, alive: [] });
    expect(stderr).toContain('started at a.test.cjs:2, in "starts a server"');
  });

  test('leaves nothing even after kill -9, and ps lists it until then', async ({ project }) => {
    const guard = project.start([CLI, 'run', 'node', project.script('a.cjs')]);
    const pid = await project.pid('a.cjs');
    expect((await project.json('ps')).runs).toMatchObject([{ state: 'running' }]);
    guard.kill('SIGKILL');
    expect(await survivorsOf([pid])).toEqual([]);
  });

  test('prints nothing of its own for a clean run, and keeps its exit code', async ({ project }) => {
    const result = await project.cli(['run', 'sh', '-c', 'echo out; exit 3']);
    expect(result).toMatchObject({ code: 3, stdout: 'out\n', stderr: '' });
  });

  test('caps the memory of the whole run', async ({ project }) => {
    project.write('a.cjs', `globalThis.rows = Buffer.alloc(300e6, 1); ${IDLE}`);
    expect(await project.cli('run --no-why --memory 150M node a.cjs')).toMatchObject({ code: 137 });
  });

  test('traces a hang to the timer that keeps it alive', async ({ project }) => {
    await project.allowLooks();
    project.write('a.test.cjs', `require('node:test')('a', () => {});\n${IDLE}`);
    const { code, stderr } = await project.cli('run --trace --idle-timeout 2s -- node --test');
    expect({ code, stderr }).toEqual({ code: 124, stderr: expect.stringMatching(/a timer.* a\.test\.cjs:2/) });
  });

  test('traces a timeout and a forced exit to their lines', async ({ project }) => {
    project.write(
      'a.test.cjs',
      `require('net').createServer().listen(0, '127.0.0.1');\nit('waits', async () => {\n await new Promise(() => {}) })`,
    );
    const mocha = join(ROOT, 'node_modules/mocha/bin/mocha.js');
    const { stderr } = await project.cli(['run', '--trace', 'node', mocha, '--exit', '--timeout=200', 'a.test.cjs']);
    expect(stderr).toMatch(
      /"waits" .* timed out while waiting\n +at a\.test\.cjs:3\n.*forced to exit.*\n.*\n +a server on :\d+ +a\.test\.cjs:1/,
    );
  });
});

describe.concurrent('the other commands', () => {
  test('why names the line of a spin, and leaves the process running', async ({ project }) => {
    await project.allowLooks();
    project.start(['node', project.script('a.cjs', BUSY)]);
    const pid = await project.pid('a.cjs');
    expect(await project.why(pid)).toMatchObject([{ stack: [{ line: 1 }] }]);
    expect(aliveOf([pid])).toEqual([pid]);
  });

  test('top shows a leftover test, and reap ends it but not a process that is in doubt', async ({ project }) => {
    const orphan = await project.orphanTest('a.test.cjs');
    const unknown = await project.abandon(['node', project.script('b.cjs')], 'b.cjs');
    expect((await project.cli('top')).stdout).toContain('a.test.cjs');
    await project.cli('reap --all');
    expect(aliveOf([orphan, unknown])).toEqual([unknown]);
  });

  test('start, status and stop: the daemon reaps by itself', async ({ project }) => {
    project.config('[daemon]\nscan_interval = "300ms"\nnotify = false');
    const expiry = project.write('expire.cjs', 'setTimeout(() => process.exit(), 60e3).unref()');
    const daemon = project.start(['node', '-r', expiry, CLI, 'start', '--foreground']);
    await eventually(async () => (await project.json('status')).running);
    expect(await survivorsOf([await project.orphanTest('a.test.cjs')])).toEqual([]);
    await project.cli('stop');
    expect(await daemon.ended).toMatchObject({ code: 0 });
  });

  test.for([
    // A Mac's terminal starts a login shell.
    ['install', `test-orphan-guard install shell --shell bash >/dev/null; bash -${isLinux ? '' : 'l'}ic "npm test"`],
    ['init', 'test-orphan-guard init bash >rc; bash -c "source ./rc; npm test"'],
    ['shims', 'PATH=$(test-orphan-guard shims):$PATH npm test'],
  ])('after %s, a typed `npm test` is guarded', async ([, line], { project }) => {
    project.write('package.json', '{ "scripts": { "test": "node --test" } }');
    project.write('a.test.cjs', "require('fs').writeFileSync('guarded', process.env.TEST_ORPHAN_GUARD_RUN)");
    project.write(join(project.home, '.bashrc'), '');
    await project.sh(line);
    expect(project.read('guarded')).toMatch(/^\d+$/);
  });

  test('uninstall takes away what install wrote', async ({ project }) => {
    const settings = join(project.home, '.claude/settings.json');
    await project.cli('install claude');
    expect(project.read(settings)).toContain('hook pre-tool-use');
    await project.cli('uninstall claude');
    expect(existsSync(settings)).toBe(false);
  });

  test('completions name the commands', async ({ project }) => {
    const line = 'eval "$(test-orphan-guard completions bash)"; complete -p test-orphan-guard; declare -f';
    expect((await project.run(['bash', '-c', line])).stdout).toMatch(/^complete .*\breap\b/s);
  });

  test('doctor finds that the guard works here', async ({ project }) => {
    expect(await project.cli('doctor')).toMatchObject({ code: 0 });
  });
});
