// Made-up process tables, for judging without a real process.

import { ProcessTree } from '../../src/platform/tree';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';
import { Context } from '../../src/verdict/context';
import { judge } from '../../src/verdict/judge';
import { factsWanted } from '../../src/verdict/wanted';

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
    hasTitle: argv.length === 1,
    state: 'running',
    hasTerminal: false,
    ageSeconds: 60,
    cpuSeconds: 3,
    rssBytes: 50e6,
    ignoredSignals: 0,
    inherited: { variables: env, lockLimit },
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

/** The facts as the two-step reading would have them: only what `factsWanted` asks for, until it asks for no more. */
export function readSparingly(processes, options) {
  const whole = contextOf(processes, options).tree;
  const table = whole.all.map(({ inherited, details, connections, ...entry }) => entry);
  for (let before = ''; before !== JSON.stringify(table); ) {
    before = JSON.stringify(table);
    const { everything, details, variables, connections } = factsWanted(contextOf(structuredClone(table), options));
    const fill = (wanted, facts) => {
      for (const { pid } of wanted)
        Object.assign(
          table.find((entry) => entry.pid === pid),
          facts(whole.get(pid)),
        );
    };
    fill(variables, ({ inherited }) => ({ inherited: { variables: inherited.variables } }));
    fill(details, (entry) => ({ inherited: entry.inherited, details: entry.details }));
    fill(connections, (entry) => ({ connections: entry.connections }));
    fill(everything, (entry) => entry);
  }
  return table;
}

export function contextOf(processes, { settings, within, unattended, stoppingAgent, ...snapshot } = {}) {
  const table = [...BASE.filter(({ pid }) => !processes.some((other) => other.pid === pid)), ...processes];
  const whole = { selfPid: SELF, uid: 1000, runs: [], mcpServers: [], projects: new Map(), ...snapshot };
  const tree = new ProcessTree(table.map(Object.freeze));
  return new Context({ ...whole, tree }, { ...DEFAULT_SETTINGS, ...settings }, { within, unattended, stoppingAgent });
}

export const verdictsOf = (processes, options) => judge(contextOf(processes, options));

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
