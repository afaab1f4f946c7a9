import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  BROKEN,
  FILE,
  HELD,
  HOUR,
  IN_TEST,
  killedIn,
  NULL,
  proc,
  readSparingly,
  run,
  runId,
  SELF,
  SHELL,
  TERMINAL,
  verdictsOf,
} from './world';

const PROTECTED = [
  'tmux new',
  'watchman',
  'firefox a.html',
  'postgres',
  'sshd: a',
  'claude',
  'node_repl',
  '/usr/share/code/code',
  'node kept.js',
];
const ORDINARY = [
  '/usr/bin/node a.test.js',
  'node --test',
  'node server.js',
  'npm test',
  'turbo run test',
  'sh -c x',
  'node /a/node_modules/jest-worker/build/processChild.js',
  'node /a/node_modules/.bin/vite',
  'node /a/node_modules/.bin/mcp-server-git',
  'chromium --headless',
  'tail -f log',
  'sleep 9',
  'titled',
  'bash job.sh',
];

const pick = (...values) => fc.constantFrom(...values);

const anyProcess = fc.record({
  line: fc.oneof({ weight: 5, arbitrary: pick(...ORDINARY) }, pick(...PROTECTED)),
  parent: fc.nat(),
  env: pick(
    {},
    {},
    IN_TEST,
    IN_TEST,
    { TEST_ORPHAN_GUARD_KEEP: '1' },
    { ...IN_TEST, TMUX: '/s,60,0' },
    { CLAUDE_PID: '7' },
  ),
  lockLimit: pick(undefined, undefined, undefined, runId(70), runId(80)),
  io: pick(BROKEN, BROKEN, NULL, HELD, FILE, TERMINAL),
  net: pick({}, {}, { ports: [80] }, { ports: [80], clients: [0] }),
  details: pick({}, {}, {}, { cwd: '/other' }, { uid: 0 }, { inOurNamespace: false }, { executable: '/bin/node' }),
  ageSeconds: pick(5, 200, 30 * HOUR),
  cpuPercent: pick(0, 99),
  rssBytes: pick(1e6, 5e9),
});

const anyTable = fc.array(anyProcess, { minLength: 1, maxLength: 8 }).map((specs) =>
  specs.map(({ line, parent, ...fields }, index) => {
    const parents = [1, 1, SHELL, 80, ...specs.slice(0, index).flatMap((_, earlier) => [100 + earlier, 100 + earlier])];
    // A shell's children would have its variables too, and these are drawn for each process by itself.
    const own = line === 'sh -c x' ? { env: {} } : {};
    return proc(100 + index, line, { ppid: parents[parent % parents.length], ...fields, ...own });
  }),
);

const anyOptions = fc.record({
  runs: pick([], [run(80, true)], [run(70, false), run(80, true)]),
  memory: pick(undefined, { totalBytes: 10e9, availableBytes: 1e9 }),
  settings: pick({ keep: ['kept'] }, { keep: ['kept'], threshold: 0.1, killOverdue: true }),
});

const GUARD = proc(80, 'node /bin/test-orphan-guard run', { ppid: SHELL });
const TMUX = proc(60, 'tmux new', { env: IN_TEST });
const killed = (table, options) => killedIn([GUARD, TMUX, ...table], options);
const MANY = { numRuns: 2000 };

test('nothing protected is ever killed', () => {
  let kills = 0;
  fc.assert(
    fc.property(anyTable, anyOptions, (table, options) => {
      const untouchable = table.filter(
        ({ argv, inherited, details }) =>
          PROTECTED.includes(argv.join(' ')) ||
          inherited.variables.TEST_ORPHAN_GUARD_KEEP ||
          details.uid === 0 ||
          !details.inOurNamespace,
      );
      const pids = killed(table, options);
      kills += pids.length;
      expect(
        pids.filter((pid) => [1, SHELL, SELF, 60, 80].includes(pid) || untouchable.some((other) => other.pid === pid)),
      ).toEqual([]);
    }),
    MANY,
  );
  expect(kills).toBeGreaterThan(500);
});

