import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseProgram } from '../src/catalog/program';
import { onlyTestFileOf } from '../src/catalog/test-files';
import { toInsight } from '../src/diagnosis/answer';
import { inspectorPortOf } from '../src/diagnosis/inspector/options';
import { withInsight } from '../src/diagnosis/stalls';
import { bytesOfInspections, endedByInspections } from '../src/guard/inspections';

const at = (file, line = 1, name = '') => ({ name, file, line });
const OWN = at('/app/src/a.ts', 4, 'load');
const TEST = at('/app/a.test.ts', 9);
const PG = at('/app/node_modules/pg/lib/client.js');
const RUNNER = at('/app/node_modules/@vitest/runner/dist/index.js');
const NODE = at('node:internal/timers');

const shown = ({ stack }) => stack.map((frame) => frame.package ?? `${frame.file}:${frame.line}`);

test.for([
  ["the project's lines", [[NODE, OWN, TEST, RUNNER]], true, ['/app/src/a.ts:4', '/app/a.test.ts:9']],
  ['the package that they called', [[PG, PG, TEST, RUNNER]], true, ['pg', '/app/a.test.ts:9']],
  ['the package alone', [[PG, NODE]], true, ['pg']],
  ['a recursion once', [[OWN, OWN, OWN]], true, ['/app/src/a.ts:4']],
  ['the commonest place', [[TEST], [OWN], [OWN]], true, ['/app/src/a.ts:4']],
  ['nothing for a timer that happened to fire', [[OWN], [], []], false, []],
  ['the line of one that is blocked', [[OWN], [OWN]], false, ['/app/src/a.ts:4']],
])('a stack shows %s', ([, samples, isBusy, expected]) => {
  expect(shown(toInsight([{ samples }], isBusy))).toEqual(expected);
});

const timer = (...listeners) => ({ kind: 'timer', ms: 1500, repeats: true, listeners });
const holdersOf = (...handles) => toInsight([{ samples: [[]], handles }], false, 'vitest run').holders;

test("holders come by line, then by package; alike ones are counted, and the runner's left out", () => {
  const connection = { kind: 'connection', host: '127.0.0.1', port: 5432, listeners: [NODE, PG] };
  expect(holdersOf(connection, timer(RUNNER), connection, timer(OWN))).toMatchObject([
    { text: 'a timer, every 1.5s', source: { file: OWN.file, line: 4 }, count: 1 },
    { text: 'a connection to :5432', package: 'pg', count: 2 },
  ]);
});

const JSDOM = at('/app/node_modules/jsdom/lib/Window.js');
const PLAYWRIGHT = at('/app/node_modules/playwright-core/lib/launcher.js');
const child = (more) => ({ kind: 'child', pid: 7, argv: ['/bin/cat'], listeners: [], ...more });

test.for([
  ["a user's timer that jsdom wraps", timer(JSDOM, OWN), { source: { line: 4 }, package: undefined }],
  ['a timer of which only jsdom is seen', timer(JSDOM), { source: undefined, package: undefined }],
  ['a browser that Playwright launched', child({ listeners: [PLAYWRIGHT] }), { package: 'playwright-core' }],
  ['a child that reads an open stdin', child({ hasOpenStdin: true, readsStdin: true }), { text: /input to be closed/ }],
  ['a child that does not read it', child({ hasOpenStdin: true }), { text: 'a child process (pid 7): cat' }],
  ['more timers than were read', { ...timer(OWN), isOneOfMany: true }, { orMore: true }],
])('a holder: %s', ([, handle, { text, ...expected }]) => {
  const [holder] = holdersOf(handle);
  expect(holder).toMatchObject(expected);
  expect(holder.text).toMatch(text ?? '');
});

test.for([
  ['nothing, where nothing is seen', { handles: [] }, undefined],
  ['a native addon', { handles: [], addons: ['/app/node_modules/zeromq/a.node'] }, expect.stringContaining('zeromq')],
  ['handles that could not be read', {}, expect.stringContaining('could not be read')],
])('with no holder, the note names %s', ([, facts, note]) => {
  expect(toInsight([{ samples: [[]], ...facts }], false)).toMatchObject({ note, awaits: [], holders: [] });
});

const awaiting = (id, place, more) => ({ ...place, id, isAwaited: true, ...more });
const OTHER = at(TEST.file, 20);

test.for([
  ['a chain, innermost first', [awaiting(1, TEST), awaiting(2, OWN, { awaitedBy: 1 })], [4, 9]],
  ['that of the running test', [awaiting(1, OTHER, { inTest: 'was' }), awaiting(2, TEST, { inTest: 'adds' })], [9]],
  ['none of work in the background', [awaiting(1, OWN, { isAwaited: false })], []],
  ['none where two may be meant', [awaiting(1, OTHER), awaiting(2, TEST)], []],
  ["none of the runner's", [awaiting(1, RUNNER)], []],
  ['a circle once', [awaiting(1, TEST, { awaitedBy: 2 }), awaiting(2, OWN, { awaitedBy: 1 })], []],
])('awaits: %s', ([, awaits, lines]) => {
  const thread = { samples: [[]], handles: [], awaits, test: { runner: 'vitest', file: TEST.file, name: 'adds' } };
  expect(toInsight([thread], false).awaits.map(({ line }) => line)).toEqual(lines);
});

