// Under every release of every runner, a traced run gives what a bare one gives, and names only what happened.

import { describe, expect } from 'vitest';
import { test } from '#test';
import { RELEASES, runBare, runGuarded, useRelease, writeSuite } from './suites';

const WAITS_IN_TAKE = (line) => [
  { name: 'take', file: 'lib.js', line: 2 },
  { file: 'a.test.js', line },
];

/** `lines` gives the tests, and `found` is what the report must have. Its other lists must be empty. */
const INPUTS = [
  {
    name: 'tests that pass, and tests that fail plainly',
    lines: ({ test }) => [
      test('passes', 'await sleep(600)', { ms: 5000 }),
      test('throws', 'await sleep(1); throw new Error("wrong")', {}),
      test('has a bad port', 'net.createServer().listen(NaN)', {}),
      test('has a bad command', "process.getBuiltinModule('child_process').execSync('exit 3')", {}),
      test('is refused', "await new Promise((_, fail) => net.connect(1, '127.0.0.1').on('error', fail))", {}),
      test(
        'shows a promise',
        "throw new Error(process.getBuiltinModule('util').inspect(Promise.resolve(1)).replace(/\\d\\d+/g, ''))",
        {},
      ),
    ],
  },
  {
    name: 'tests that time out, after many quick ones and beside work in the background',
    lines: ({ test }) => [
      // node:test reports the quick ones while the next runs. If that filled its time, it would rightly be called busy.
      `for (let n = 0; n < 200; n++) ${test('is quick', 'await n', {})} ${test('hangs', 'await 0; await take()', { ms: 2500 })}`,
      test('passes', 'await sleep(1)', {}),
      test('hangs elsewhere', 'take();\nawait new Promise(() => {})', { ms: 300 }),
    ],
    found: {
      timedOut: [
        { testName: 'hangs', testFile: 'a.test.js', awaits: WAITS_IN_TAKE(2) },
        { testName: 'hangs elsewhere', awaits: [{ file: 'a.test.js', line: 5 }] },
      ],
    },
  },
  {
    name: 'tests that time out straight after a burst of awaits and timers',
    lines: ({ test }) => [
      test('hangs', 'for (let n = 0; n < 9000; n++) await clearTimeout(setTimeout(take, 5000));\nawait take()', {
        ms: 2500,
      }),
      test('is busy', 'for (let n = 0; n < 9000; n++) await n', {}),
      test('hangs next', 'await take()', { ms: 500 }),
    ],
    found: {
      timedOut: [
        { testName: 'hangs', awaits: WAITS_IN_TAKE(3) },
        { testName: 'hangs next', awaits: WAITS_IN_TAKE(5) },
      ],
    },
  },
  {
    name: 'a hook that times out',
    lines: ({ test, hook }) => [hook('await take()', 300), test('passes', '', {})],
    found: { timedOut: [{ hook: 'afterEach', awaits: WAITS_IN_TAKE(2) }] },
  },
  {
    name: 'a test that passes when it is tried again, and one that does not',
    skips: 'hasNoRetries',
    retries: 1,
    lines: ({ test }) => [
      `let tries = 0; ${test('is flaky', 'if (tries++ === 0) await take()', { ms: 300, retries: 1 })}`,
      test('hangs', 'await take()', { ms: 300, retries: 1 }),
    ],
    found: { timedOut: [{ testName: 'hangs', awaits: WAITS_IN_TAKE(3) }] },
  },
  {
    name: 'concurrent tests',
    skips: 'hasNoConcurrency',
    isConcurrent: true,
    lines: ({ test }) => [
      test('is slow', 'await sleep(1200)', { isConcurrent: true }),
      test('hangs', 'await sleep(1); await take()', { ms: 400, isConcurrent: true }),
      test('is slower', 'await sleep(1500)', { isConcurrent: true }),
    ],
    found: { timedOut: [{ testName: 'hangs', awaits: WAITS_IN_TAKE(3), holders: [] }] },
  },
  {
    name: 'work that throws after its test',
    lines: ({ test }) => [test('forgets', 'record()', {}), test('is innocent', 'await sleep(900)', {})],
    found: {
      lateWork: [
        { testName: 'forgets', effect: 'threw', holders: [{ kind: 'timer', source: { file: 'lib.js', line: 3 } }] },
      ],
    },
  },
];

describe.concurrent.for(RELEASES)('$name', (release) => {
  const prepare = (project, skip) => {
    if (!release.nodeFolder && process.env.CI && process.env.TEST_NODES)
      throw new Error(`CI must install Node ${release.major}`);
    skip(!release.nodeFolder, `needs Node ${release.major} in TEST_NODES`);
    useRelease(project, release);
  };

  test.for(INPUTS.filter(({ skips }) => !release[skips]))('$name', async (input, { project, skip }) => {
    prepare(project, skip);
    writeSuite(project, release, input.lines(release), input);
    const bare = await runBare(project, release.command);
    const { code, output, said, report } = await runGuarded(project, ['--trace'], release.command);
    expect({ code, output }).toEqual(bare);
    expect(report).toMatchObject({ timedOut: [], lateWork: [], leftOpen: [], ...input.found });
    expect(said !== '').toBe(input.found !== undefined);
  });

  test('coverage is the same, and a clean suite passes --fail-on-open', async ({ project, skip }) => {
    prepare(project, skip);
    writeSuite(project, release, [
      release.test(
        'closes',
        'const server = serve(net); await sleep(50); await new Promise((done) => server.close(done))',
        {},
      ),
    ]);
    await runBare(project, release.coverage);
    const bare = project.read('coverage/lcov.info');
    project.write('coverage/lcov.info', '');
    expect(await runGuarded(project, ['--fail-on-open'], release.coverage)).toMatchObject({ code: 0, said: '' });
    expect(bare).toContain('FNDA:0,unused');
    expect(project.read('coverage/lcov.info')).toBe(bare);
  });

  test.runIf(release.forced)('a forced exit names the test that left a server', async ({ project, skip }) => {
    prepare(project, skip);
    writeSuite(project, release, [
      release.test('leaves', 'serve(net); await sleep(50)', {}),
      release.test('passes', '', {}),
    ]);
    const { code, report } = await runGuarded(project, ['--fail-on-open'], [...release.command, ...release.forced]);
    const server = { kind: 'server', source: { file: 'lib.js', line: 4 }, openedBy: [{ testName: 'leaves', line: 2 }] };
    expect(report).toMatchObject({ code: 0, leftOpen: [{ testFile: 'a.test.js', holders: [server] }] });
    expect(code).toBe(1);
  });
});
