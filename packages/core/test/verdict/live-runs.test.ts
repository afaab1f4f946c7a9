import { describe, expect, test } from 'vitest';
import { file, HELD, IN_TEST, killedIn, proc, run, runId, runner, SHELL } from './world';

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

  test("in a guarded run, only once the guard's caller is gone", () => {
    const [above, below] = hot();
    const withCaller = (ppid) => [proc(80, 'node /bin/test-orphan-guard run', { ppid }), { ...above, ppid: 80 }, below];
    expect(killedIn(withCaller(SHELL), { runs: [run(80, true)] })).toEqual([]);
    expect(killedIn(withCaller(1), { runs: [run(80, true)] })).toEqual([100]);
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
