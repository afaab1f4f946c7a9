import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from '@test-orphan-guard/core/text';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { test } from '#test';
import { BASH_3 } from '../../../test/support/terminal';
import { findTestRuns } from '../src';
import { GUARDED_PROGRAMS, renderTriage } from '../src/shims';
import { BLOCKED, folder, lines } from './corpus';

const SHELLS = [['sh'], ['bash', '--norc'], ['zsh', '--emulate', 'sh', '-f'], ...(BASH_3 ? [[BASH_3, '--norc']] : [])];

function look([shell, ...options], commands, cwd = folder) {
  const calls = commands.map((line) => `test_orphan_guard_triage ${line}; echo "$tog_kind"`);
  const input = ['set -eu', renderTriage(), ...calls, ''].join('\n');
  const { stdout, stderr } = spawnSync(shell, options, { cwd, input, encoding: 'utf8' });
  const kinds = stdout.trim().split('\n');
  expect([stderr, kinds.length]).toEqual(['', commands.length]);
  return kinds;
}

const PLAINLY_OTHER = lines(`
  node
  node app.js --test
  node -r ./setup.js -e 0
  node node_modules/.bin/tsc
  node /lib/node_modules/pnpm/bin/pnpm.cjs install
  node /lib/node_modules/test-orphan-guard/dist/test-orphan-guard.js classify -- npm test
  tsx watch server.ts
  npm
  npm install -D vitest
  npm -g ls
  npm run
  npm run build
  npm -s run build -- --watch
  npm start
  npm run release
  npx prettier --check .
  pnpm build
  pnpm exec tsc
  yarn add jest
  bun app.ts
  deno run main.ts
  playwright install
  vitest --version`);

const WORDS =
  `run run exec x test t check build release e2e test:own test-browser up verify start workspace workspaces foreach api
  packages/api -w -r -s -C --filter --omit -c -- -- --test --test --run --run=test -e --require ./a.js watch task
  jest vitest@4 node npm /^test/ node_modules/.bin/jest node_modules/npm/bin/npm-cli.js --help install`.split(/\s+/);

describe.for(SHELLS)('%s', (shell) => {
  test('plain commands need no analysis', ({ needs }) => {
    needs(shell[0]);
    const kinds = look(shell, PLAINLY_OTHER);
    expect(PLAINLY_OTHER.filter((_, index) => kinds[index] !== 'other')).toEqual([]);
    expect(look(shell, ['node -r a --test', 'npm run e2e'], join(folder, 'packages'))).toEqual(['test', 'unknown']);
  });

  test('it lets no test by that the analysis would find', async ({ needs }) => {
    needs(shell[0]);
    const command = fc.tuple(
      fc.constantFrom(...'node node tsx npm npm npx pnpm yarn bun deno nx jest'.split(' ')),
      fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 }),
    );
    const random = fc.sample(command, 1500).map((words) =>
      words
        .flat()
        .map((word) => quote(word))
        .join(' '),
    );
    const known = BLOCKED.filter((line) => GUARDED_PROGRAMS.includes(line.split(' ')[0]) && !/[;&|]/.test(line));
    const tests = [];
    for (const line of [...known, ...random]) if ((await findTestRuns(line, folder)).length > 0) tests.push(line);
    expect(tests.length).toBeGreaterThan(200);
    const kinds = look(shell, tests);
    expect(tests.filter((_, index) => kinds[index] === 'other')).toEqual([]);
  });

  test('a script is read however package.json is laid out', ({ needs, project }) => {
    needs(shell[0]);
    const text =
      '\ufeff{"scripts": {\r\n"a" : "echo \\"x\\" && jest",\r\n"b":\r\n"jest", "c": "bundle --no-warnings java", "d": "jest"}}';
    writeFileSync(join(project.dir, 'package.json'), text);
    expect(look(shell, ['npm run a', 'yarn b', 'pnpm c'], project.dir)).toEqual(['unknown', 'unknown', 'other']);
  });
});
