import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { isLinux, ROOT, test } from '#test';

/** The types come first, so that a line is right only if its source map was read. */
const LIBRARY = `import { createServer } from 'node:net';
interface Gone {
  a: 1;
}
const waiting: unknown[] = [];
export async function take(): Promise<void> {
  await new Promise((resolve) => waiting.push(resolve));
}
export function serve(): void {
  const server = createServer().listen(0, '127.0.0.1');
  setTimeout(() => server.close(), 60e3);
}
export function remember(): void {
  const rows = [];
  for (let id = 0; id < 50000; id++) rows.push({ id });
  waiting.push(rows);
}`;

const bin = (name) => `node_modules/.bin/${name}`;
const VITEST = [bin('vitest'), 'run', '--configLoader', 'native', '--testTimeout'];
const JEST = [bin('jest'), '--no-cache', '--no-watchman', '--testTimeout'];
const NODE_TEST =
  "import { it as define } from 'node:test'; const it = (name, fn) => define(name, { timeout: +process.env.LIMIT }, fn);";

/** Each with its first line, its command for a test timeout, and the flags that force its exit. */
const RUNNERS = [
  ['node:test', NODE_TEST, () => ['node', '--import', 'tsx', '--test'], ['--test-force-exit']],
  ['vitest forks', "import { it } from 'vitest';", (ms) => [...VITEST, ms, '--pool', 'forks']],
  ['vitest threads', "import { it } from 'vitest';", (ms) => [...VITEST, ms, '--pool', 'threads']],
  ['jest in band', '', (ms) => [...JEST, ms, '--runInBand'], ['--forceExit']],
  ['jest workers', '', (ms) => [...JEST, ms, '--maxWorkers', '2'], []],
  ['mocha', '', (ms) => [bin('mocha'), '--timeout', ms, '--require', 'tsx/cjs'], ['--exit']],
];

function write(project, head, ...bodies) {
  // That variable names a node_modules with other releases of the runners.
  symlinkSync(process.env.TEST_RUNNERS_IN ?? join(ROOT, 'node_modules'), join(project.dir, 'node_modules'));
  project.write('package.json', JSON.stringify({ jest: { transform: { '\\.ts$': '@swc/jest' } } }));
  project.write('vitest.config.mjs', 'export default { cacheDir: ".cache" }');
  project.write('src/queue.ts', LIBRARY);
  const tests = bodies.map((body, at) => `it('test ${at}', async () => {\n  ${body};\n});`);
  project.write(
    'a.test.ts',
    [head, "import { remember, serve, take } from './src/queue';", 'type Gone = {\n  a: 1 };', ...tests].join('\n'),
  );
  project.write('b.test.ts', `${head}\nit('passes', () => {});`);
}

async function run(project, flags, command, env) {
  const words = ['run', ...flags.split(' '), '--report', 'report.json', '--', ...command];
  const outcome = await project.cli(words, { env: { TMPDIR: project.home, LIMIT: '60000', ...env } });
  return { ...outcome, report: JSON.parse(project.read('report.json').replaceAll(`${project.dir}/`, '')) };
}

const FILES = ['a.test.ts', 'b.test.ts'];

