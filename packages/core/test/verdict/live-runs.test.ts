import { describe, expect, test } from 'vitest';
import { FILE, file, HELD, IN_TEST, killedIn, proc, run, runId, runner, SELF, SHELL, verdictsOf } from './world';

describe('guarded runs', () => {
  const guard = proc(80, 'node /bin/test-orphan-guard run', { ppid: SHELL });
  const leak = proc(100, 'sleep 9', { lockLimit: runId(80) });

  test("a dead guard's mark is proof only while its run is registered", () => {
    expect(killedIn([leak], { runs: [run(80, false)] })).toEqual([100]);
    expect(killedIn([leak])).toEqual([]);
  });

  test('a mark that came through a spared program is no proof', () => {
    const table = [proc(90, 'tmux new', { lockLimit: runId(80) }), { ...leak, ppid: 90 }];
    expect(killedIn(table, { runs: [run(80, false)] })).toEqual([]);
  });

  test("macOS's mark is proof only with a second fact, and for what was born while its guard lived", () => {
    const actions = (isProven, silentSeconds = 5) => {
      const markMatch = { runIds: [runId(80)], isProven };
      const hidden = proc(100, 'sleep 9', { markMatch, inherited: { withheld: true, variables: {} } });
      return verdictsOf([hidden], { runs: [run(80, false, { silentSeconds })] }).map(({ action }) => action);
    };
    expect([actions(true), actions(false), actions(true, 3600)]).toEqual([['kill'], ['suspect'], ['suspect']]);
  });

  test("a live run's orphans are left to its guard, even if it could not register", () => {
    const member = file(100, { lockLimit: runId(80) });
    expect(killedIn([guard, member], { runs: [run(80, true)] })).toEqual([]);
    expect(killedIn([guard, member])).toEqual([]);
    expect(killedIn([member])).toEqual([100]);
  });
});

describe('runaways', () => {
  const hot = (more) => [
    runner(90, { ppid: SHELL }),
    file(100, { ppid: 90, io: HELD, ageSeconds: 200, cpuPercent: 99, ...more }),
  ];

  test('a hot old file is killed, without its runner, under an editor too', () => {
    expect(killedIn(hot())).toEqual([100]);
    expect(killedIn([proc(SHELL, '/usr/share/code/code'), ...hot()])).toEqual([100]);
  });

  test.for([
    ['young', { ageSeconds: 179 }],
    ['idle now', { cpuPercent: 20 }],
    ['not measured', { cpuPercent: undefined }],
    ['under --inspect-brk', { argv: ['/usr/bin/node', '--inspect-brk', 'a.test.js'] }],
    ['under a debugger by NODE_OPTIONS', { env: { ...IN_TEST, NODE_OPTIONS: '--inspect=0' } }],
    ['listening for a debugger', { net: { ports: [9229] } }],
    ['traced', { details: { traced: true } }],
    ['a pooled worker', { argv: ['node', '/a/node_modules/jest-worker/build/processChild.js'] }],
  ])('not one that is %s', ([, more]) => {
    expect(killedIn(hot(more))).toEqual([]);
  });

  test('in a guarded run, never while that has a caller, a log or a time limit', () => {
    const [above, below] = hot();
    const table = (ppid, io) => [
      proc(80, 'node /bin/test-orphan-guard run', { ppid, io }),
      { ...above, ppid: 80 },
      below,
    ];
    expect(killedIn(table(SHELL), { runs: [run(80, true)] })).toEqual([]);
    expect(killedIn(table(1, FILE), { runs: [run(80, true)] })).toEqual([]);
    expect(killedIn(table(1), { runs: [run(80, true)] })).toEqual([80, 90, 100]);
    const inLibrary = [proc(80, 'node script.js'), ...table(1).slice(1)];
    expect(killedIn(inLibrary, { runs: [run(80, true)] })).toEqual([100]);
    expect(killedIn(inLibrary, { runs: [run(80, true, { hasTimeout: true })] })).toEqual([]);
  });

  test('with nobody to ask, one whose owner lives is only a suspect', () => {
    expect(verdictsOf(hot(), { unattended: true })).toContainEqual(
      expect.objectContaining({ action: 'suspect', rule: 'runaway' }),
    );
    expect(killedIn(hot(), { unattended: true })).toEqual([]);
  });

  test.for([
    ['its own', '40', [], [100]],
    ["another agent's", '41', [], []],
    ['its background task', '40', [{ command: 'node  "--test"' }], []],
    ['a background task that it does not name', '40', [{ id: 'b1' }], []],
    ['its own, beside another background task', '40', [{ command: 'npm run dev' }], [100]],
  ])('the stop hook and %s', ([, CLAUDE_PID, backgroundTasks, killed]) => {
    const hook = proc(SELF, 'node /bin/test-orphan-guard hook stop', { ppid: SHELL, env: { CLAUDE_PID: '40' } });
    const table = [hook, ...hot({ env: { ...IN_TEST, CLAUDE_PID } })];
    expect(killedIn(table, { unattended: true, stoppingAgent: { backgroundTasks } })).toEqual(killed);
  });
});

