import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, isAlive, isLinux, test } from '#test';

/** Outside V8's heap, where its own limit does not look. Alone, one stays under the limit of the tests below. */
const HOLD = 'globalThis.held = Buffer.alloc(150e6, 1); setTimeout(() => {}, 60e3)';

describe.concurrent('limits', () => {
  test('--memory counts the whole run, detached processes and off-heap memory too', async ({ scene }) => {
    for (const name of ['a', 'b', 'c']) scene.script(`${name}.cjs`, `setTimeout(() => { ${HOLD} })`);
    scene.write(
      'main.cjs',
      `for (const name of ['a', 'b', 'c']) require('child_process').spawn('node', [name + '.cjs'], { detached: name === 'c' })`,
    );
    const { code, stderr } = await scene.cli('run --memory 450mb --quiet node main.cjs');
    expect([code, stderr]).toEqual([
      137,
      expect.stringMatching(/at \d+M, over its memory limit of 450M.*\n +\d+ +\d+M +node [abc]\.cjs/),
    ]);
    expect(aliveOf(await Promise.all(['a.cjs', 'b.cjs', 'c.cjs'].map((name) => scene.pid(name))))).toEqual([]);
  });

  test.runIf(isLinux)('shared pages count once', async ({ scene, needs }) => {
    needs('perl');
    const forks = '$held = "x"; $held x= 100e6; for (1..5) { fork or do { sleep 2; exit } } 1 while wait > 0';
    expect(await scene.cli(['run', '--memory', '300M', 'perl', '-e', forks])).toMatchObject({ code: 0, stderr: '' });
  });

  test.for([
    ['', '--max-old-space-size=2048'],
    ['--no-warnings', '--no-warnings --max-old-space-size=2048'],
    ['--max_old_space_size=100', '--max_old_space_size=100'],
  ])('NODE_OPTIONS of %j become %j', async ([before, after], { scene }) => {
    const { stdout } = await scene.cli('run --memory=2G printenv NODE_OPTIONS', { env: { NODE_OPTIONS: before } });
    expect(stdout).toBe(`${after}\n`);
  });

  test('--timeout ends the run with 124, and names the limit', async ({ scene }) => {
    const { code, stderr } = await scene.cli('run --timeout 0.5s sleep 50');
    expect([code, stderr]).toEqual([124, expect.stringMatching(/time limit of 0\.5s.*\n.*sleep 50/)]);
    expect(aliveOf(scene.log().map(({ pid }) => pid))).toEqual([]);
  });
});

describe.concurrent('the report of leaks', () => {
  const leakyTest = (scene, name, seconds) =>
    scene.write(
      name,
      `require('child_process').spawn('sleep', ['${seconds}'], { stdio: 'ignore', detached: true }).unref();
      require('fs').writeFileSync('ran', '')`,
    );

  test('names the pid, the command and the test file', async ({ scene }) => {
    leakyTest(scene, 'db.test.cjs', 51);
    const { code, stderr } = await scene.cli('run node --test db.test.cjs');
    const [{ pid }] = scene.log();
    expect([code, stderr]).toEqual([
      0,
      `test-orphan-guard: 1 process outlived the run and was ended:\n  ${pid}  sleep 51  (from ${stderr.includes(scene.dir) ? `${scene.dir}/` : ''}db.test.cjs)\n`,
    ]);
    expect(isAlive(pid)).toBe(false);
  });

  test('tells the files of one run apart', async ({ scene }) => {
    for (const [name, seconds] of [
      ['a', 52],
      ['b', 53],
    ]) {
      scene.write(
        `${name}.test.cjs`,
        `require('child_process').spawn('sleep', ['${seconds}'], { stdio: 'ignore' }).unref(); setTimeout(() => {}, 3000)`,
      );
    }
    const { stderr } = await scene.cli('run node --test a.test.cjs b.test.cjs');
    expect(stderr).toMatch(/sleep 52 {2}\(from \S*a\.test\.cjs\)/);
    expect(stderr).toMatch(/sleep 53 {2}\(from \S*b\.test\.cjs\)/);
  });

  test('--fail-on-leak fails only a passing run that leaks, and --quiet is silent', async ({ scene }) => {
    leakyTest(scene, 'a.test.cjs', 54);
    expect(await scene.cli('run --fail-on-leak --quiet node a.test.cjs')).toMatchObject({ code: 1, stderr: '' });
    expect(await scene.cli(['run', '--fail-on-leak', 'sh', '-c', 'node a.test.cjs; exit 5'])).toMatchObject({
      code: 5,
    });
    expect(await scene.cli('run --fail-on-leak true')).toMatchObject({ code: 0 });
  });

  test('masks secrets and escapes control characters, in the log too, which is private', async ({ scene }) => {
    scene.write(
      'a.cjs',
      `require('child_process').spawn('node', ['-e', 'setTimeout(() => {}, 60e3)', '--', '--token=hunter2', '\\x1b[2J'], { stdio: 'ignore' }).unref()`,
    );
    const { stderr } = await scene.cli('run node a.cjs');
    for (const text of [stderr, scene.log()[0].command]) expect(text).toContain('--token=*** \\x1b[2J');
    expect([scene.state, join(scene.state, 'log.jsonl')].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
  });
});

describe.concurrent('bad input and faults', () => {
  test.for([
    ['--memory=lots', 'lots'],
    ['--memory=-1G', '-1G'],
    ['--memory=2048', 'unit'],
    ['--timeout=soon', 'soon'],
    ['--timeout=0', 'above zero'],
    ['--grace=1x', '1x'],
    ['--quiet=yes', 'takes no value'],
    ['--nope', '--nope'],
  ])('%s is refused with 125 before anything runs', async ([option, named], { scene }) => {
    expect(await scene.cli(['run', option, 'touch', 'ran'])).toMatchObject({
      code: 125,
      stderr: expect.stringContaining(named),
    });
    expect(existsSync(join(scene.dir, 'ran'))).toBe(false);
  });

  test('no command is 125', async ({ scene }) => {
    for (const words of ['run', 'run --', 'run --memory']) expect(await scene.cli(words)).toMatchObject({ code: 125 });
  });

  test('an unwritable state folder gives one warning, and the run is still guarded', async ({ scene }) => {
    const env = { GUARD_STATE_DIR: join(scene.write('file', ''), 'state') };
    const { code, stdout, stderr } = await scene.cli(['run', 'sh', '-c', 'sleep 55 & echo $!; exit 3'], { env });
    expect([code, stderr.match(/warning/g), isAlive(Number(stdout))]).toEqual([3, ['warning'], false]);
  });

  test('native Windows is told to use WSL', async ({ scene }) => {
    const env = {
      NODE_OPTIONS: `-r ${scene.write('windows.cjs', `Object.defineProperty(process, 'platform', { value: 'win32' })`)}`,
    };
    expect(await scene.cli('run true', { env })).toMatchObject({
      code: 125,
      stderr: expect.stringContaining('use WSL'),
    });
    expect(await scene.cli('scan', { env })).toMatchObject({ code: 1, stderr: expect.stringContaining('use WSL') });
  });
});