describe.concurrent.for(RUNNERS)('in TypeScript under %s', ([name, head, commandFor, forcing]) => {
  test('each test that times out gets its own awaits', async ({ project }) => {
    // node:test gives up at once on a test whose event loop is empty.
    const stays = 'setTimeout(() => {}, 1500); ';
    write(project, head, `${stays}await take()`, `${stays}await take()`);
    const { code, stderr, report } = await run(project, '--trace', [...commandFor('700'), ...FILES], { LIMIT: '700' });
    const timedOut = (at, line) => ({
      testFile: 'a.test.ts',
      testName: `test ${at}`,
      awaits: [
        { name: 'take', file: 'src/queue.ts', line: 7 },
        { file: 'a.test.ts', line },
      ],
    });
    expect(report.timedOut).toMatchObject([timedOut(0, 6), timedOut(1, 9)]);
    expect(stderr).toContain('"test 0" (a.test.ts) timed out, waiting\n  at take  src/queue.ts:7\n  at a.test.ts:6');
    expect(code).not.toBe(0);
  });

  test.runIf(forcing)('a forced exit lists what was open, and fails the run only if asked', async ({ project }) => {
    write(project, head, 'serve()');
    const { code, stderr, report } = await run(project, '--fail-on-open', [
      ...commandFor('60000'),
      ...forcing,
      ...FILES,
    ]);
    expect(report.leftOpen).toMatchObject([{ testFile: 'a.test.ts' }]);
    expect(report.leftOpen[0].holders.map(({ kind, source }) => [kind, source]).sort()).toEqual([
      ['server', { file: 'src/queue.ts', line: 10 }],
      ['timer', { file: 'src/queue.ts', line: 11 }],
    ]);
    expect([code, report.code]).toEqual([1, 0]);
    expect(stderr).toContain('1 test file was forced to exit with something open');
  });

  test("a clean suite hears nothing, and the runner's own handles are no finding", async ({ project }) => {
    write(project, head, 'await new Promise((done) => setTimeout(done, 50))');
    const { code, stderr } = await run(project, '--fail-on-open', [
      ...commandFor('60000'),
      ...(forcing ?? []),
      ...FILES,
    ]);
    expect([code, stderr]).toEqual([0, expect.not.stringContaining('test-orphan-guard')]);
  });

  // A thread that runs out of heap only throws, and its runner says so.
  test.skipIf(name === 'vitest threads')(
    'a heap crash gets its file and the line that holds the memory',
    async ({ project }) => {
      write(project, head, 'for (;; await new Promise((next) => setTimeout(next, 15))) remember()');
      const command = ['sh', '-c', 'ulimit -c 0; exec "$@"', 'sh', ...commandFor('60000'), 'a.test.ts'];
      const { report, stderr } = await run(project, '--trace', command, { NODE_OPTIONS: '--max-old-space-size=200' });
      expect(report.crashed).toMatchObject([
        { cause: 'heap', held: [{ name: 'remember', file: 'src/queue.ts', line: 13 }] },
      ]);
      expect(stderr).toContain('a.test.ts ran out of heap. Held:');
    },
  );
});

const LEAVES_TIMER = "require('node:test')('a', () => { setTimeout(() => {}, 60e3) })";
const FORCED = ['node', '--test', '--test-force-exit', 'a.test.cjs'];

test('a forced exit fails nothing by itself, nor for a known leak, and is an annotation', async ({ project }) => {
  project.write('a.test.cjs', LEAVES_TIMER);
  const plain = await run(project, '--trace', FORCED, { GITHUB_ACTIONS: 'true' });
  const known = await run(project, '--fail-on-open --known-leaks a.test.cjs', FORCED);
  expect([plain.code, known.code]).toEqual([0, 0]);
  expect(plain.stderr).toContain('::warning file=a.test.cjs,line=1,title=Forced exit::');
  expect(known.stderr).toContain('(a known leak)');
});

test('what a plugin holds when vitest gives up closing is listed', async ({ project }) => {
  write(project, "import { it } from 'vitest';");
  const plugin = "{ name: 'slow', buildStart() {\n setTimeout(() => {}, 60e3) } }";
  project.write(
    'vitest.config.mjs',
    `export default { cacheDir: '.cache', test: { teardownTimeout: 500 }, plugins: [${plugin}] }`,
  );
  const { report } = await run(project, '--trace', [...VITEST, '5000', 'b.test.ts']);
  expect(report.leftOpen).toMatchObject([
    { holders: [{ kind: 'timer', source: { file: 'vitest.config.mjs', line: 2 } }] },
  ]);
});

test('no awaits are read while another test could time out meanwhile', async ({ project }) => {
  write(project, "import { it as define } from 'vitest'; const it = define.concurrent;", 'await take()');
  project.write(
    'b.test.ts',
    `import { it } from 'vitest';
    it.concurrent('hangs', () => new Promise(() => {}), 300);
    it.concurrent('is slow', () => new Promise((done) => setTimeout(done, 500)), 9000);`,
  );
  const { report, stdout } = await run(project, '--trace', [...VITEST, '5000', 'b.test.ts'], { NO_COLOR: '1' });
  expect(report.timedOut).toMatchObject([{ awaits: [], note: expect.stringContaining('another test') }]);
  expect(stdout).toContain('1 failed | 1 passed');
});