describe('a dead agent', () => {
  const facts = { env: { CLAUDE_PID: '40' }, io: { type: 'file', path: '/tmp/claude-0/app/session/tasks/b1.output' } };
  const actionOf = (table, options) => verdictsOf(table, options).map(({ action }) => action);

  test("output in the agent's own file is cut off once no process of that agent runs", () => {
    const claude = (pid) => proc(pid, 'claude', { ppid: SHELL });
    expect([[claude(40)], [claude(41)], []].map((agents) => actionOf([...agents, runner(100, facts)]))).toEqual([
      ['suspect'],
      ['suspect'],
      ['kill'],
    ]);
    expect(actionOf([runner(100, { ...facts, io: { type: 'file', path: '/app/log' } })])).toEqual(['suspect']);
  });

  test('its guarded run is listed, and then ended', () => {
    const table = [proc(80, 'node /bin/test-orphan-guard run', facts), runner(100, { ...facts, ppid: 80 })];
    const options = { runs: [run(80, true)] };
    expect([actionOf([proc(41, 'claude', { ppid: SHELL }), ...table], options), killedIn(table, options)]).toEqual([
      ['suspect'],
      [80, 100],
    ]);
  });

  test('in a sandbox, an agent that cannot be seen is not dead', () => {
    const self = proc(SELF, 'node /bin/test-orphan-guard reap', { ppid: SHELL, ...facts });
    expect(killedIn([self, runner(100, facts)], { hasOwnTable: true })).toEqual([]);
  });
});

describe('memory', () => {
  const short = { memory: { totalBytes: 10e9, availableBytes: 2e9 } };
  const suite = (ppid = SHELL) => [
    runner(90, { ppid }),
    file(100, { ppid: 90, rssBytes: 1.1e9 }),
    file(101, { ppid: 90 }),
  ];

  test('a large test goes with its run, only while memory is short and only for the daemon', () => {
    expect(killedIn(suite(), short)).toEqual([90, 100, 101]);
    expect(killedIn(suite(), { memory: { totalBytes: 10e9, availableBytes: 3e9 } })).toEqual([]);
    expect(killedIn(suite())).toEqual([]);
  });

  test('in a guarded run, only if that has no limit of its own', () => {
    const table = [proc(80, 'node /bin/test-orphan-guard run', { ppid: SHELL }), ...suite(80)];
    expect(killedIn(table, { ...short, runs: [run(80, true)] })).toEqual([90, 100, 101]);
    expect(killedIn(table, { ...short, runs: [run(80, true, { hasMemoryLimit: true })] })).toEqual([]);
  });

  test('as the last resort the largest run goes, even one within its own limit, and only that one', () => {
    const table = [
      proc(80, 'node /bin/test-orphan-guard run', { ppid: SHELL }),
      ...[runner(90, { ppid: 80 }), file(100, { ppid: 90, rssBytes: 5e8 }), file(101, { ppid: 90, rssBytes: 5e8 })],
      ...[runner(110, { ppid: SHELL }), file(111, { ppid: 110, rssBytes: 8e8 })],
      proc(120, 'node app.js', { ppid: SHELL, rssBytes: 5e9 }),
    ];
    const at = (memory) =>
      killedIn(table, { memory: { totalBytes: 10e9, ...memory }, runs: [run(80, true, { hasMemoryLimit: true })] });
    expect([at({ availableBytes: 6e8 }), at({ availableBytes: 4e8 })]).toEqual([[], [90, 100, 101]]);
    expect([
      at({ availableBytes: 3e9, pressure: 'warning' }),
      at({ availableBytes: 3e9, pressure: 'critical' }),
    ]).toEqual([[], [90, 100, 101]]);
  });

  test("macOS's pressure counts as a shortage, and a compressed test by its footprint", () => {
    const table = [runner(90, { ppid: SHELL }), file(100, { ppid: 90, realBytes: 2e9 })];
    expect(killedIn(table, { memory: { totalBytes: 10e9, availableBytes: 4e9, pressure: 'warning' } })).toEqual([
      90, 100,
    ]);
  });

  test("never what is no test, such as a bundler's jest-worker", () => {
    const worker = proc(101, 'node /a/node_modules/jest-worker/build/processChild.js', {
      ppid: 100,
      rssBytes: 5e9,
      env: { JEST_WORKER_ID: '1' },
    });
    expect(
      killedIn([proc(100, 'node /a/node_modules/.bin/next build', { ppid: SHELL, rssBytes: 5e9 }), worker], short),
    ).toEqual([]);
  });
});
