import { expect } from 'vitest';
import { isLinux, test } from '#test';
import { run, write } from './queue-suite';
import { VITEST } from './real-runners';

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

test('a known leak names a package in any letter case', async ({ project }) => {
  project.write('node_modules/JSONStream/index.js', 'exports.open = () => setTimeout(() => {}, 60e3)');
  project.write('a.test.cjs', "require('node:test')('a', () => { require('JSONStream').open() })");
  const codeWith = async (name) => (await run(project, `--fail-on-open --known-leaks ${name}`, FORCED)).code;
  expect([await codeWith('other'), await codeWith('JSONStream')]).toEqual([1, 0]);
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

test('without a trace, an abort is told with the flag that finds its line', async ({ project }) => {
  project.write(
    'a.cjs',
    'const rows = []; setInterval(() => rows.push(Array.from({ length: 1e5 }, (_, id) => ({ id }))), 100)',
  );
  const { stderr } = await run(project, '--no-trace', [
    'sh',
    '-c',
    'ulimit -c 0; exec node --max-old-space-size=150 a.cjs',
  ]);
  expect(stderr).toMatch(/a\.cjs aborted, at a size of .*\n.*--trace/);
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
