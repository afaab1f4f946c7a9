import { describe, expect } from 'vitest';
import { test } from '#test';
import { run, write } from './queue-suite';
import { bin, JEST, VITEST } from './real-runners';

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
    expect(stderr).toContain(
      '"test 0" (a.test.ts) timed out while waiting\n  at take  src/queue.ts:7\n  at a.test.ts:6',
    );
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
      expect(stderr).toContain('a.test.ts ran out of heap. These functions allocated');
    },
  );
});