const FORGET = [
  (process) => ({ ...process, inherited: { lockLimit: process.inherited.lockLimit } }),
  (process) => ({ ...process, inherited: undefined }),
  (process) => ({ ...process, details: undefined }),
  (process) => ({ ...process, details: { ...process.details, cwd: undefined } }),
  (process) => ({ ...process, connections: undefined }),
  (process) => ({ ...process, cpuPercent: undefined }),
  (process) => ({
    ...process,
    connections: { ...process.connections, stdout: { type: 'unknown' }, stdin: { type: 'pipe' } },
  }),
];

test('a fact that could not be read never turns a keep into a kill', () => {
  fc.assert(
    fc.property(anyTable, anyOptions, fc.nat(), fc.nat(FORGET.length - 1), (table, options, victim, fact) => {
      const known = killed(table, options);
      const blinded = table.map((process, index) =>
        index === victim % table.length ? FORGET[fact](process) : process,
      );
      expect(killed(blinded, options).filter((pid) => !known.includes(pid))).toEqual([]);
    }),
    MANY,
  );
});

const SIGNS_OF_USE = [
  { ports: [80], clients: [0] },
  { ports: [80], clients: [SHELL] },
  ...['stdin', 'stdout', 'stderr'].map((name) => ({ [name]: { type: 'pipe', connected: true, holders: [SHELL] } })),
];

test('a sign of use never leaves the kill of an orphan standing', () => {
  const orphanKills = (table, options) =>
    verdictsOf([GUARD, TMUX, ...table], options)
      .filter(({ action, rule }) => action === 'kill' && !['dead-guard', 'runaway', 'memory'].includes(rule))
      .flatMap(({ processes }) => processes.map(({ pid }) => pid));
  let tried = 0;
  fc.assert(
    fc.property(anyTable, anyOptions, fc.nat(), pick(...SIGNS_OF_USE), (table, options, choice, sign) => {
      const doomed = orphanKills(table, options);
      if (doomed.length === 0) return;
      const pid = doomed[choice % doomed.length];
      const inUse = table.map((one) =>
        one.pid === pid ? { ...one, connections: { ...one.connections, ...sign } } : one,
      );
      expect(orphanKills(inUse, options)).not.toContain(pid);
      tried++;
    }),
    { numRuns: 4000 },
  );
  expect(tried).toBeGreaterThan(200);
});

test('reading only the facts that are wanted gives the verdicts of a full reading', () => {
  let [verdicts, unread] = [0, 0];
  const summary = (table, options) =>
    verdictsOf(table, options).map(({ action, rule, reasons, subject, processes }) => ({
      ...{ action, rule, reasons },
      pids: [subject, ...processes].map(({ pid }) => pid),
    }));
  fc.assert(
    // The daemon reads everything when memory is short.
    fc.property(anyTable, anyOptions, (processes, { memory, ...options }) => {
      const table = [GUARD, TMUX, ...processes];
      const partial = readSparingly(table, options);
      expect(summary(partial, options)).toEqual(summary(table, options));
      verdicts += summary(table, options).length;
      unread += partial.filter(({ pid, details }) => pid >= 100 && !details).length;
    }),
    MANY,
  );
  expect([verdicts > 2000, unread > 50]).toEqual([true, true]);
});

test('no process is in two verdicts', () => {
  fc.assert(
    fc.property(anyTable, anyOptions, (table, options) => {
      const pids = verdictsOf([GUARD, TMUX, ...table], options).flatMap(({ processes }) =>
        processes.map(({ pid }) => pid),
      );
      expect(pids).toEqual([...new Set(pids)]);
    }),
    MANY,
  );
});

test('the order of the table does not matter', () => {
  const withShuffle = anyTable.chain((table) =>
    fc.tuple(fc.constant(table), fc.shuffledSubarray(table, { minLength: table.length })),
  );
  fc.assert(
    fc.property(withShuffle, anyOptions, ([table, shuffled], options) => {
      expect(killed(shuffled, options)).toEqual(killed(table, options));
    }),
    MANY,
  );
});

test('a cycle of parents, as reused pids can give, ends no judgement', () => {
  expect(killedIn([proc(100, 'npm test', { ppid: 101 }), proc(101, 'node --test', { ppid: 100 })])).toEqual([]);
});