test('without a trace, a heap crash is told with the flag that finds its line', async ({ project }) => {
  project.write(
    'a.cjs',
    'const rows = []; setInterval(() => rows.push(Array.from({ length: 1e5 }, (_, id) => ({ id }))), 100)',
  );
  const { stderr } = await run(project, '--no-trace', [
    'sh',
    '-c',
    'ulimit -c 0; exec node --max-old-space-size=150 a.cjs',
  ]);
  expect(stderr).toMatch(/a\.cjs ran out of heap\.\n.*--trace/);
});

test('a limit gives the line of a blocking call', async ({ project }) => {
  project.write(
    'a.test.cjs',
    "require('node:test')('a', () => {\n  require('child_process').execSync('sleep 50');\n})",
  );
  const { report } = await run(project, '--trace --idle-timeout 2s', ['node', '--test', 'a.test.cjs']);
  expect(report.stuck).toMatchObject([{ stack: [{ file: 'a.test.cjs', line: 2 }] }]);
});

test.for(['SIGINT', 'SIGTERM'])(
  'a CI job that %s cancels says what hung, and then passes it on',
  async (signal, { project }) => {
    await project.allowLooks();
    project.write(
      'a.cjs',
      "require('fs').writeFileSync('pids/a', process.pid + '\\n');\nfor (const end = Date.now() + 60e3; Date.now() < end; );",
    );
    const guard = project.start(['sh', '-c', 'exec test-orphan-guard run -- node a.cjs 2>err'], {
      env: { CI: 'true' },
    });
    await project.pid('a');
    guard.kill(signal);
    expect(await guard.ended).toEqual({ code: null, signal });
    expect(project.read('err')).toMatch(/being cancelled[\s\S]*a\.cjs/);
  },
);

test('a command that SIGKILL ended is told whether that was for memory', async ({ project }) => {
  const { signal, stderr } = await project.cli(['run', 'sh', '-c', 'kill -9 $$']);
  expect([signal, stderr]).toEqual(['SIGKILL', expect.stringContaining(isLinux ? 'not the kernel' : 'does not tell')]);
});

test('Python says where it was when a limit ends it', async ({ project, needs }) => {
  needs('python3');
  project.write(
    'test_a.py',
    'import time, unittest\nclass A(unittest.TestCase):\n  def test_waits(self):\n    time.sleep(50)',
  );
  const { code, stderr } = await project.cli('run --idle-timeout 2s -- python3 -m unittest');
  expect([code, stderr]).toEqual([124, expect.stringMatching(/test_a\.py", line 4, in test_waits/)]);
});

describe('a traced process', () => {
  const LOOKS_AROUND = `const { execFileSync, execSync } = require('child_process'), { Worker } = require('worker_threads');
    const seen = () => [process.env.NODE_OPTIONS, process.execArgv, Object.keys(setTimeout(() => {})), process.eventNames().map(String)];
    const child = (env) => String(execFileSync(process.execPath, ['-p', 'JSON.stringify([process.env.NODE_OPTIONS, process.env.A])'], { env }));
    const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
    console.log(seen(), child(), child({ A: '1' }), String(execSync('node --no-warnings ' + flag + ' -p 1')), String(execFileSync('/usr/bin/env', { env: { B: '2' } })));
    new Worker('console.log(process.env.NODE_OPTIONS)', { eval: true, execArgv: [] });`;

  test.for([undefined, '', '--no-deprecation'])(
    'sees what it sees bare, with NODE_OPTIONS %j',
    async (NODE_OPTIONS, { project }) => {
      const [command, options] = [['node', project.write('a.cjs', LOOKS_AROUND)], { env: { NODE_OPTIONS } }];
      const bare = await project.run(command, options);
      expect(bare.code).toBe(0);
      expect(await project.cli(['run', '--trace', '--', ...command], options)).toEqual(bare);
    },
  );

  test('passes although its journal is broken, and has its own port for a look', async ({ project }) => {
    const spoil =
      "const { journal } = process.reallyExit['test-orphan-guard.trace']; require('fs').appendFileSync(journal, process.argv[1] + '\\n')";
    const line = JSON.stringify({ version: 1, kind: 'timeout', awaits: 7, handles: 'x' });
    const { code, stdout } = await project.cli([
      'run',
      '--trace',
      'node',
      '-e',
      `${spoil}; console.log(process.debugPort)`,
      line,
    ]);
    expect([code, stdout.trim() === '9229']).toEqual([0, false]);
  });
});
