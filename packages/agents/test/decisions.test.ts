import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quote } from '@test-orphan-guard/core/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findTestRuns } from '../src/analysis/line';
import { mayRunTests } from '../src/analysis/prefilter';
import { rewrite } from '../src/analysis/rewrite';
import { RUNNERS } from '../src/analysis/runners';

const folder = join(process.env.HOME, 'project');
const FILES = {
  'package.json': {
    workspaces: ['packages/*'],
    scripts: {
      test: 'vitest run',
      'test:capped': 'NODE_OPTIONS=--max-old-space-size=2048 vitest run',
      'test:guarded': 'test-orphan-guard run --memory 2G -- vitest run',
      'test:types': 'tsc',
      'test:own': 'node test/all.js',
      'test:unit': 'jest',
      check: 'tsc && npm run test',
      ci: 'run-s build test:*',
      build: 'tsc',
      prerelease: 'jest',
      release: 'echo done',
      ping: 'npm run pong',
      pong: 'npm run ping',
    },
  },
  'packages/api/package.json': { name: '@acme/api', scripts: { test: 'jest', verify: 'mocha' } },
  'packages/web/package.json': {
    name: '@acme/web',
    scripts: { test: 'node --max-old-space-size=512 --test', verify: 'tsc' },
  },
  'other/pnpm-workspace.yaml': "packages: # ours\r\n  - 'libs/**'\r\n  - '!libs/skipped'\r\ncatalog:\r\n  a: 1\r\n",
  'other/libs/deep/one/package.json': { scripts: { verify: 'jest' } },
  'other/libs/skipped/package.json': { scripts: { lint: 'jest' } },
  'broken/package.json': '{',
};
for (const [path, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), typeof content === 'string' ? content : `\ufeff${JSON.stringify(content)}`);
}

const unlimited = async (line) => (await findTestRuns(line, folder)).filter(({ limited }) => !limited);
const wrap = async (line) => rewrite(line, await unlimited(line), 'test-orphan-guard', '2G');
const lines = (text) =>
  text
    .trim()
    .split(/\n +/)
    .map((line) => line.replaceAll('⏎', '\n'));

const BLOCKED = lines(`
  npm test
  npm t -- --bail
  npm --silent run-script test
  npm run check
  npm run ci
  npm run release
  npm run test:own
  npm run test:unit
  npm run test:missing
  npm test -w packages/api
  npm --prefix packages/api run verify
  npm run verify --workspaces
  npm exec -- jest
  npm x -c 'jest --ci'
  pnpm -r verify
  pnpm -C other -r verify
  pnpm --filter @acme/api test
  pnpm -F api run verify
  pnpm dlx vitest@4
  yarn workspace @acme/api test
  yarn workspaces foreach -A run verify
  yarn jest
  bun test
  bun run check
  bunx --bun vitest
  npx -y -p mocha@10 mocha
  npx @playwright/test test
  node --run test
  node -r ./setup.js --test
  node node_modules/jest/bin/jest.js
  tsx --tsconfig x.json --test
  deno test -A
  turbo run build verify --filter=api
  nx run-many -t build,verify
  nx run api:test
  lerna run test
  concurrently "npm:check" "tsc -w"
  cd packages/api && npm run verify
  cd broken && npm test
  cd "$DIR" && npm run test:capped
  (cd packages/web); npm test
  true || { time nice -n 5 env A=1 cross-env B=2 timeout -k 1 60 npm test; }
  npx nyc -r text mocha
  while true; do if jest; then break; fi; done
  echo "result: $(npm test)"
  diff <(npm test) old
  echo \`jest\`
  bash -lc 'cd packages/api; npm run verify'
  bash <<'END'⏎npm test⏎END
  cat <<END | sh⏎npm test⏎END
  cat <<END⏎$(npm test)⏎END
  n"p"m te\\st
  gtest npm test
  mise exec node@20 -- npm test
  volta run --node 20 jest
  deno task test
  pushd packages/web && popd && cd $PWD && npm run check
  NODE_OPTIONS=--max-old-space-size=2048; npm test
  (export NODE_OPTIONS=--max-old-space-size=2048); npm test
  export NODE_OPTIONS=--max-old-space-size=2048; NODE_OPTIONS= npm test
  export NODE_OPTIONS=--max-old-space-size=2048; unset NODE_OPTIONS; npm test
  NODE_OPTIONS=--max-old-space-size=2048 bun test
  gtest --memory 2G npm run build && npm test
  jest --max-old-space-size=2048
  run-with-memory-limit.sh npm test`);

const PASSED = lines(`
  npm run test:capped
  npm run test:guarded
  npm run test:types
  npm run build
  npm run ping
  npm test -- --help
  npm test --help
  npm test -w @acme/web
  cd packages/web && npm test
  pnpm --filter web verify
  pnpm -C other -r lint
  turbo run test --filter=web
  turbo run test --dry-run
  cd broken && npm run test:e2e
  npm i -D vitest jest
  pnpm add -D vitest
  yarn why jest
  npx jest --listTests
  vitest --config v.ts list
  playwright test --list
  npx playwright install
  node app.js --test
  node -e 'require("jest")'
  command -v jest
  git commit -m "make npm test pass"
  echo npm test # npm test
  cat <<'END' >notes⏎$(npm test)⏎END
  bash script.sh <<END⏎npm test⏎END
  npm test 'unclosed
  NODE_OPTIONS="$NODE_OPTIONS --max-old-space-size=2048" npm test
  env NODE_OPTIONS=--max_old_space_size=2048 npx jest
  export NODE_OPTIONS=--max-old-space-size=2048 && cd . && npm test | tail
  NODE_OPTIONS=--max-old-space-size=2048; export NODE_OPTIONS; bash -c 'npm test'
  npx --node-options=--max-old-space-size=2048 jest
  npx test-orphan-guard run --memory=2G bash -c 'npm test; jest'
  '/my node/node' '/my tools/test-orphan-guard.js' run --memory 2G -- npm test
  bash scripts/run-with-memory-limit.sh 2G npm test`);

describe('the table', () => {
  test.for(BLOCKED)('blocks %j, and passes it once wrapped', async (line) => {
    expect(await unlimited(line)).not.toEqual([]);
    expect(await unlimited(await wrap(line))).toEqual([]);
  });

  test.for(PASSED)('passes %j', async (line) => {
    expect(await unlimited(line)).toEqual([]);
  });

  test('the prefilter lets every runner through', () => {
    expect([...RUNNERS.keys()].filter((name) => !mayRunTests(name))).toEqual([]);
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
    const withoutGuard = (line) => line.replace(/test-orphan-guard run --memory 2G -- | --memory 2G|env /g, '');
    await fc.assert(
      fc.asyncProperty(anyLine, async (line) => {
        const once = await wrap(line);
        expect([await wrap(once), withoutGuard(once)]).toEqual([once, withoutGuard(line)]);
      }),
    );
  });
});
