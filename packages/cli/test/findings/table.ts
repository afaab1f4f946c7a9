// One run for each message of the guard. `words.test.ts` keeps a snapshot of each.

const M = 2 ** 20;
const at = (file, line, name = '') => ({ file: `/shop/${file}`, line, name });
const inPackage = (name) => ({ file: `/shop/node_modules/${name}/index.js`, name: '', package: name });
const names = { testFile: '/shop/test/cart.test.js', testName: 'adds an item' };
const traced = { pid: 41, runner: 'jest', ...names };

const timer = { kind: 'timer', text: 'a timer, every 1.5s', count: 1, source: at('src/cache.js', 3) };
const openedBy = [{ ...names, line: 4, count: 1 }];
const child = {
  ...{ kind: 'child', text: 'a child process (pid 77): esbuild', count: 1, pid: 77, openedBy },
  ...{ packages: ['esbuild', 'style-kit', 'listr2'], package: 'listr2' },
};
const connections = {
  ...{ kind: 'connection', text: 'a connection to :6379', count: 5, source: at('src/queue.js', 2) },
  ...{ packages: ['ioredis', 'bull'], package: 'bull' },
  openedBy: [
    { ...names, line: 6, count: 4 },
    { testFile: names.testFile, hook: 'beforeAll', line: 2, count: 1 },
  ],
};
const client = {
  kind: 'connection',
  text: 'the request GET /feed to its server on :4000',
  count: 1,
  holdsClosingServer: true,
};

const server = { pid: 98, parentPid: 1, command: 'node /shop/server.cjs', memoryBytes: 9 * M, ports: [4102] };
const leak = { kind: 'leak', ...server, known: false, forced: false, ended: true, testFile: names.testFile };

const unread = { state: 'idle', connectedTo: [], stack: [], awaits: [], holders: [], inspected: false };
const worker = { pid: 41, parentPid: 40, command: 'node worker.js', memoryBytes: 60 * M, ports: [] };
const stuck = { kind: 'stuck', ...worker, ...unread, listeners: [], children: [], testFile: names.testFile };
const listening = { ...stuck, listeners: [{ port: 9100 }], connectedTo: [5432], children: [server] };
const spinning = { ...stuck, state: 'spinning' };
const read = { inspected: true, usedDebugger: true };
const inLoop = { ...spinning, ...names, ...read, stack: [at('src/pad.js', 2, 'pad'), at('test/cart.test.js', 5)] };

const timeout = {
  kind: 'timeout',
  ...traced,
  holders: [],
  awaits: [at('src/queue.js', 3, 'take'), at('test/cart.test.js', 4)],
};
const late = { kind: 'late-work', ...traced, holders: [{ ...timer, openedBy }] };
const crash = { kind: 'crash', ...worker, ports: undefined, memoryBytes: 300 * M, testFile: names.testFile };
const held = [
  { ...at('src/ledger.js', 2, 'book'), bytes: 90 * M },
  { ...inPackage('lru-cache'), bytes: 30 * M },
];
const slowLeak = {
  ...{ keptFiles: 47, keptBy: { replaced: 'http.get', by: 'nock' } },
  heapGrowth: { files: 47, fromBytes: 63 * M, toBytes: 247 * M },
};
const large = { ...worker, ...unread, ...read, ...names, memoryBytes: 191 * M, held, stack: [at('src/rows.js', 2)] };

const given = (value) => ({ by: 'caller', value });
const TRACED = { trace: true, origins: { trace: given(true) } };
const TIME_LIMIT = { timeout: 3000, origins: { timeout: given('3s') } };
const AGENTS = { idleTimeout: 600_000, origins: { idleTimeout: { by: 'default', place: 'idle_timeout' } } };
const failed = (...findings) => ({ code: 1, findings });
const ended = (endedBy, ...findings) => ({ code: null, endedBy, findings });
const spared = (reason, more) => ({ spared: [{ pid: 98, command: 'node /shop/db.js', reason, ...more }] });

