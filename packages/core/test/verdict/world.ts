// Made-up process tables, for judging without a real process.

import { ProcessTree } from '../../src/platform/tree';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';
import { Scene } from '../../src/verdict/context';
import { judge } from '../../src/verdict/judge';

export const HOUR = 3600;
export const SELF = 9000;
export const SHELL = 50;

export const BROKEN = { type: 'socket', connected: false };
export const HELD = { type: 'socket', connected: true };
export const NULL = { type: 'null' };
export const FILE = { type: 'file' };
export const TERMINAL = { type: 'terminal' };

export const IN_TEST = { NODE_TEST_CONTEXT: 'child-v8' };

/** By default an orphan of ours in /app, fully readable, with its streams broken. A higher pid is younger. */
export function proc(pid, line, { env = {}, lockLimit, details, io = BROKEN, net, ...fields } = {}) {
  const argv = Array.isArray(line) ? line : line.split(' ');
  return {
    pid,
    start: pid,
    ppid: 1,
    pgid: 99,
    sid: 99,
    name: argv[0].split('/').pop(),
    argv,
    state: 'running',
    hasTerminal: false,
    ageSeconds: 60,
    cpuSeconds: 30,
    rssBytes: 50e6,
    ignoredSignals: 0,
    marks: { variables: env, lockLimit },
    details: { uid: 1000, inOurNamespace: true, traced: false, cwd: '/app', servicePids: [], ...details },
    connections: { stdin: io, stdout: io, stderr: io, ports: [], listensOnUnixSocket: false, clients: [], ...net },
    ...fields,
  };
}

export const BASE = [
  proc(1, '/sbin/init', { ppid: 0, sid: 1, details: { uid: 0 } }),
  proc(SHELL, '-zsh', { hasTerminal: true, io: TERMINAL }),
  proc(SELF, 'node /bin/test-orphan-guard reap', { ppid: SHELL }),
];

export function sceneOf(processes, { settings, ...snapshot } = {}) {
  const table = [...BASE.filter(({ pid }) => !processes.some((other) => other.pid === pid)), ...processes];
  const whole = { selfPid: SELF, uid: 1000, runs: [], mcpServers: [], ...snapshot };
  return new Scene({ ...whole, tree: new ProcessTree(table) }, { ...DEFAULT_SETTINGS, ...settings });
}

export const verdictsOf = (processes, options) => judge(sceneOf(processes, options));

export const killedIn = (processes, options) =>
  verdictsOf(processes, options)
    .flatMap(({ action, processes: tree }) => (action === 'kill' ? tree.map(({ pid }) => pid) : []))
    .sort((a, b) => a - b);

/** The id of a run whose guard has this pid. */
export const runId = (guardPid) => String(2 ** 52 + guardPid);

export const run = (guardPid, alive, more) => ({
  id: runId(guardPid),
  guard: { pid: guardPid, start: guardPid },
  alive,
  cwd: '/guarded',
  hasMemoryLimit: false,
  ...more,
});

export const file = (pid, more) => proc(pid, '/usr/bin/node /app/a.test.js', { env: IN_TEST, ...more });
export const runner = (pid, more) => proc(pid, 'node --test', more);
export const helper = (pid, more) => proc(pid, 'node server.js', { env: IN_TEST, pgid: pid, io: NULL, ...more });
