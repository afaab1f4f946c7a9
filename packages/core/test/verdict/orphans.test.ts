import { describe, expect, test } from 'vitest';
import {
  BROKEN,
  FILE,
  file,
  HELD,
  helper,
  IN_TEST,
  killedIn,
  NULL,
  proc,
  runner,
  SELF,
  SHELL,
  TERMINAL,
  verdictsOf,
} from './world';

describe('orphaned test processes', () => {
  test.for([
    ['a file on Node 20', file(100)],
    [
      'a file on Node 24',
      proc(100, '/bin/node --test-isolation=process --inspect-port=127.0.0.1:9229 db.js', { env: IN_TEST }),
    ],
    ['a file of any name', proc(100, '/usr/bin/node database.cjs', { env: IN_TEST })],
    [
      'vitest',
      proc(
        100,
        'node --require /a/node_modules/vitest/x.cjs --conditions node /a/node_modules/vitest/dist/workers/forks.js',
      ),
    ],
    ['vitest 3', proc(100, 'node (vitest 1)')],
    ['jest', proc(100, 'node /a/node_modules/jest-worker/build/processChild.js')],
    [
      'mocha',
      proc(100, 'node /a/node_modules/mocha/lib/nodejs/worker.cjs', { io: TERMINAL, net: { channel: BROKEN } }),
    ],
    ['ava', proc(100, 'node --enable-source-maps /a/node_modules/ava/lib/worker/base.js')],
    ['Playwright Test', proc(100, 'node /a/node_modules/playwright/lib/common/process.js')],
    ['tsx', proc(100, 'node /a/node_modules/.bin/tsx --test')],
    ['bun', proc(100, 'bun test')],
    ['deno', proc(100, 'deno test -A')],
    ['bats', proc(100, 'bash /usr/libexec/bats-core/bats-exec-file a.bats')],
    ['what a finished test left', helper(100)],
  ])('%s is killed, but not while its owner lives', ([, orphan]) => {
    expect(killedIn([orphan])).toEqual([100]);
    expect(killedIn([{ ...orphan, ppid: SHELL }])).toEqual([]);
  });

  test("a crashed caller's whole chain goes, but not a shell that has other jobs", () => {
    const chain = [
      proc(100, 'npm test'),
      proc(101, ['sh', '-c', 'x'], { ppid: 100 }),
      runner(102, { ppid: 101 }),
      file(103, { ppid: 102, io: HELD }),
    ];
    expect(killedIn([...chain, proc(104, 'rsync a b', { ppid: 101 })])).toEqual([102, 103]);
    expect(killedIn(chain)).toEqual([100, 101, 102, 103]);
  });

  test.for([
    ['a file', FILE],
    ['a terminal', TERMINAL],
    ['a reader', HELD],
    ['a pipe with a reader', { type: 'pipe', connected: true, holders: [SHELL] }],
    ['a pipe whose other end is unknown', { type: 'pipe' }],
    ['/dev/null', NULL],
  ])('a whole run whose output goes to %s is kept', ([, io]) => {
    expect(killedIn([runner(100, { io }), file(101, { ppid: 100, io: HELD })])).toEqual([]);
  });

  test("a live run shelters a younger helper in its project, but no other run's worker", () => {
    const live = runner(100, { ppid: SHELL });
    expect(killedIn([live, helper(101), file(102)])).toEqual([102]);
    expect(killedIn([live, helper(90)])).toEqual([90]);
    expect(killedIn([live, helper(101, { details: { cwd: '/application' } })])).toEqual([101]);
    expect(killedIn([live, helper(101, { details: { cwd: '/tmp/x' }, env: { ...IN_TEST, PWD: '/app' } })])).toEqual([]);
  });

  test('a live run shelters what is in its repository, and what its pretest started', () => {
    const live = runner(100, { ppid: SHELL, details: { cwd: '/repo/web' } });
    const table = [live, helper(101, { details: { cwd: '/repo/api' } })];
    expect([
      killedIn(table),
      killedIn(table, { projects: new Map([['/repo/web', { root: '/repo', keep: [] }]]) }),
    ]).toEqual([[101], []]);
    const vite = proc(101, 'node /a/node_modules/.bin/vite', { pgid: 101 });
    expect(killedIn([proc(100, 'npm test', { ppid: SHELL }), vite, runner(102, { ppid: 100 })])).toEqual([]);
  });

  test.for([
    'turbo run test',
    'make test',
    'node /a/node_modules/.bin/concurrently a b',
    'node /a/node_modules/.bin/nodemon',
  ])('an orphaned `%s` is no owner', (line) => {
    const table = (ppid) => [proc(100, line, { ppid }), runner(101, { ppid: 100 })];
    expect([killedIn(table(1)), killedIn(table(SHELL))]).toEqual([[100, 101], []]);
  });

  test("a project's keep list spares its own processes, and a file that cannot be read all of them", () => {
    const table = [helper(100), helper(101, { details: { cwd: '/other' } })];
    for (const project of [{ keep: ['server'] }, { keep: [], isCutShort: true }]) {
      expect(killedIn(table, { projects: new Map([['/app', project]]) })).toEqual([101]);
    }
  });

  test('a live run shelters a helper of its own group, wherever that works', () => {
    const elsewhere = { pgid: 100, details: { cwd: '/tmp/x' } };
    expect(killedIn([runner(100, { ppid: SHELL, pgid: 100 }), helper(101, elsewhere)])).toEqual([]);
  });

  test('a worker that has closed its own channel is killed beside a live run', () => {
    const worker = proc(101, 'node /a/node_modules/vitest/dist/workers/forks.js', {
      io: TERMINAL,
      net: { channel: { type: 'gone' } },
    });
    expect(killedIn([runner(100, { ppid: SHELL }), worker])).toEqual([101]);
  });

  test('a package script that is a shell file is part of the chain, and any other script is an owner', () => {
    const under = (env) => [
      proc(100, 'npm test'),
      proc(101, 'bash test.sh', { ppid: 100, env }),
      runner(102, { ppid: 101 }),
    ];
    expect([killedIn(under({ npm_lifecycle_event: 'test' })), killedIn(under({}))]).toEqual([[100, 101, 102], []]);
  });

  test('a marker alone makes an unknown program only a suspect', () => {
    expect(verdictsOf([proc(100, 'sleep 100', { env: IN_TEST })])).toMatchObject([
      { action: 'suspect', rule: 'marker' },
    ]);
  });

  test('a marker that came through a tmux server inherited nothing', () => {
    const env = { ...IN_TEST, TMUX: '/tmp/s,100,0' };
    expect(killedIn([proc(100, 'tmux new -d node --test', { env: IN_TEST }), helper(101, { env })])).toEqual([]);
    expect(killedIn([proc(100, 'tmux new'), helper(101, { env })])).toEqual([101]);
    expect(killedIn([helper(101, { env })])).toEqual([]);
  });

  test.for([
    ['a supervisor that it names', 'PM2 v7: God Daemon', { env: { ...IN_TEST, pm_id: '0' } }],
    ['the leader of its session', 'node kept.js', { sid: 100 }],
  ])('nor does one that came through %s', ([, line, more]) => {
    const killed = (env) => killedIn([proc(100, line, { env }), helper(101, more)], { settings: { keep: ['kept'] } });
    expect([killed(IN_TEST), killed({})]).toEqual([[], [101]]);
  });

  test('TEST_MATCH decides which Node processes are tests, but never claims an MCP server', () => {
    const table = [proc(100, 'node checks/a.js'), file(101), proc(102, 'node checks/mcp-server.js', { io: HELD })];
    expect(killedIn(table, { settings: { testMatch: /checks\// } })).toEqual([100]);
  });

  test('--within leaves what is outside, even within a tree', () => {
    const table = [
      file(100),
      proc(101, 'sleep 9', { ppid: 100, details: { cwd: '/apple' } }),
      file(102, { details: { cwd: '/other' } }),
    ];
    expect(killedIn(table, { within: '/app' })).toEqual([100]);
  });
});

describe('adopters', () => {
  const systemd = proc(10, '/usr/lib/systemd/systemd --user');
  const launchd = proc(1, '/sbin/launchd', { ppid: 0 });
  test.for([
    ['systemd --user', [systemd, file(100, { ppid: 10 })], {}, true],
    ["a terminal's service", [systemd, file(100, { ppid: 10, details: { servicePids: [SHELL, 100] } })], {}, true],
    [
      "a unit's main process",
      [systemd, file(100, { ppid: 10, env: { ...IN_TEST, SYSTEMD_EXEC_PID: '100' } })],
      {},
      false,
    ],
    ['a forking service', [systemd, file(100, { ppid: 10, details: { servicePids: [100] } })], {}, false],
    ['an unreadable unit', [systemd, file(100, { ppid: 10, details: { servicePids: undefined } })], {}, false],
    ['launchd', [launchd, file(100)], { launchdJobs: { pids: [7], isComplete: true } }, true],
    ['launchd over SSH', [launchd, file(100, { pgid: 100 })], { launchdJobs: { pids: [7], isComplete: false } }, false],
    [
      'what leads no group, and so is no job, over SSH',
      [launchd, file(100)],
      { launchdJobs: { pids: [], isComplete: false } },
      true,
    ],
    ['a launchd job', [launchd, file(100)], { launchdJobs: { pids: [100], isComplete: true } }, false],
    ['launchd without launchctl', [launchd, file(100)], {}, false],
    ["WSL's relay", [proc(10, '/init', { name: 'Relay(11)' }), file(100, { ppid: 10 })], {}, true],
    ["the relay's own child", [proc(10, '/init', { name: 'Relay(100)' }), file(100, { ppid: 10 })], {}, false],
    ['tini', [proc(10, 'tini -s'), proc(11, 'app', { ppid: 10 }), file(100, { ppid: 10 })], {}, true],
    ["tini's first child", [proc(10, 'tini -s'), file(100, { ppid: 10 })], {}, false],
    ["a container's worker", [proc(1, 'node app.js', { ppid: 0, sid: 1 }), file(100, { sid: 1 })], {}, false],
  ])('%s', ([, table, options, isOrphan]) => {
    expect(killedIn(table, options)).toEqual(isOrphan ? [100] : []);
  });
});

describe('what is protected', () => {
  test.for([
    ['of another user', file(100, { details: { uid: 1001 } })],
    ['in a container', file(100, { details: { inOurNamespace: false } })],
    ['with the keep variable', file(100, { env: { ...IN_TEST, TEST_ORPHAN_GUARD_KEEP: '1' } })],
    ['on the keep list', proc(100, 'node /app/My-Server.js', { env: IN_TEST })],
    ['that is a zombie', file(100, { state: 'zombie' })],
    ['of LM Studio', proc(100, '/home/a/.lmstudio/.internal/utils/node /home/a/.lmstudio/x.js', { env: IN_TEST })],
    ['of an editor', proc(100, 'node /a/node_modules/typescript/lib/tsserver.js', { env: IN_TEST })],
    ['of an agent', proc(100, 'node /a/node_modules/@anthropic-ai/claude-code/cli.js', { env: IN_TEST })],
    ['whose user is unreadable', file(100, { details: { uid: undefined } })],
  ])('a process %s', ([, process]) => {
    expect(killedIn([process], { settings: { keep: ['my-server'] } })).toEqual([]);
  });

  test('a process whose environment is unreadable is reported instead', () => {
    const verdicts = verdictsOf([proc(100, 'bun test', { inherited: {} })]);
    expect(verdicts).toMatchObject([
      { action: 'suspect', reasons: expect.arrayContaining([expect.stringContaining('could not be read')]) },
    ]);
  });

  test('our own ancestors', () => {
    expect(killedIn([file(100), proc(SELF, 'node test-orphan-guard', { ppid: 100 })])).toEqual([]);
  });

  test.for(['watchman --foreground', 'firefox report.html', 'postgres -D data', 'node_repl', 'bash -i'])(
    '%s in a killed tree, with its children',
    (line) => {
      expect(
        killedIn([
          file(100),
          proc(101, line, { ppid: 100 }),
          proc(102, 'cat', { ppid: 101 }),
          proc(103, 'cat', { ppid: 100 }),
        ]),
      ).toEqual([100, 103]);
    },
  );
});
