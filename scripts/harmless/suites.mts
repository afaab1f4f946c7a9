// Real suites with all that a look could disturb: coverage, mocks, fake timers, a worker thread and a cluster.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Suite {
  name: string;
  command: string[];
  env?: Record<string, string>;
  /** Defines `it`, `spin`, `sign`, `spy(object, name)`, `fakeTimers()`, `tick(ms)` and `restore()`. */
  head: string;
  /** Its test results and its uncovered code, with nothing that depends on time. */
  resultsIn(folder: string, output: string): string;
}

const LIBRARY = `exports.spin = function spin(ms) {
  const end = process.hrtime.bigint() + BigInt(ms) * 1000000n;
  while (process.hrtime.bigint() < end);
};
exports.sign = function sign(number) {
  if (number < 0) {
    return -1;
  }
  return 1;
};
exports.unused = function unused() {
  return 0;
};
`;

const CLUSTER = `const cluster = require('node:cluster');
if (cluster.isPrimary) cluster.fork();
else setTimeout(() => cluster.worker.disconnect(), 200);
`;

const CASES = `const assert = require('node:assert'), { once } = require('node:events'), fs = require('node:fs');
const { spawn } = require('node:child_process'), { Worker } = require('node:worker_threads');
const realTimeout = setTimeout, rest = (ms) => new Promise((done) => realTimeout(done, ms));
for (let round = 0; round < Number(process.env.ROUNDS); round++) {
  it('waits ' + round, async () => { await rest(400); assert.equal(sign(1), 1); });
  it('computes ' + round, () => { spin(500); assert.equal(sign(2), 1); });
  it('mocks ' + round, async () => {
    const spied = [[process, '_getActiveHandles'], [process, 'cwd'], [process, 'emitWarning'], [fs, 'statSync'], [Math, 'hypot']];
    const counts = spied.map(([object, name]) => spy(object, name));
    await rest(500);
    const calls = counts.map((count) => count());
    restore();
    assert.deepEqual([calls[0], calls[2], calls[4]], [0, 0, 0]);
  });
  it('fakes time ' + round, async () => {
    fakeTimers();
    let fired = 0;
    setTimeout(() => fired++, 5000);
    await rest(300);
    const before = fired;
    tick(5000);
    restore();
    assert.deepEqual([before, fired], [0, 1]);
  });
  it('has a thread ' + round, async () => {
    const worker = new Worker('for (const end = Date.now() + 300; Date.now() < end; );', { eval: true, execArgv: [] });
    assert.equal((await once(worker, 'exit'))[0], 0);
  });
  it('has a cluster ' + round, async () => {
    assert.equal((await once(spawn(process.execPath, ['cluster.cjs'], { stdio: 'ignore' }), 'exit'))[0], 0);
  });
}
it('fails', () => assert.equal(sign(3), 2));
`;

const withMocks = (api: string, load: string): string => `const { spin, sign } = ${load}('./src/lib.cjs');
const spy = (object, name) => {
  const { mock } = ${api}.spyOn(object, name);
  return () => mock.calls.length;
};
const fakeTimers = () => ${api}.useFakeTimers({ toFake: ['setTimeout'], doNotFake: ['nextTick', 'hrtime', 'setImmediate'] });
const tick = (ms) => ${api}.advanceTimersByTime(ms), restore = () => (${api}.restoreAllMocks(), ${api}.useRealTimers());`;

const WITH_NODES_MOCKS = `const { mock } = require('node:test'), { spin, sign } = require('./src/lib.cjs');
const spy = (object, name) => { const one = mock.method(object, name); return () => one.mock.callCount(); };
const fakeTimers = () => mock.timers.enable({ apis: ['setTimeout'] });
const tick = (ms) => mock.timers.tick(ms), restore = () => mock.reset();`;

const linesOf = (output: string, pattern: RegExp): string => String(output.match(pattern)?.sort());

function uncoveredByV8(folder: string): string {
  const scripts = (existsSync(folder) ? readdirSync(folder) : []).flatMap(
    (name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result,
  );
  const { functions } = scripts.find(({ url }) => url.endsWith('src/lib.cjs')) ?? {};
  if (!functions) return 'no coverage';
  const ranges: { count: number }[] = functions.flatMap(({ ranges }: { ranges: unknown }) => ranges);
  return JSON.stringify(ranges.filter(({ count }) => count === 0));
}

const bin = (name: string): string => `node_modules/.bin/${name}`;
const inTable = (_: string, output: string): string => linesOf(output, /lib\.cjs *\|.*|Tests:? +\d.*/g);
const VITEST = `${bin('vitest')} run --configLoader native --globals --testTimeout 60000 --coverage --coverage.reportOnFailure`;
const JEST = `${bin('jest')} --no-cache --no-watchman --testTimeout 60000 --coverage --coverageProvider v8`;

export const SUITES: Suite[] = [
  {
    name: 'node:test',
    command: 'node --test --experimental-test-coverage --test-reporter tap a.test.cjs'.split(' '),
    head: `const { it } = require('node:test');\n${WITH_NODES_MOCKS}`,
    resultsIn: (_, output) => linesOf(output, /lib\.cjs *\|.*|^(not )?ok .*/gm),
  },
  ...['forks', 'threads'].map((pool) => ({
    name: `vitest ${pool}`,
    command: `${VITEST} --coverage.reporter text --coverage.include src/* --pool ${pool}`.split(' '),
    head: withMocks('vi', 'await import'),
    resultsIn: inTable,
  })),
  { name: 'jest', command: JEST.split(' '), head: withMocks('jest', 'require'), resultsIn: inTable },
  {
    name: 'mocha',
    command: [bin('mocha'), '--timeout', '60000', '--reporter', 'tap', 'a.test.cjs'],
    env: { NODE_V8_COVERAGE: 'coverage' },
    head: WITH_NODES_MOCKS,
    resultsIn: (folder, output) => linesOf(output, /^(not )?ok .*/gm) + uncoveredByV8(join(folder, 'coverage')),
  },
];

export const filesOf = ({ head }: Suite): Record<string, string> => ({
  'package.json': JSON.stringify({
    jest: { transform: {}, testMatch: ['**/a.test.cjs'], coverageReporters: ['text'] },
  }),
  'vitest.config.mjs': 'export default { cacheDir: ".cache" }',
  'src/lib.cjs': LIBRARY,
  'cluster.cjs': CLUSTER,
  'a.test.cjs': `${head}\n${CASES}`,
});
