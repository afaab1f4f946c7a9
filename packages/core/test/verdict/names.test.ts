// A name or a variable is evidence only for what it really shows.

import { expect, test } from 'vitest';
import { purposeOf, purposeOfAll } from '../../src/catalog/script-purpose';
import { sparedAs } from '../../src/verdict/spared';
import { contextOf, FILE, helper, killedIn, NULL, proc, verdictsOf } from './world';

test.for([
  ['/usr/lib/firefox/firefox-bin', 'a browser'],
  ['/bin/sh /usr/bin/firefox', 'a browser'],
  ['node /usr/lib/node_modules/eslint_d/lib/daemon.js', 'a shared daemon'],
  ['node /home/a/.vscode-server/bin/1/out/server-main.js', 'an editor'],
  ['node firefox-helper.js', undefined],
  ['node pasta.js', undefined],
  ['node /app/bin/slack', undefined],
  ['node /app/bin/rider', undefined],
  ['node bin/open', undefined],
  ['bun bin/watchman', undefined],
  ['sh test/firefox-setup.sh', undefined],
  ['sh bin/screen', undefined],
  ['python3 pasta.py', undefined],
])('%s is spared as: %s', ([line, label]) => {
  const process = proc(100, line);
  expect(sparedAs(contextOf([process]).tree, process, [])).toBe(label);
});

test.for(['node bin/convert', 'node firefox-helper.js --headless'])('%s is of no known kind', (line) => {
  const process = proc(100, line);
  expect(contextOf([process]).identity(process)).toBeUndefined();
});

test.for([
  [{ NODE_TEST_CONTEXT: 'child-v8' }, FILE, true],
  [{ VITEST: 'true', VITEST_WORKER_ID: '1' }, FILE, true],
  [{ PYTEST_VERSION: '8.3.0', PYTEST_CURRENT_TEST: 'a.py::test_a (call)' }, FILE, true],
  [{ VITEST: 'true' }, NULL, true],
  [{ VITEST: 'true' }, FILE, false],
  [{ PYTEST_VERSION: '8.3.0' }, FILE, false],
  [{ VITEST: 'false' }, NULL, false],
  [{ JEST_WORKER_ID: 'none' }, NULL, false],
])('an orphan with %j that writes to %j is killed: %s', ([env, io, isKilled]) => {
  expect(killedIn([helper(100, { env, io })])).toEqual(isKilled ? [100] : []);
});

test("our shell function's subshell hides no orphan, and is not ended with it", () => {
  const table = [
    proc(100, 'zsh', { io: NULL }),
    proc(101, 'node server.js', { ppid: 100, io: NULL, net: { ports: [3000] } }),
    proc(102, ['/bin/sh', '-c', 'read', 'test-orphan-guard-relay', '101'], { ppid: 100, io: NULL }),
  ];
  const shown = (processes) => verdictsOf(processes).filter(({ action }) => action === 'suspect');
  expect(shown(table).map(({ processes }) => processes.map(({ pid }) => pid))).toEqual([[101]]);
  expect(shown(table.slice(0, 2))).toEqual([]);
});

test.for([
  [['test'], 'up.js', 'test'],
  [['test:integration'], 'make', 'test'],
  [['test-unit'], 'run.sh', 'test'],
  [['test:redis'], 'test/redis.js', 'test'],
  [['test', 'test:db:up'], 'up.js', 'test'],
  [['ci', 'test:e2e'], 'run.sh', 'test'],
  [['test:db:up'], 'scripts/setup-test.js', 'set-up'],
  [['test:e2e:serve'], 'test/server.js', 'set-up'],
  [['test:startDb'], 'db.sh', 'set-up'],
  [['test:redis', 'test:redis:up'], 'up.js', 'set-up'],
  [['test:redis'], 'redis.js', 'undecided'],
  [['test:redis'], 'test/start-redis.sh', 'undecided'],
  [['test:e2e:server'], 'server.js', 'undecided'],
  [['test:update'], 'update.js', 'undecided'],
])('the scripts %j, which run %s, are: %s', ([scripts, file, purpose]) => {
  expect(purposeOf(scripts, file)).toBe(purpose);
});

test('a test among set-up scripts makes the whole a test', () => {
  expect(purposeOfAll(['set-up', 'test', 'undecided'])).toBe('test');
  expect(purposeOfAll(['set-up', 'undecided'])).toBe('undecided');
});
