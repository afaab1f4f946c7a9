// What is made of a trace's notes.

import { expect, test } from 'vitest';
import { isOwn } from '../src/diagnosis/places';
import { linkIn } from '../src/diagnosis/source-maps';
import { chainFrom, outermostOf } from '../src/diagnosis/traced/await-chain';
import { lateWorkIn } from '../src/diagnosis/traced/late-work';
import { slowLeakIn } from '../src/diagnosis/traced/memory';
import { holdersIn } from '../src/diagnosis/traced/open-handles';

/** A frame on `line` of the function that begins on `functionLine`. */
const at = (file, line, functionLine, more) => ({
  file: `/app/${file}`,
  name: '',
  line,
  column: 5,
  functionLine,
  functionColumn: 1,
  ...more,
});
const inPackage = (name) => ({ file: `/app/node_modules/${name}/index.js`, name: '' });

const TEST = [at('a.test.ts', 12, 10)];

test.for([
  ['a function that it has just called', [at('db.ts', 3, 1), at('a.test.ts', 12, 10)], true],
  ['one that has been resumed', [at('db.ts', 4, 1), at('a.test.ts', 12, 10, { isAsync: true })], true],
  ['a callback that is written in the call', [at('a.test.ts', 13, 12, { functionColumn: 30 })], true],
  ['a call on an earlier line, which was not awaited', [at('db.ts', 3, 1), at('a.test.ts', 11, 10)], false],
  ['a loop in the background', [at('poll.ts', 7, 5)], false],
])('whether a test waits for %s', ([, other, isWaitedFor]) => {
  expect(chainFrom(TEST, [other, TEST])).toEqual(isWaitedFor ? [other[0], TEST[0]] : TEST);
  expect(outermostOf([other, TEST])).toEqual(isWaitedFor ? [TEST] : [other, TEST]);
});

test("handles are named by their chain of packages and by their tests, most first, without the runner's", () => {
  const handle = (test, line, count) => ({
    ...{ kind: 'connection', port: 6379, host: 'localhost', count },
    owner: { file: '/app/a.test.ts', test },
    frames: [inPackage('ioredis'), inPackage('bull'), at('queue.ts', 2, 1), at('a.test.ts', line, 1)],
  });
  const deadline = { kind: 'timer', ms: 5, count: 1, owner: {}, frames: [inPackage('mocha'), at('a.test.ts', 9, 1)] };
  expect(
    holdersIn([handle('few', 3, 1), deadline, handle('many', 6, 4)], { runner: 'mocha', testFiles: new Set() }),
  ).toMatchObject([
    {
      text: 'a connection to :6379',
      count: 5,
      packages: ['ioredis', 'bull'],
      package: 'bull',
      source: { file: '/app/queue.ts', line: 2 },
      openedBy: [
        { testName: 'many', line: 6, count: 4 },
        { testName: 'few', line: 3, count: 1 },
      ],
    },
  ]);
});

test.for([
  ['after-teardown', false, ['after-teardown']],
  ['after-teardown', true, []],
  ['failed-run', true, ['after-teardown']],
  ['meanwhile', true, ['meanwhile']],
])('late work that is %s, where a test has failed: %s', ([effect, hasFailed, told]) => {
  const late = { kind: 'late', pid: 5, effect, owner: { test: 'a' }, frames: [at('a.test.ts', 3, 1)] };
  expect(lateWorkIn([late, ...(hasFailed ? [{ kind: 'failed' }] : [])]).map((one) => one.effect)).toEqual(told);
});

test.for([
  ['kept files', { heaps: [50, 50], keptFiles: 20, residentBytes: 900 }, { keptFiles: 20 }],
  [
    'a heap that grew with each file',
    { heaps: [100, 300, 500, 700], residentBytes: 900 },
    { heapGrowth: { toBytes: 700 } },
  ],
  ['one file that took it all', { heaps: [100, 101, 700], residentBytes: 900 }, undefined],
  ['a last file that filled the process', { heaps: [50, 50], keptFiles: 20, residentBytes: 300 }, undefined],
])('a slow leak, where the trace shows %s', ([, { heaps, ...last }, found]) => {
  const starts = heaps.map((heapBytes, finishedFiles) => ({ runner: 'jest', heapBytes, finishedFiles, ...last }));
  expect(slowLeakIn(starts, 1000) !== undefined).toBe(found !== undefined);
  expect(slowLeakIn(starts, 1000) ?? {}).toMatchObject(found ?? {});
});

test.for([
  ['/app/src/pnp.js', true],
  ['/app/node_modules/bull/index.js', false],
  ['/app/.pnp.cjs', false],
  ['/app/.yarn/releases/yarn-4.9.2.cjs', false],
])("whether %s is the project's own code", ([file, is]) => {
  expect(isOwn({ file, name: '' })).toBe(is);
});

test("a script's last link to a source map is the one that counts", () => {
  const link = (name) => `//# sourceMappingURL=${name}.map\r\n`;
  expect([linkIn(`one()\n${link('part')}two()\n${link('whole')}`), linkIn('none()')]).toEqual(['whole.map', '']);
});