const MB = 2 ** 20;
const allocated = (megabytes, ...stack) => ({ stack, bytes: megabytes * MB });

test.for([
  ['the line that holds it, not the one that runs', [allocated(9, NODE, OWN, TEST), allocated(1, TEST)], [[4, 9]]],
  ['the sum of its callers', [allocated(2, OWN, TEST), allocated(3, OWN, OTHER)], [[4, 5]]],
  ["the project's line that called a package", [allocated(8, PG, TEST)], [[9, 8]]],
  ['nothing for noise', [allocated(0.5, OWN)], []],
])('held memory: %s', ([, allocations, expected]) => {
  const { held } = toInsight([{ samples: [[TEST]], allocations }], true);
  expect(held.map(({ line, bytes }) => [line, bytes / MB])).toEqual(expected);
});

test('a guard forgives what looks have added, and knows who never answered', () => {
  const [a, b] = [1, 2].map((pid) => ({ pid, start: 5, command: 'node' }));
  const notices = [{ asked: a }, { survived: a }, { looked: { ...a, addedBytes: MB } }, { asked: b }];
  expect([...bytesOfInspections(notices).values()]).toEqual([MB, 128 * MB]);
  expect(endedByInspections(notices)).toMatchObject([{ pid: 2, rule: 'look' }]);
});

test("the answer is that of the thread in the project's code", () => {
  const threads = [
    { samples: [[]], handles: [timer(PG)] },
    { samples: [[OWN]], test: { file: TEST.file, name: 'adds' } },
  ];
  expect(toInsight(threads, true)).toMatchObject({ testName: 'adds', stack: [{ line: 4 }], holders: [] });
});

test('no text of a process comes out long, or with a control character', () => {
  const anyText = fc.string({ unit: 'binary', maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(anyText, anyText, fc.boolean(), (name, file, isBusy) => {
      const handles = [{ kind: 'other', label: name, listeners: [at(file)] }];
      const thread = { samples: [isBusy ? [at(file, 1, name)] : []], handles, test: { name, file } };
      const { testName, testFile, stack, holders } = toInsight([thread], isBusy);
      const texts = [testName, testFile, stack[0]?.name, stack[0]?.file, holders[0]?.text, holders[0]?.source?.file];
      expect(texts.filter((text) => text && (/\p{Cc}/u.test(text) || text.length > 2500))).toEqual([]);
    }),
    { numRuns: 50 },
  );
});

const portOf = (line, NODE_OPTIONS) =>
  inspectorPortOf({ argv: line.split(' '), inherited: { variables: { NODE_OPTIONS } } });

test("the inspector's port follows Node's own options, and not a script's", () => {
  expect([
    portOf('node a.js'),
    portOf('node a.js --inspect-port=1'),
    portOf('node --inspect-port=7 a.js', '--inspect-port=8'),
    portOf('node a.js', '--inspect-port=127.0.0.1:8'),
  ]).toEqual([9229, 9229, 7, 8]);
});

test.for([
  'node --inspect a.js',
  'node --inspect-port=0.0.0.0:9229 a.js',
  'node --inspect-port=0 a.js',
  'node --disable-sigusr1 a.js',
  'node --permission a.js',
  'node --test',
])('`%s` gets no signal', (line) => {
  expect(() => portOf(line)).toThrow();
});

test("a program is known through pnpm's path to it, and a shell's line is no test file", () => {
  expect(parseProgram(['node', '/a/node_modules/.bin/../jest/bin/jest.js']).names).toEqual(['jest.js', 'jest']);
  expect(onlyTestFileOf(parseProgram(['sh', '-c', 'node --test test/a.test.js']))).toBeUndefined();
});

test.for([
  ['vitest run test/a.test.ts', 'test/a.test.ts'],
  ['vitest run --exclude=test/b.test.ts test/a.test.ts', 'test/a.test.ts'],
  ['vitest run --exclude test/a.test.ts', undefined],
  ['jest --testPathIgnorePatterns test/a.test.ts', undefined],
])('`%s` names the test file %s', ([line, expected]) => {
  expect(onlyTestFileOf(parseProgram(line.split(' ')))).toBe(expected);
});

test.for([
  ['test/setup.ts', '/app/a.test.ts', '/app/a.test.ts'],
  ['a.test.ts', '/app/a.test.ts', 'a.test.ts'],
  ['a.test.ts', '/app/shared-cases.ts', 'a.test.ts'],
  [undefined, '/app/cases.ts', '/app/cases.ts'],
])('a test file of %s from outside and %s from inside is %s', ([outside, inside, expected]) => {
  expect(withInsight({ testFile: outside }, { testFile: inside, stack: [], holders: [] }).testFile).toBe(expected);
});
