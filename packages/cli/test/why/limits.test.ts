// Where a run, or a reap, says what it was that it ended.

import { describe, expect } from 'vitest';
import { CLI, eventually, IDLE, isAlive, isListening, LISTEN, ownLinesOf, test } from '#test';

const ANNOUNCE = "require('fs').writeFileSync('pids/a.test.cjs', process.pid + '\\n')";
const testFile = (body) => `require('node:test')('adds an item', async () => {\n  ${ANNOUNCE};\n  ${body};\n});`;
const SPINS = testFile('for (const end = Date.now() + 60e3; Date.now() < end; )');
const WAITS = testFile('await new Promise((done) => setTimeout(done, 60e3) && setInterval(() => {}, 1500).unref())');

describe('at a limit', () => {
  test('--timeout gives the stack of a spin, in the report and as an annotation too', async ({ project }) => {
    const port = await project.allowLooks();
    project.write('a.test.cjs', SPINS);
    const env = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: project.dir };
    const { code, stderr } = await project.cli('run --timeout 5s --report r.json node --test a.test.cjs', { env });
    expect([code, await isListening(port)]).toEqual([124, false]);
    expect(stderr).toMatch(/a\.test\.cjs {2}spinning \(pid \d+\), in "adds an item"\n +at a\.test\.cjs:3\n/);
    expect(stderr).toMatch(/^::error file=a\.test\.cjs,line=3,title=Hung test::/m);
    expect(JSON.parse(project.read('r.json')).stuck).toMatchObject([
      { state: 'spinning', testName: 'adds an item', stack: [{ line: 3 }] },
    ]);
  });

  test("--idle-timeout names a connection's package, and leaves out what is unref'd", async ({ project }) => {
    await project.allowLooks();
    project.start(['node', project.script('database.cjs', LISTEN)]);
    const port = await project.number('port');
    project.write('node_modules/driver/index.js', `require('net').connect(${port}, '127.0.0.1').on('data', () => {})`);
    project.write('a.test.cjs', testFile(`require('driver'); setInterval(() => {}, 9000).unref()`));
    const { stderr } = await project.cli('run --idle-timeout 3s node --test a.test.cjs');
    expect(ownLinesOf(stderr).slice(1, 5)).toEqual([
      expect.stringMatching(/a\.test\.cjs {2}idle \(pid \d+\), kept alive by:/),
      `    a connection to :${port}  driver`,
      expect.stringContaining('Debugger listening'),
      expect.stringContaining('--trace'),
    ]);
  });

  test('--memory gives the line that grows', async ({ project }) => {
    await project.allowLooks();
    const grow = 'held.push(Buffer.alloc(1e6, 1)); for (const end = Date.now() + 40; Date.now() < end; );';
    project.write('a.cjs', `const held = [];\nwhile (held.length < 600) { ${grow} }`);
    const { code } = await project.cli('run --memory 250M --report r.json node a.cjs');
    expect([code, JSON.parse(project.read('r.json')).usage.largest[0].stack]).toMatchObject([137, [{ line: 2 }]]);
  });

  test('at --memory, a process that has answered grows no further while the next is asked', async ({ project }) => {
    await project.allowLooks();
    project.write(
      'a.cjs',
      `const fs = require('fs');
      fs.appendFileSync('holders', process.pid + ' ');
      process.once('SIGCONT', () => {
        const other = fs.readFileSync('holders', 'utf8').split(' ').find((pid) => pid != process.pid);
        fs.appendFileSync('states', require('child_process').execFileSync('ps', ['-o', 'stat=', '-p', other]));
      });
      globalThis.held = Buffer.alloc(200 * 2 ** 20, 1);
      ${IDLE}`,
    );
    await project.cli(['run', '--memory', '400M', '--report', 'r.json', 'sh', '-c', 'node a.cjs & node a.cjs']);
    const { largest } = JSON.parse(project.read('r.json')).usage;
    expect(largest.slice(0, 2)).toMatchObject([{ inspected: true }, { inspected: true }]);
    expect(project.read('states')).toMatch(/^T.*\nT.*\n$/);
  });

  test('--no-why sends no signal, and says what is known from outside', async ({ project }) => {
    await project.allowLooks();
    project.write('a.cjs', LISTEN);
    const { stderr } = await project.cli('run --no-why --idle-timeout 2s node a.cjs');
    expect(stderr).toMatch(/possibly kept alive by:\n +a server on :\d+\n +\(seen only from outside: .*--no-why/);
    expect(stderr).not.toContain('Debugger');
  });

  test("the project's file cannot switch it on", async ({ project }) => {
    project.config('why = false');
    project.write('.test-orphan-guard.toml', 'why = true');
    const { stderr } = await project.cli(['run', '--idle-timeout', '2s', 'node', '-e', IDLE]);
    expect(stderr).toMatch(/why is ignored[\s\S]*seen only from outside/);
  });
});

test('a reap says where a test spun, in the log too, and a dry run does not look', async ({ project }) => {
  await project.allowLooks();
  project.write('a.test.cjs', SPINS);
  const runner = project.start(['node', '--test', 'a.test.cjs']);
  await project.pid('a.test.cjs');
  await project.crash(runner);
  expect((await project.cli('reap --dry-run')).stdout).not.toContain('a.test.cjs:3');
  expect((await project.cli('reap')).stdout).toContain('at a.test.cjs:3');
  expect(project.log().flatMap(({ stack }) => stack ?? [])).toMatchObject([{ line: 3 }]);
});

describe.concurrent('with no flag', () => {
  test('a quiet run says so once and goes on, and `why` finds it by itself', async ({ project }) => {
    await project.allowLooks('[run]\nidle_notice = "2s"');
    project.write('a.test.cjs', WAITS);
    project.start(['sh', '-c', 'exec test-orphan-guard run node --test a.test.cjs 2>err']);
    const pid = await project.pid('a.test.cjs');
    await eventually(() => project.read('err').includes(`test-orphan-guard why ${pid}`));
    expect(await project.why()).toMatchObject([{ pid, testName: 'adds an item', holders: [{ kind: 'timer' }] }]);
    expect([project.read('err').match(/has used the CPU/g).length, isAlive(pid)]).toEqual([1, true]);
  });

  test('so does Ctrl-C of one', async ({ project, needs }) => {
    needs('tmux');
    project.write('a.test.cjs', WAITS);
    const terminal = await project.terminal();
    terminal.type('test-orphan-guard run --idle-notice 6s node --test a.test.cjs');
    await terminal.expect('It goes on');
    terminal.press('C-c');
    await terminal.expect('before you stopped it');
  });

  test('a failed run names a leftover that holds a port, and a passing one says nothing', async ({ project }) => {
    const pid = await project.abandon(['node', project.script('server.cjs', LISTEN)], 'server.cjs');
    const port = await project.number('port');
    expect((await project.run([CLI, 'run', 'false'])).stderr).toMatch(new RegExp(`${pid} .*:${port} .*kill ${pid}`));
    expect([(await project.cli('run true')).stderr, isAlive(pid)]).toEqual(['', true]);
  });
});
