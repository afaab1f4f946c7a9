// The causes that are particular to a runner.

import { describe, expect } from 'vitest';
import { test } from '#test';
import { NODES } from '../../../test/support/runners.mts';
import { RELEASES, runGuarded, useRelease, writeSuite } from './suites';

const releaseNamed = (name) =>
  RELEASES.find((release) => release.name === name) ?? { name, nodeFolder: RELEASES[0].nodeFolder };
const traced = (project, ...command) => runGuarded(project, ['--trace'], command);

function writeNockSuite(project, files) {
  const release = releaseNamed('jest 30');
  useRelease(project, release);
  const text = `const nock = require('nock'), rows = Array.from({ length: 2e5 }, (_, id) => ({ id }));
    afterAll(() => process.env.MENDED && nock.restore());
    it('has rows', async () => { await new Promise((done) => setTimeout(done, 50)); expect(rows.length).toBe(2e5) })`;
  for (let file = 0; file < files; file++) project.write(`t${file}.test.js`, text);
  return release;
}

describe.concurrent('a cause is named', () => {
  test.for([
    ['jest 29', 'jest'],
    ['jest 30', 'jest'],
    ['vitest 2', 'vi'],
    ['vitest 4', 'vi'],
  ])('a faked clock under %s', async ([name, api], { project }) => {
    const release = releaseNamed(name);
    useRelease(project, release);
    writeSuite(project, release, [
      release.test('has a real clock', 'await take()', { ms: 300 }),
      release.test('has a faked one', `${api}.useFakeTimers(); await sleep(10)`, { ms: 300 }),
    ]);
    const { report, said } = await traced(project, ...release.command);
    expect(report.timedOut.map(({ fakeTimers }) => fakeTimers)).toEqual([undefined, 1]);
    expect(said).toContain('The clock is faked, and 1 fake timer is pending.');
  });

  test('work that a hook of node:test forgot to await', async ({ project, skip }) => {
    const release = releaseNamed('node 24');
    skip(!release.nodeFolder, 'needs Node 24 in TEST_NODES');
    useRelease(project, release);
    writeSuite(project, release, [
      "const wipe = async () => { await sleep(200); throw new Error('late') };",
      release.hook('wipe()', 5000),
      release.test('passes', '', {}),
    ]);
    const { report, said } = await traced(project, ...release.command);
    expect(report.lateWork).toMatchObject([{ hook: 'afterEach', effect: 'threw' }]);
    expect(said).toContain('a.test.js:3');
  });

  test('an import after jest has torn a file down', async ({ project }) => {
    const release = releaseNamed('jest 30');
    useRelease(project, release);
    writeSuite(project, release, [release.test('forgets', "sleep(300).then(() => require('./package.json'))", {})]);
    const { report } = await traced(project, ...release.command);
    expect(report.lateWork).toMatchObject([
      { testName: 'forgets', holders: [{ kind: 'timer', openedBy: [{ line: 2 }] }] },
    ]);
  });

  test.for([
    ["a library's timer, begun far below the test", 'setTimeout(fail, 300)', { kind: 'timer', package: 'deep' }],
    [
      "a child's output",
      "require('child_process').spawn('sh', ['-c', 'sleep 0.3; echo']).stdout.on('data', fail)",
      { text: expect.stringContaining('connection or process') },
    ],
  ])('what throws after the teardown: %s', async ([, start, holder], { project }) => {
    const release = releaseNamed('jest 30');
    useRelease(project, release);
    project.write(
      'lib/node_modules/deep/index.js',
      `const fail = () => { throw new Error('gone') };
      module.exports = function render(depth) { if (depth) render(depth - 1); else ${start} }`,
    );
    writeSuite(project, release, [release.test('renders', "require('./lib/node_modules/deep')(40)", {})]);
    const { report } = await traced(project, ...release.command);
    expect(report.lateWork).toMatchObject([{ testName: 'renders', effect: 'threw', holders: [holder] }]);
  });

  test('finished files that nock keeps, and none once it is restored', async ({ project }) => {
    const release = writeNockSuite(project, 30);
    const run = (variables) =>
      traced(
        project,
        'sh',
        '-c',
        `ulimit -c 0; ${variables} exec node --max-old-space-size=180 "$@"`,
        'sh',
        ...release.command,
      );
    const { report, said } = await run('');
    expect(report.crashed).toMatchObject([{ cause: 'heap', keptFiles: expect.any(Number), keptBy: { by: 'nock' } }]);
    expect(said).toMatch(
      /^test-orphan-guard: jest ran out of heap\.\n +\d+ finished test files were still in memory\./,
    );
    expect(await run('MENDED=1')).toMatchObject({ code: 0, said: '' });
  });

  test.for([
    ['kept by nock', '', { keptFiles: expect.any(Number), keptBy: { replaced: 'http.get', by: 'nock' } }],
    ['only garbage', '1', {}],
  ])(
    'finished files that are %s, at a memory limit before V8 has collected',
    async ([, mended, found], { project }) => {
      const { command } = writeNockSuite(project, 200);
      const lazyNode = ['env', `MENDED=${mended}`, 'node', '--initial-old-space-size=1000'];
      const { code, report } = await runGuarded(
        project,
        ['--trace', '--why', '--memory', '400M'],
        [...lazyNode, ...command],
      );
      const { keptFiles, keptBy, inspected } = report.usage.largest[0];
      expect({ code, inspected, keptFiles, keptBy }).toEqual({ code: 137, inspected: true, ...found });
    },
  );

  test("a server that mocha's parallel worker leaves", async ({ project }) => {
    const release = releaseNamed('mocha 11');
    useRelease(project, release);
    writeSuite(project, release, [release.test('leaves', 'serve(net); await sleep(50)', {})]);
    const { code, report } = await runGuarded(
      project,
      ['--fail-on-open'],
      [...release.command, '--parallel', '--jobs=2'],
    );
    expect(report.leftOpen).toMatchObject([{ testFile: 'a.test.js', holders: [{ kind: 'server' }] }]);
    expect(code).toBe(1);
  });

  test.for(['--worker-threads', '--no-worker-threads'])(
    "ava's timeout and its failure to exit, with %s",
    async (flag, { project }) => {
      useRelease(project, releaseNamed('ava 6'));
      project.write(
        'hangs.test.js',
        "const test = require('ava');\ntest('hangs', async () => {\n  setTimeout(() => {}, 60e3);\n  await new Promise(() => {});\n});",
      );
      project.write(
        'stays.test.js',
        "const test = require('ava');\ntest('stays', (t) => {\n  setTimeout(() => {}, 60e3);\n  t.pass();\n});",
      );
      const { report } = await traced(project, 'node_modules/.bin/ava', '--timeout=5s', '--concurrency=2', flag);
      expect(report.timedOut).toMatchObject([{ testName: 'hangs', awaits: [{ file: 'hangs.test.js', line: 4 }] }]);
      expect(report.leftOpen).toMatchObject([{ testFile: 'stays.test.js', holders: [{ source: { line: 3 } }] }]);
    },
  );

  test.for(
    [...NODES].flatMap(([major, nodeFolder]) => ['commonjs', 'module'].map((type) => ({ major, nodeFolder, type }))),
  )("Playwright Test's timeout, in a fixture, on Node $major as $type", async ({ nodeFolder, type }, { project }) => {
    useRelease(project, { name: 'Playwright 1', nodeFolder });
    project.write('package.json', JSON.stringify({ type }));
    project.write(
      'broker.js',
      'export async function open() { const a = 1, b = 2; if (a) { if (b) {} }\n await new Promise(() => {}) }',
    );
    project.write(
      'a.spec.ts',
      `import { test as base } from '@playwright/test'; import { open } from './broker.js';
      type Broker = {
        broker: unknown };
      const test = base.extend<Broker>({ broker: async ({}, use) => {
        await use(await open()) } });
      test('passes', async () => {});
      test('publishes', async ({ broker }) => {});`,
    );
    const { report } = await traced(project, 'node_modules/.bin/playwright', 'test', '--timeout=1000');
    expect(report.timedOut).toMatchObject([
      {
        testName: 'publishes',
        awaits: [
          { file: 'broker.js', line: 2 },
          { file: 'a.spec.ts', line: 5 },
        ],
      },
    ]);
  });
});
