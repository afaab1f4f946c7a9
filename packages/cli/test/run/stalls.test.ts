// A run that is stuck says where, with no flag.

import { openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, IDLE, isAlive, isLinux, LISTEN, ROOT, test } from '#test';
import { NODES } from '../../../../test/support/runners.mts';

const MOCHA = ['node', join(ROOT, 'node_modules/mocha/bin/mocha.js'), '--timeout=0'];
const JEST = ['node', join(ROOT, 'node_modules/jest/bin/jest.js'), '--no-cache'];
const VITEST = ['node', join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--globals'];

const NOTE_PID = "require('fs').writeFileSync('pids/test', process.pid + '\\n')";
const LOOP = 'for (const end = Date.now() + 80e3; Date.now() < end; );';
const testThat = (body) => `(globalThis.it ?? require('node:test'))('pads', async () => { ${NOTE_PID};\n${body}\n})`;
const GETS_ON = `for (let n = 0; n < 24; n++) it('sums ' + n, () => { for (const end = Date.now() + 300; Date.now() < end; ); })`;

/** Starts a guarded run, and gives a function for what it has said so far. */
function startGuarded(project, words, env) {
  const guard = project.start([CLI, 'run', ...words], {
    stdio: ['ignore', 'ignore', openSync(project.write('said', ''), 'w')],
    env,
  });
  const said = () => project.read('said');
  return { guard, said, until: (text) => eventually(() => said().includes(text) && said()) };
}

describe('a spin', () => {
  test('gets a notice and no signal. On macOS, untraced, a test file is only called busy', async ({ project }) => {
    project.write('a.test.cjs', testThat(LOOP));
    const run = startGuarded(project, ['--idle-notice=2s', 'node', '--test']);
    const pid = await project.pid('test');
    const said = await run.until('--trace');
    expect(said).toContain(`a.test.cjs  ${isLinux ? 'spinning' : 'busy'} (pid ${pid})`);
    expect(said).toContain(`why ${pid}`);
    expect(said).toContain('run --trace --idle-notice 2s -- node --test');
    expect(said).not.toContain('Debugger');
  });

  test('under the trace gets its test, and after the age of a runaway its line, on any system', async ({ project }) => {
    await project.allowLooks('[runaway]\nage = "4s"');
    project.write('test/a.js', testThat(LOOP));
    const run = startGuarded(project, ['--trace', '--idle-notice=2s', ...MOCHA]);
    const pid = await project.pid('test');
    expect(await run.until('The run goes on')).toContain(`test/a.js  spinning (pid ${pid}), in "pads"`);
    expect(await run.until('still spinning')).toContain('at test/a.js:2');
    expect(isAlive(pid)).toBe(true);
  });

  test.runIf(isLinux)('in a worker thread is seen too', async ({ project }) => {
    project.write('a.test.js', testThat(LOOP));
    const run = startGuarded(project, ['--idle-notice=3s', ...VITEST, '--pool=threads']);
    expect(await run.until('The run goes on')).toContain(`spinning (pid ${await project.pid('test')})`);
  });

  test.runIf(isLinux)("is seen under Node 26, whose collector's timer writes every 12 s", async ({ project, skip }) => {
    skip(!NODES.has(26), 'needs Node 26 in TEST_NODES');
    const loop = 'while (process.cpuUsage().user < 20e6) for (const end = Date.now() + 500; Date.now() < end; );';
    const node = join(NODES.get(26), 'node');
    const { stderr } = await project.run([
      CLI,
      'run',
      '--idle-notice=15s',
      node,
      project.write('a.test.cjs', testThat(loop)),
    ]);
    expect(stderr).toContain(`spinning (pid ${await project.pid('test')})`);
  });

  test.runIf(isLinux)('of a program that a test has started is the headline', async ({ project }) => {
    project.write('a.test.cjs', testThat(`require('child_process').spawn('perl', ['-e', '1 while time < $^T + 80'])`));
    const { stderr } = await project.cli('run --no-why --timeout 4s node --test');
    expect(stderr).toMatch(/Still running:\n +perl .* spinning.*\n +a\.test\.cjs +idle/s);
  });

  test("ends an agent's run at the agents' idle limit, but not a run with an idle limit of its own", async ({
    project,
  }) => {
    await project.allowLooks('[hook]\nidle_timeout = "2s"\n[run]\ntrace = true');
    project.write('a.test.cjs', testThat(LOOP.replace('80e3', '5e3')));
    expect(await project.cli('run --idle-timeout 2s node --test')).toMatchObject({ code: 0 });
    project.write('a.test.cjs', testThat(LOOP));
    const { code, stderr } = await project.cli('run --for-agent -- node --test');
    expect(code).toBe(124);
    expect(stderr).toMatch(/had spun for 2s.*a\.test\.cjs:2/s);
  });

  test.for([[[]], [['--trace']]])('is not seen in a busy suite that gets on: %j', async ([options], { project }) => {
    project.write('test/a.js', GETS_ON);
    project.write('test/b.js', '');
    const result = await project.cli(['run', ...options, '--idle-notice=3s', ...MOCHA]);
    expect(result).toMatchObject({ code: 0, stderr: '' });
  });
});

describe.concurrent('at a terminal', () => {
  test("Ctrl-C names what an idle run waited for, even just after a moment's work", async ({ project, needs }) => {
    needs('tmux');
    const moment = "for (const end = Date.now() + 100; Date.now() < end; ); require('./worked.cjs')";
    project.script('worked.cjs', '');
    project.write('a.test.cjs', `${LISTEN}; setTimeout(() => { ${moment} }, 9000)`);
    const terminal = await project.terminal();
    terminal.type('test-orphan-guard run node --test');
    await project.pid('worked.cjs');
    terminal.press('C-c');
    await terminal.expect(`a server on :${await project.number('port')}`);
  });

  test('a run that fails names the suspended run that holds a port', async ({ project, needs }) => {
    needs('tmux');
    project.write('.git/HEAD', '');
    const terminal = await project.terminal();
    terminal.type(`test-orphan-guard run node ${project.script('a.test.cjs', LISTEN)}`);
    const port = await project.number('port');
    terminal.press('C-z');
    await terminal.prompt();
    expect((await project.cli('run false')).stderr).toMatch(new RegExp(`a suspended run.*:${port}`, 's'));
    terminal.type('kill -9 %1');
  });
});

describe.concurrent('a run that waits', () => {
  test('in a watch mode tells an agent so, and a person nothing', async ({ project }) => {
    const words = ['--idle-notice=1s', '--timeout=5s', '--no-why', 'node', project.write('a.cjs', IDLE), '--watch'];
    const [agents, persons] = await Promise.all([
      project.cli(['run', ...words], { env: { GEMINI_CLI: '1' } }),
      project.cli(['run', ...words]),
    ]);
    expect(agents.stderr).toMatch(/^test-orphan-guard: this run is idle\. It is a watch mode/);
    expect(persons.stderr).toMatch(/^test-orphan-guard: ended the run.*It is a watch mode/s);
  });

  test.for([
    ['after a long wait points to the trace', 7000, /if a test timed out.*run --trace -- node .*mocha/],
    ['at once gets no word', 1, /^$/],
  ])('and fails %s', async ([, ms, expected], { project }) => {
    project.write('test/a.js', testThat(`await new Promise((_, fail) => setTimeout(fail, ${ms}))`));
    expect((await project.cli(['run', ...MOCHA])).stderr).toMatch(expected);
  });

  test('and is killed points to the trace', async ({ project }) => {
    project.write(
      'test/a.js',
      testThat("await new Promise((go) => setTimeout(go, 800)); process.kill(process.pid, 'SIGKILL')"),
    );
    const { stderr } = await project.cli(['run', 'sh', '-c', '"$@"; exit $?', 'sh', ...MOCHA]);
    expect(stderr).toMatch(/if a test process was killed.*run --trace -- /);
  });
});

describe('under the trace, the running test is known', () => {
  test.for([
    ['jest', [...JEST, '--maxWorkers=2']],
    ['vitest', VITEST],
    ['node:test', ['node', '--test']],
    ['mocha', [...MOCHA, 'a.test.js']],
  ])('when its process is killed: %s', async ([, runner], { project }) => {
    project.write('package.json', '{}');
    project.write(
      'a.test.js',
      testThat("process.kill(process.pid, 'SIGUSR2'); await new Promise((go) => setTimeout(go, 3000))"),
    );
    project.write('b.test.js', "(globalThis.it ?? require('node:test'))('passes', () => {})");
    const { stderr } = await project.cli(['run', '--trace', ...runner]);
    expect(stderr).toContain('was killed by SIGUSR2 while it ran "pads" (a.test.js)');
  });

  test('when a runner that a shell started is killed', async ({ project }) => {
    project.write('a.test.js', testThat("process.kill(process.pid, 'SIGKILL')"));
    const { stderr } = await project.cli([
      'run',
      '--trace',
      'sh',
      '-c',
      'node "$@"; exit $?',
      'sh',
      ...MOCHA.slice(1),
      'a.test.js',
    ]);
    expect(stderr).toContain('was killed by SIGKILL while it ran "pads" (a.test.js)');
  });

  test('when it is in a blocking read', async ({ project }) => {
    project.write('test/a.js', testThat("require('fs').readFileSync('/dev/stdin')"));
    const line = `sleep 8 | test-orphan-guard run --trace --no-why --idle-timeout 3s ${MOCHA.join(' ')}`;
    expect((await project.sh(line)).stderr).toMatch(/test\/a\.js +idle \(pid \d+\), in "pads"/);
  });

  test("and jest's earlier timeout is kept when a later test exits", async ({ project }) => {
    project.write('package.json', '{}');
    project.write(
      'a.test.js',
      "it('first', async () => { await new Promise(() => {}) }, 200); it('second', () => process.exit(3))",
    );
    await project.cli(['run', '--trace', '--report=r.json', ...JEST]);
    expect(JSON.parse(project.read('r.json'))).toMatchObject({
      timedOut: [{ testName: 'first' }],
      crashed: [{ cause: 'lost', code: 3, testName: 'second' }],
    });
  });
});
