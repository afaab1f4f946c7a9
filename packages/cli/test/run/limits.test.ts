import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, isAlive, isLinux, test } from '#test';

/** Outside V8's heap, where its own limit does not look. Alone, one stays under the limit of the tests below. */
const HOLD = 'globalThis.held = Buffer.alloc(150e6, 1); setTimeout(() => {}, 60e3)';

describe.concurrent('limits', () => {
  test('--memory counts the whole run, detached processes and off-heap memory too', async ({ project }) => {
    for (const name of ['a', 'b', 'c']) project.script(`${name}.cjs`, `setTimeout(() => { ${HOLD} })`);
    project.write(
      'main.cjs',
      `for (const name of ['a', 'b', 'c']) require('child_process').spawn('node', [name + '.cjs'], { detached: name === 'c' })`,
    );
    const { code, stderr } = await project.cli('run --memory 450mb --quiet node main.cjs');
    expect([code, stderr]).toEqual([
      137,
      expect.stringMatching(/at \d+M, over its memory limit of 450M.*\n +\d+ +\d+M +node [abc]\.cjs/),
    ]);
    expect(aliveOf(await Promise.all(['a.cjs', 'b.cjs', 'c.cjs'].map((name) => project.pid(name))))).toEqual([]);
  });

  test.runIf(isLinux)('shared pages count once', async ({ project, needs }) => {
    needs('perl');
    const forks = '$held = "x"; $held x= 100e6; for (1..5) { fork or do { sleep 2; exit } } 1 while wait > 0';
    expect(await project.cli(['run', '--memory', '300M', 'perl', '-e', forks])).toMatchObject({ code: 0, stderr: '' });
  });

  test("--memory changes neither NODE_OPTIONS nor a Worker's own heap limit", async ({ project }) => {
    project.write(
      'worker.cjs',
      `console.log(process.env.NODE_OPTIONS);
      new (require('worker_threads').Worker)('console.log(require("v8").getHeapStatistics().heap_size_limit)',
        { eval: true, resourceLimits: { maxOldGenerationSizeMb: 32 } })`,
    );
    for (const env of [{}, { NODE_OPTIONS: '--no-warnings' }]) {
      const { stdout } = await project.run(['node', 'worker.cjs'], { env });
      expect(stdout).toMatch(/^\S+\n\d+\n$/);
      expect(await project.cli('run --memory=2G node worker.cjs', { env })).toMatchObject({ code: 0, stdout });
    }
  });

  test('--stats gives the time, the peak and the most processes in one line', async ({ project }) => {
    project.write('hold.cjs', 'globalThis.held = Buffer.alloc(200e6, 1); setTimeout(() => {}, 3000)');
    const { stderr } = await project.cli(['run', '--stats', 'sh', '-c', 'node hold.cjs; true']);
    expect(stderr).toMatch(/^test-orphan-guard: [\d.]+s, peak memory (19\d|2\d\d)M, at most 2 processes\n$/);
  });

  test('the peak of a very short run counts what it left behind', async ({ project }) => {
    project.script('a.cjs');
    project.script('b.cjs');
    await project.cli(['run', '--report', 'report.json', 'sh', '-c', 'node a.cjs & node b.cjs &']);
    const { leaks, peakMemoryBytes, peakProcesses } = JSON.parse(project.read('report.json'));
    expect(leaks).toHaveLength(2);
    expect(peakProcesses).toBeGreaterThanOrEqual(2);
    expect(peakMemoryBytes).toBeGreaterThanOrEqual(leaks[0].memoryBytes + leaks[1].memoryBytes);
  });

  test('--timeout ends the run with 124, and names the limit', async ({ project }) => {
    const { code, stderr } = await project.cli('run --timeout 0.5s sleep 50');
    expect([code, stderr]).toEqual([124, expect.stringMatching(/time limit of 0\.5s.*\n.*sleep 50/)]);
    expect(project.log()).toMatchObject([{ command: 'sleep 50', rule: 'timeout' }]);
    expect(isAlive(project.log()[0].pid)).toBe(false);
  });
});

