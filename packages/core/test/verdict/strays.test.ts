import { describe, expect, test } from 'vitest';
import { IN_TEST, NULL, proc, runner, SHELL, TERMINAL, verdictsOf } from './world';

const quiet = (line, more) => proc(100, line, { io: NULL, ...more });
const LISTENS = { net: { ports: [3000] } };
const shown = (table, options) => verdictsOf(table, options).filter(({ action }) => action !== 'keep');

describe('nothing is hidden', () => {
  test.for([
    ['listens', quiet('api', LISTENS), 'listens on :3000'],
    ['burns CPU', quiet('api', { cpuSeconds: 50 }), 'burns CPU'],
    [
      'has begun to burn CPU after a long life',
      quiet('api', { cpuSeconds: 50, ageSeconds: 9e4, isRunnable: true }),
      'burns CPU',
    ],
    ['has a broken stream', proc(100, 'api'), 'read from or wrote to has gone'],
    ["has a test's marker", quiet('api', { env: IN_TEST }), 'NODE_TEST_CONTEXT'],
    ['has the pid of an agent that has gone', quiet('api', { env: { CLAUDE_PID: '40' } }), 'left by Claude Code'],
    [
      'has the marker of an agent that no longer runs',
      quiet('api', { env: { GEMINI_CLI: '1' } }),
      'left by Gemini CLI',
    ],
    ['is a database that a test left', quiet('postgres -D /tmp/a', { env: IN_TEST }), 'a database'],
    ["is a test's stand-in for an agent", quiet('node /a/bin/claude', { env: IN_TEST }), 'a coding agent'],
    ["is a test's tmux on a socket of its own", quiet('tmux -L test new', { env: IN_TEST }), 'multiplexer'],
  ])('an orphan that %s is a suspect, but not while it has an owner', ([, orphan, reason]) => {
    expect(shown([orphan])).toMatchObject([
      { action: 'suspect', subject: orphan, reasons: expect.arrayContaining([expect.stringContaining(reason)]) },
    ]);
    expect(shown([{ ...orphan, ppid: SHELL }])).toEqual([]);
  });

  test.for([
    ['an idle orphan', [quiet('api')]],
    ['a desktop app', [quiet('slack', LISTENS)]],
    ['a shared daemon', [quiet('watchman', { env: IN_TEST, ...LISTENS })]],
    ['a kept program', [quiet('api', { env: { TEST_ORPHAN_GUARD_KEEP: '1' }, ...LISTENS })]],
    ["another user's", [quiet('api', { details: { uid: 0 }, ...LISTENS })]],
    [
      'a service',
      [proc(10, 'systemd --user'), quiet('api', { ppid: 10, details: { servicePids: [100] }, ...LISTENS })],
    ],
    [
      'the job of an agent that runs',
      [proc(40, 'claude', { ppid: SHELL }), quiet('api', { env: { CLAUDE_PID: '40' } })],
    ],
    ['what runs in an unknown terminal', [quiet('foot'), runner(101, { ppid: 100, hasTerminal: true, io: TERMINAL })]],
  ])('%s is none', ([, table]) => {
    expect(shown(table)).toEqual([]);
  });

  test('under an orphan of no known kind, the whole tree is one suspect', () => {
    const table = [quiet('some-tool'), runner(101, { ppid: 100 })];
    expect(shown(table)).toMatchObject([{ action: 'suspect', subject: table[1], processes: table }]);
  });

  test('a tree is shown by the process that listens, not by its launcher', () => {
    const table = [quiet('npm run dev'), proc(101, 'node api.js', { ppid: 100, io: NULL, ...LISTENS })];
    expect(shown(table)).toMatchObject([{ subject: table[1], processes: table }]);
  });

  test('an owner is named by its program', () => {
    const table = [proc(90, '/bin/node /a/host.js', { ppid: SHELL, name: 'MainThread' }), runner(100, { ppid: 90 })];
    expect(verdictsOf(table)[0].reasons).toEqual(['what started it still runs (node host.js, pid 90)']);
  });
});
