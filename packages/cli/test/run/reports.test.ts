import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { BUSY, CLI, eventually, IDLE, isAlive, isLinux, LISTEN, ownLinesOf, ROOT, test } from '#test';

const HELPER = `const { spawn, execSync } = require('node:child_process');
exports.start = (...words) => spawn('node', ['server.cjs', ...words], { stdio: 'ignore' });
exports.background = () => execSync('node server.cjs &', { stdio: 'ignore' });
const isUp = () => require('fs').statSync('pids/port', { throwIfNoEntry: false })?.size > 0;
exports.ready = async () => { for (let i = 0; i < 1200 && !isUp(); i++) await new Promise((done) => setTimeout(done, 50)); };`;

/** A server with two workers, behind a helper in the test folder. The call is on line 3 of test/orders.test.cjs. */
function suite(project, call = 'start().unref()') {
  project.script(
    'server.cjs',
    `for (const n of [1, 2]) require('child_process').spawn('sleep', ['59'], { stdio: 'ignore' }); ${LISTEN}`,
  );
  project.write('test/helper.cjs', HELPER);
  for (const [name, line] of [
    ['orders', call],
    ['users', ''],
  ]) {
    project.write(
      `test/${name}.test.cjs`,
      `const { start, background, ready } = require('./helper.cjs');\nrequire('node:test')('creates ${name}', async () => {\n  ${line};\n  await ready();\n});`,
    );
  }
  return ['node', '--test', 'test/orders.test.cjs', 'test/users.test.cjs'];
}

const reportOf = (project) => JSON.parse(project.read('report.json'));