/** By name, the run's outcome and what its plan has besides the defaults. */
export const OUTCOMES = {
  leak: [{ findings: [leak] }],
  'leak-traced': [
    { findings: [{ ...leak, ...names, source: at('test/cart.test.js', 5) }], failedForLeaks: true },
    TRACED,
  ],
  'leak-tree': [
    {
      findings: [
        { ...leak, known: true, forced: true },
        { ...leak, pid: 99, parentPid: 98, known: true },
      ],
    },
  ],
  'leak-unended': [{ findings: [{ ...leak, ended: false }] }],
  'leaks-unseen': [{ leaksUnseen: 'ps failed', failedForLeaks: true }],
  'left-in-use': [
    { ...spared('in-use', { clients: [{ pid: 120, command: 'node b.test.js' }] }), failedForLeaks: true },
  ],
  'left-for-its-name': [spared('shared')],
  'left-by-set-up': [spared('set-up')],
  'left-undecided': [{ ...spared('undecided'), failedForLeaks: true }],
  'left-for-a-broken-config': [spared('unreadable-file')],
  'left-in-doubt': [{ possibleLeaks: [{ pid: 98, command: 'redis-server' }] }],
  'ended-by-the-daemon': [
    { code: 1, interventions: [{ by: 'daemon', rule: 'runaway', reason: 'it spun', ...worker }] },
  ],
  timeout: [failed(timeout, { ...timeout, testName: 'removes an item' }), TRACED],
  'timeout-with-causes': [
    failed({ ...timeout, hook: 'afterEach', fakeTimers: 1, refusedPort: 5432, holders: [client, timer] }),
    TRACED,
  ],
  'timeout-with-no-line': [failed({ ...timeout, awaits: [] }), TRACED],
  'timeout-blocked': [
    failed({ ...timeout, awaits: [], busy: { ms: 1500, ofMs: 1500, blockedAt: [at('src/build.js', 2)] } }),
    TRACED,
  ],
  'timeout-busy': [failed({ ...timeout, busy: { ms: 3000, ofMs: 5000, blockedAt: [] } }), TRACED],
  'timeout-in-a-passing-run': [{ findings: [timeout] }, TRACED],
  'timeout-hint': [{ code: 1, clues: { longestIdleMs: 4800 } }, { command: ['sh', '-c', 'jest -t "a b"'] }],
  'killed-hint': [{ code: 139, clues: { longestIdleMs: 0 } }],
  'late-work-threw': [failed({ ...late, effect: 'threw', hook: 'afterEach' }), TRACED],
  'late-work-after-teardown': [failed({ ...late, effect: 'after-teardown' }), TRACED],
  'late-work-meanwhile': [failed({ ...late, effect: 'meanwhile', during: 'pays' }), TRACED],
  'forced-exit': [
    { findings: [{ kind: 'forced-exit', ...traced, testName: undefined, holders: [connections, child] }] },
    TRACED,
  ],
  'trace-gap': [{ traceGap: 'it did not reach node jest', failedForOpen: true }, TRACED],
  'crash-heap': [failed({ ...crash, cause: 'heap', held }), TRACED],
  'crash-heap-file-by-file': [
    failed({ ...crash, cause: 'heap', testFile: undefined, runner: 'jest', ...slowLeak }),
    TRACED,
  ],
  'crash-aborted': [failed({ ...crash, cause: 'aborted' })],
  'crash-aborted-traced': [failed({ ...crash, cause: 'aborted' }), TRACED],
  'crash-unseen': [failed({ ...crash, cause: 'unseen' })],
  'crash-by-the-kernel': [failed({ ...crash, cause: 'out-of-memory-killer' })],
  'crash-sigkill': [failed({ ...crash, cause: 'sigkill' })],
  'lost-worker': [failed({ kind: 'crash', cause: 'lost', ...traced, signal: 'SIGSEGV' }), TRACED],
  'lost-worker-exit': [failed({ kind: 'crash', cause: 'lost', ...traced, code: 3 }), TRACED],
  'time-limit-spinning': [ended('timeout', inLoop), TIME_LIMIT],
  'time-limit-kept-alive': [ended('timeout', { ...stuck, ...read, holders: [timer] }), TIME_LIMIT],
  'time-limit-unread': [ended('timeout', { ...listening, note: 'the machine is short of memory' }), TIME_LIMIT],
  'idle-limit-spin': [{ ...ended('idle-timeout', inLoop), clues: { hasSpun: true } }, AGENTS],
  'idle-limit-watch-mode': [{ ...ended('idle-timeout', stuck), clues: { waitedFor: 'keys' } }, { idleTimeout: 3000 }],
  'memory-limit': [
    { ...ended('memory', { kind: 'full-memory', ...large }), usage: { memoryBytes: 201 * M, largest: [large] } },
    { memory: 200 * M },
  ],
};

export const STALLS = {
  'notice-idle': { when: 'notice', stuck: [listening] },
  'notice-spinning': { when: 'notice', stuck: [spinning] },
  'notice-busy': { when: 'notice', stuck: [{ ...stuck, state: 'busy' }] },
  'notice-watch-mode': { when: 'watch', waitsFor: 'watch' },
  'line-of-a-spin': { when: 'line', stuck: [inLoop] },
  'ctrl-c-idle': { when: 'interrupt', stuck: [{ ...stuck, ...names, inspected: true, awaits: timeout.awaits }] },
  'ctrl-c-spinning': { when: 'interrupt', stuck: [spinning] },
  'cancelled-job': { when: 'cancel', stuck: [inLoop] },
};