describe.concurrent('the report of leaks', () => {
  const leakyTest = (project, name, seconds) =>
    project.write(
      name,
      `require('child_process').spawn('sleep', ['${seconds}'], { stdio: 'ignore', detached: true }).unref();
      require('fs').writeFileSync('ran', '')`,
    );

  test('names the pid, the command and the test file', async ({ project }) => {
    leakyTest(project, 'db.test.cjs', 51);
    const { code, stderr } = await project.cli('run node --test db.test.cjs');
    const [{ pid }] = project.log();
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(
        new RegExp(
          `^test-orphan-guard: 1 process tree outlived the run and was ended:\\n  ${pid}  sleep 51  [\\d.]+[KM]  \\(from db.test.cjs\\)\\n.*--trace.*\\n$`,
        ),
      ),
    ]);
    expect(isAlive(pid)).toBe(false);
  });

  test('tells the files of one run apart', async ({ project }) => {
    for (const [name, seconds] of [
      ['a', 52],
      ['b', 53],
    ]) {
      project.write(
        `${name}.test.cjs`,
        `require('child_process').spawn('sleep', ['${seconds}'], { stdio: 'ignore' }).unref(); setTimeout(() => {}, 3000)`,
      );
    }
    const { stderr } = await project.cli('run node --test a.test.cjs b.test.cjs');
    expect(stderr).toMatch(/sleep 52 .*\(from a\.test\.cjs\)/);
    expect(stderr).toMatch(/sleep 53 .*\(from b\.test\.cjs\)/);
  });

  test('--fail-on-leak fails only a passing run that leaks, and says why even with --quiet', async ({ project }) => {
    leakyTest(project, 'a.test.cjs', 54);
    expect(await project.cli('run --fail-on-leak --quiet node a.test.cjs')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^[^\n]*which fails it \(--fail-on-leak\)[^\n]*\n$/),
    });
    expect(await project.cli('run --quiet node a.test.cjs')).toMatchObject({ code: 0, stderr: '' });
    expect(await project.cli(['run', '--fail-on-leak', 'sh', '-c', 'node a.test.cjs; exit 5'])).toMatchObject({
      code: 5,
    });
    expect(await project.cli('run --fail-on-leak true')).toMatchObject({ code: 0 });
  });

  test.for([
    ['lists', ''],
    ['hides', '--quiet '],
  ])(
    '--fail-on-leak counts a leak that an inner guard ends and %s, and it is listed once',
    async ([, flag], { project }) => {
      leakyTest(project, 'a.test.cjs', 56);
      const { code, stderr } = await project.cli(`run --fail-on-leak test-orphan-guard run ${flag}node a.test.cjs`);
      expect([code, stderr.match(/sleep 56/g), project.log().length]).toEqual([1, ['sleep 56'], 1]);
    },
  );

  test('masks secrets and escapes control characters, in the log too, which is private', async ({ project }) => {
    project.write(
      'a.cjs',
      `require('child_process').spawn('node', ['-e', 'setTimeout(() => {}, 60e3)', '--', '--token=hunter2', '\\x1b[2J'], { stdio: 'ignore' }).unref()`,
    );
    const { stderr } = await project.cli('run node a.cjs');
    for (const text of [stderr, project.log()[0].command]) expect(text).toContain('--token=*** \\x1b[2J');
    expect([project.state, join(project.state, 'log.jsonl')].map((path) => statSync(path).mode & 0o777)).toEqual([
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
    ['--idle-timeout=never', '--idle-timeout must be'],
    ['--report=missing/report.json', 'cannot write the report'],
    ['--grace=1x', '1x'],
    ['--quiet=yes', '--quiet=yes'],
    ['--nope', '--nope'],
  ])('%s is refused with 125 before anything runs', async ([option, named], { project }) => {
    expect(await project.cli(['run', option, 'touch', 'ran'])).toMatchObject({
      code: 125,
      stderr: expect.stringContaining(named),
    });
    expect(existsSync(join(project.dir, 'ran'))).toBe(false);
  });

  test('no command is 125', async ({ project }) => {
    for (const words of ['run', 'run --', 'run --memory'])
      expect(await project.cli(words)).toMatchObject({ code: 125 });
  });

  test('an unwritable state folder gives one warning, and the run is still guarded', async ({ project }) => {
    const env = { GUARD_STATE_DIR: join(project.write('file', ''), 'state') };
    const { code, stdout, stderr } = await project.cli(['run', 'sh', '-c', 'sleep 55 & echo $!; exit 3'], { env });
    expect([code, stderr.match(/warning/g), isAlive(Number(stdout))]).toEqual([3, ['warning'], false]);
  });

  test("in an agent's sandbox an unwritable state folder earns no warning", async ({ project }) => {
    const env = { GUARD_STATE_DIR: join(project.write('file', ''), 'state'), CODEX_THREAD_ID: '1' };
    expect(await project.cli('run true', { env })).toMatchObject({ code: 0, stderr: '' });
  });

  test("a fault of the guard's own leaves the run to the watchdog", async ({ project }) => {
    project.script('command.cjs');
    // The guard asks whether it has an IPC channel just after its command has started.
    const fault = project.write(
      'fault.cjs',
      `const cp = require('child_process'), { spawn } = cp;
      cp.spawn = (...args) => { const child = spawn(...args);
        if (args[1].includes('command.cjs')) { while (!require('fs').existsSync('pids/command.cjs')); Object.defineProperty(process, 'connected', { get() { throw new Error('a fault') } }); }
        return child; }`,
    );
    const { code, stderr } = await project.run(['node', '-r', fault, CLI, 'run', 'node', 'command.cjs']);
    expect([code, stderr]).toEqual([125, 'test-orphan-guard: a fault\n']);
    const pid = await project.pid('command.cjs');
    expect(await eventually(() => project.log()[0])).toMatchObject({ by: 'watchdog', pid });
    expect(isAlive(pid)).toBe(false);
  });

  test.runIf(isLinux)('on native Windows, scan says to use WSL', async ({ project }) => {
    const env = {
      NODE_OPTIONS: `-r ${project.write('windows.cjs', `Object.defineProperty(process, 'platform', { value: 'win32' })`)}`,
    };
    expect(await project.cli('scan', { env })).toMatchObject({ code: 1, stderr: expect.stringContaining('use WSL') });
  });
});