describe.concurrent('a leak', () => {
  test('is one line for its tree, with its port, and a hint where its line is not known', async ({ project }) => {
    const { stderr } = await project.cli(['run', ...suite(project)]);
    const line = `${await project.pid('server.cjs')}  node server.cjs  :${await project.number('port')}  \\+2 more  [\\d.]+M`;
    expect(stderr.split('\n')).toEqual([
      'test-orphan-guard: 1 process tree outlived the run and was ended:',
      expect.stringMatching(line),
      expect.stringContaining('--trace'),
      '',
    ]);
  });

  test.for(['start().unref()', 'await 0; start().unref()', 'background()'])(
    "by `%s` is traced to the test's own line, for its grandchildren too",
    async (call, { project }) => {
      const env = { TMPDIR: project.home };
      const { stderr } = await project.cli(['run', '--trace', '--report', 'report.json', ...suite(project, call)], {
        env,
      });
      expect(stderr).toMatch(/\n +started at test\/orders\.test\.cjs:3, in "creates orders"\n$/);
      const origin = {
        source: { file: join(project.dir, 'test/orders.test.cjs'), line: 3 },
        testName: 'creates orders',
        known: false,
      };
      expect(reportOf(project)).toMatchObject({
        ...{ version: 1, code: 0, signal: null, endedBy: 'command', stuck: [] },
        leaks: [{ ...origin, ports: [await project.number('port')] }, origin, origin],
      });
      expect(readdirSync(project.home).filter((name) => name.endsWith('.trace'))).toEqual([]);
    },
  );

  test.for(['forks', 'threads'])('is traced through TypeScript under vitest, with %s', async (pool, { project }) => {
    suite(project);
    symlinkSync(join(ROOT, 'node_modules'), join(project.dir, 'node_modules'));
    project.write('vitest.config.mjs', 'export default { cacheDir: ".cache" }');
    project.write(
      'a.test.ts',
      `import { test } from 'vitest';\nimport { ready, start } from './test/helper.cjs';\ninterface Gone {\n  a: 1;\n}\ntest.each([7])('order %i', async () => {\n  start().unref();\n  await ready();\n});`,
    );
    const { stderr } = await project.cli(
      `run --trace node_modules/.bin/vitest run --configLoader native --pool ${pool} a.test.ts`,
    );
    expect(stderr).toContain('started at a.test.ts:7, in "order 7"');
  });

  test('is traced back through the source map of a compiled file', async ({ project }) => {
    suite(project);
    const map = { version: 3, sources: ['../src/a.test.ts'], names: [], mappings: 'AAIA' };
    project.write('build/a.test.js.map', JSON.stringify(map));
    project.write(
      'build/a.test.js',
      `require('../test/helper.cjs').start().unref();\n//# sourceMappingURL=a.test.js.map`,
    );
    expect((await project.cli('run --trace node build/a.test.js')).stderr).toContain('started at src/a.test.ts:5');
  });

  test('under GitHub Actions is an annotation on its line and a row of the summary, and its command stays text', async ({
    project,
  }) => {
    const command = suite(project, "start('a\\n::error::b ##[error] <b>|`').unref()");
    const env = {
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: project.dir,
      GITHUB_STEP_SUMMARY: project.write('summary.md', 'earlier\n'),
    };
    for (const [flags, level] of [
      [[], 'warning'],
      [['--fail-on-leak'], 'error'],
    ]) {
      const { stderr } = await project.cli(['run', '--trace', ...flags, ...command], { env });
      expect(stderr.split('\n').filter((line) => /^\s*::|##\[/.test(line))).toEqual([
        expect.stringMatching(`^::${level} file=test/orders.test.cjs,line=3,title=Leaked process::node server.cjs`),
      ]);
    }
    const [earlier, ...rows] = project
      .read('summary.md')
      .split('\n')
      .filter((line) => /earlier|server/.test(line));
    expect([earlier, rows.map((row) => row.split('|').length), /<b>|`/.test(rows.join())]).toEqual([
      'earlier',
      [6, 6],
      false,
    ]);
  });
});

test('GitHub gets the ten most useful annotations, and the summary has them all', async ({ project }) => {
  const leak = "require('child_process').spawn('sleep', ['50'], { stdio: 'ignore' }).unref();";
  project.write('a.cjs', `for (let i = 0; i < 12; i++) ${leak}\n${leak}`);
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: project.write('summary.md', '') };
  const lines = (await project.cli('run --trace node a.cjs', { env })).stderr.match(/(?<=^::warning .*line=)\d/gm);
  expect([lines.join(''), project.read('summary.md').match(/Leaked/g).length]).toEqual(['1211111111', 13]);
});

describe.concurrent('a hang', () => {
  test('--idle-timeout names the idle file, and the child and the port that hold it, with their lines', async ({
    project,
  }) => {
    await project.allowLooks();
    const command = suite(project, "start(); require('net').createServer().listen(0, '127.0.0.1')");
    const { code, stderr } = await project.cli([
      'run',
      '--idle-timeout',
      '3s',
      '--trace',
      '--report',
      'report.json',
      ...command,
    ]);
    expect([code, isAlive(await project.pid('server.cjs'))]).toEqual([124, false]);
    expect(ownLinesOf(stderr).slice(0, 4)).toEqual([
      expect.stringContaining('after 3s in which nothing used the CPU'),
      expect.stringMatching(/test\/orders\.test\.cjs {2}idle \(pid \d+\), kept alive by:/),
      expect.stringMatching(/a child process .*: node server\.cjs, on :\d+ +test\/orders\.test\.cjs:3/),
      expect.stringMatching(/a server on :\d+ +test\/orders\.test\.cjs:3/),
    ]);
    expect(reportOf(project)).toMatchObject({
      endedBy: 'idle-timeout',
      stuck: [{ state: 'idle', children: { length: 3 } }],
    });
  });

  /** The same run with no work is ended meanwhile, which shows that the limit has had its chance. */
  async function outlastsIdleRun(project, flags, command) {
    const limit = ['run', '--no-why', '--idle-timeout', '3s'];
    const working = project.cli([...limit, ...flags, ...command]);
    await project.pid('work.cjs');
    expect((await project.cli([...limit, 'sh', '-c', 'sleep 50'])).code).toBe(124);
    project.write('done', '');
    expect(await working).toMatchObject({ code: 0, stderr: '' });
  }
  const UNTIL_DONE = "!require('fs').existsSync('done') && process.uptime() < 60";

  test.runIf(isLinux)('work done by short-lived children counts', async ({ project }) => {
    const work = `require('child_process').execFileSync('awk', ['BEGIN { for (i = 0; i < 3e5; i++) x += i }'])`;
    project.script(
      'work.cjs',
      `const timer = setInterval(() => (${UNTIL_DONE} ? ${work} : clearInterval(timer)), 150)`,
    );
    await outlastsIdleRun(project, [], ['node', 'work.cjs']);
  });

  test('work done by a spared program counts', async ({ project }) => {
    project.script('work.cjs', `setTimeout(() => { while (${UNTIL_DONE}); })`);
    await outlastsIdleRun(project, ['--keep', 'work.cjs'], ['sh', '-c', 'node work.cjs; true']);
  });

  test('a silent run that works is not idle, and --timeout calls it spinning', async ({ project }) => {
    project.write('spin.test.cjs', BUSY);
    const { code, stderr } = await project.cli('run --no-why --idle-timeout 3s --timeout 7s node --test spin.test.cjs');
    expect([code, stderr]).toEqual([124, expect.stringMatching(/time limit of 7s.*\n +spin\.test\.cjs {2}spinning/)]);
  });
});

describe.concurrent('--report', () => {
  test("a bad option leaves no earlier run's report", async ({ project }) => {
    project.write('r.json', '{"code":0}');
    expect([(await project.cli('run --report r.json --memory lots true')).code, project.read('r.json')]).toEqual([
      125,
      '',
    ]);
  });

  test('to /dev/stdout it follows the output, and empties no log', async ({ project }) => {
    await project.sh('echo before >log; test-orphan-guard run --report /dev/stdout echo during >>log');
    expect(project.read('log')).toMatch(/^before\nduring\n\{\n {2}"version": 1,.*\}\n$/s);
  });

  test('is written after a signal, and for a command that never started', async ({ project }) => {
    const guard = project.start([CLI, 'run', '--report', 'report.json', 'node', project.script('a.cjs')]);
    await project.pid('a.cjs');
    guard.kill('SIGTERM');
    await guard.ended;
    expect(reportOf(project)).toMatchObject({ code: null, signal: 'SIGTERM', leaks: [] });
    await project.cli('run --report report.json no-such-command');
    expect(reportOf(project)).toMatchObject({ code: 127 });
  });
});

describe.concurrent("the project's file", () => {
  const FILE = '.test-orphan-guard.toml';
  const leak = (name) => ['sh', '-c', `node ../${name}.cjs & until [ -s ../pids/${name}.cjs ]; do sleep 0.1; done`];

  test('applies in a package: a known leak is ended and listed, and fails nothing', async ({ project }) => {
    project.write('.git/HEAD', '');
    project.write('a/file', '');
    project.write(FILE, '\ufeff# ours\r\nkeep = ["Kept"]\r\n[run]\r\nfail_on_leak = True\r\nknown_leaks = ["OLD"]\r\n');
    const results = [];
    for (const name of ['old', 'new', 'kept']) {
      project.script(`${name}.cjs`);
      const { code, stderr } = await project.cli(['run', ...leak(name)], { cwd: join(project.dir, 'a') });
      results.push([code, stderr.includes('a known leak'), isAlive(await project.pid(`${name}.cjs`))]);
    }
    expect(results).toEqual([
      [0, true, false],
      [1, false, false],
      [0, false, true],
    ]);
  });

  test("a flag comes before it, and it before the user's file; none is looked for above the repository", async ({
    project,
  }) => {
    project.config('[run]\ntimeout = "0.1s"');
    project.write(FILE, '[run]\ntimeout = "0.2s"');
    project.write('inner/.git/HEAD', '');
    const limitOf = async (flags, cwd = project.dir) =>
      /limit of ([\d.]+)s/.exec((await project.cli(`run ${flags}sleep 50`, { cwd })).stderr)[1];
    expect([await limitOf('--timeout 0.3 '), await limitOf(''), await limitOf('', join(project.dir, 'inner'))]).toEqual(
      ['0.3', '0.2', '0.1'],
    );
  });

  test('any other key is a warning that names it, and widens no kill', async ({ project }) => {
    project.write(
      FILE,
      'threshold = 0.01\nkeep = ["kept"]\n[[patterns]]\nname = "all"\nkind = "test"\nprograms = ["mine"]',
    );
    expect(await project.cli('run touch ran')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/warning.*threshold is ignored.*patterns is ignored/),
    });
    const pids = [
      await project.abandon(['node', project.script('mine.cjs', IDLE)], 'mine.cjs'),
      await project.orphanTest('kept.cjs'),
    ];
    expect([(await project.json('reap --all')).rows, pids.map(isAlive), existsSync(join(project.dir, 'ran'))]).toEqual([
      [],
      [true, true],
      true,
    ]);
  });

  test("an agent's run has the [hook] limits unless the project has its own, and is told how to raise them", async ({
    project,
  }) => {
    project.config('why = false\n[hook]\nidle_timeout = "1s"');
    const line = `run --for-agent -- node --test ${project.script('a.test.cjs')}`;
    expect(await project.cli(line)).toMatchObject({
      code: 124,
      stderr: expect.stringMatching(/after 1s .*idle_timeout under \[hook\].*--idle-timeout 3s/s),
    });
    project.write(FILE, '[run]\nmemory = "1M"');
    expect(await project.cli(line)).toMatchObject({
      code: 137,
      stderr: expect.stringContaining('--memory 2M'),
    });
  });
});

test('a reap that ends part of a run is named by that run', async ({ project }) => {
  project.script('a.cjs');
  const running = project.cli('run node a.cjs');
  await project.cli(`kill ${await project.pid('a.cjs')}`);
  expect(await running).toMatchObject({
    signal: 'SIGTERM',
    stderr: expect.stringMatching(/`kill` ended part of the run:\n.*asked for by pid/),
  });
  await eventually(() => project.runFiles().length === 0);
});
