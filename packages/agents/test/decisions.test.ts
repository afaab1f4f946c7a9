import { RUNNER_NAMES } from '@test-orphan-guard/core/catalog';
import { quote } from '@test-orphan-guard/core/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findTestRuns } from '../src/analysis/line';
import { mayRunTests } from '../src/analysis/prefilter';
import { rewrite } from '../src/analysis/rewrite';
import { BLOCKED, folder, lines, PASSED } from './corpus';

const unlimited = async (line) => (await findTestRuns(line, folder)).filter(({ limited }) => !limited);
const wrap = async (line) => rewrite(line, await unlimited(line), 'test-orphan-guard', '2G');

describe('the table', () => {
  test.for(BLOCKED)('blocks %j, and passes it once wrapped', async (line) => {
    expect(await unlimited(line)).not.toEqual([]);
    expect(await unlimited(await wrap(line))).toEqual([]);
  });

  test.for(PASSED)('passes %j', async (line) => {
    expect(await unlimited(line)).toEqual([]);
  });

  test('the prefilter lets every runner through', () => {
    expect(RUNNER_NAMES).toEqual(expect.arrayContaining(['vitest', '_mocha', '@playwright/test']));
    expect(RUNNER_NAMES.filter((name) => !mayRunTests(`x/${name} a`))).toEqual([]);
    expect(['ls -la', 'npm install', 'git log --testing'].filter(mayRunTests)).toEqual([]);
  });
});

describe('shims', () => {
  const reaches = async (line) => (await findTestRuns(line, folder)).map(({ reachesShim }) => reachesShim);

  test.for(
    lines(`
      npm test
      cd packages/api && CI=1 timeout 60 npm test | tail
      npx c8 node --test
      pnpm exec env -i ./node_modules/.bin/jest
      bash -c 'vitest run'
      eval 'npm test'
      PATH=$PATH:/more npm test
      (export PATH=/usr/bin); npm test
      npm test; nvm use 20`),
  )('%j reaches one', async (line) => {
    expect(await reaches(line)).toEqual([true]);
  });

  test.for(
    lines(`
      ./node_modules/.bin/vitest
      /usr/bin/npm test
      env -i npm test
      env -u PATH npm test
      env PATH=/usr/bin npm test
      PATH=./bin:$PATH npm test
      export PATH="/opt/bin:$PATH"; npm test
      sudo npm test
      command -p npm test
      bash -lc 'npm test'
      bash --login -c 'npm test'
      nvm use 20 && npm test
      source ~/.profile; npm test
      eval "$(fnm env)"; npm test
      mise exec -- npm test
      corepack pnpm test
      gtest npm test
      TEST_ORPHAN_GUARD_RUN=1 npm test`),
  )('%j does not', async (line) => {
    expect(await reaches(line)).toEqual([false]);
  });

  test("a run has the words of the line's own command", async () => {
    const runs = await findTestRuns(`A=1 npm run check -- 'a b' >out; sh -c 'cd .; jest'`, folder);
    expect(runs.map(({ words }) => words)).toEqual([
      ['npm', 'run', 'check', '--', 'a b'],
      ['sh', '-c', 'cd .; jest'],
    ]);
  });
});

describe('bounds', () => {
  test.for(['eval ', 'env ', 'npx '])('%j is followed to 40 levels, and no further', async (word) => {
    expect(await findTestRuns(`${word.repeat(15)}jest`, folder)).toHaveLength(1);
    expect(await findTestRuns(`${word.repeat(41)}jest`, folder)).toEqual([]);
    expect(await findTestRuns(`${word.repeat(5000)}jest`, folder)).toEqual([]);
  });

  test.for(['cd a; ', 'pushd a; ', 'a | '])('a test is still found after %j 10,000 times', async (start) => {
    expect(await findTestRuns(`${start.repeat(10_000)}npm test`, folder)).toHaveLength(1);
  });

  test('a deep syntax tree is no error', async () => {
    expect(await findTestRuns(`jest $((${'1+'.repeat(20_000)}1))`, folder)).toHaveLength(1);
  });
});

describe('wrapping', () => {
  test.for([
    ['A=1 npm test 2>&1 | tail; jest', 'A=1 @ npm test 2>&1 | tail; @ jest'],
    ['time timeout 5 npx c8 node --test', 'time timeout 5 @ npx c8 node --test'],
    ['echo "é😀 $(jest)"', 'echo "é😀 $(@ jest)"'],
    ["NODE_OPTIONS='-r x' jest", "@ env NODE_OPTIONS='-r x' jest"],
    ['gtest --quiet jest', 'gtest --memory 2G --quiet jest'],
    ['npm run test:capped && npm test', 'npm run test:capped && @ npm test'],
  ])('%j', async ([line, wrapped]) => {
    expect(await wrap(line)).toBe(wrapped.replaceAll('@', 'test-orphan-guard run --memory 2G --'));
  });

  test('nothing can be put in front of eval', async () => {
    expect(await wrap("eval 'npm test'")).toBeUndefined();
  });
});

describe('properties', () => {
  const oneLine = fc.constantFrom(...[...BLOCKED, ...PASSED].filter((line) => !/\n|#|unclosed/.test(line)));
  const anyLine = fc
    .tuple(fc.array(oneLine, { minLength: 1, maxLength: 4 }), fc.constantFrom(' && ', '; ', '\n', ' || '))
    .map(([parts, glue]) => parts.join(glue));

  test('any text gives a decision', async () => {
    const pieces = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(
        ...'npm test jest bash -c cd run -w eval env constructor __proto__'.split(' '),
        ...' \n"\'`\\;&|(){}<>$#=',
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pieces, { maxLength: 30, size: 'max' }), async (parts) => {
        for (const glue of ['', ' ']) expect(await findTestRuns(parts.join(glue), folder)).toBeInstanceOf(Array);
      }),
      { numRuns: 1000 },
    );
  });

  test('quoting a command makes it data', async () => {
    await fc.assert(
      fc.asyncProperty(anyLine, async (line) => {
        expect(await findTestRuns(`git commit -m ${quote(line)}`, folder)).toEqual([]);
      }),
    );
  });

  test('wrapping is idempotent, and only inserts', async () => {
    const withoutGuard = (line) =>
      line.replace(/test-orphan-guard run --memory 2G (--purpose=\S+ )?-- | --memory 2G|env /g, '');
    await fc.assert(
      fc.asyncProperty(anyLine, async (line) => {
        const once = await wrap(line);
        expect([await wrap(once), withoutGuard(once)]).toEqual([once, withoutGuard(line)]);
      }),
    );
  });
});
