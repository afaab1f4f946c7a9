import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { isAlive, ROOT, test } from '#test';

const library = createRequire(import.meta.url)(join(ROOT, 'packages/core/dist'));

test('the example guards, scans and reaps', async ({ project }) => {
  const orphan = await project.orphanTest('a.test.cjs');
  project.write(
    'leaky.cjs',
    `require('child_process').spawn('sleep', ['56'], { stdio: 'ignore' }).unref(); process.exitCode = 3`,
  );
  const { stdout, stderr } = await project.run([
    'node',
    join(ROOT, 'packages/core/examples/guard-and-reap.mjs'),
    'node',
    'leaky.cjs',
  ]);
  expect([stdout, stderr]).toEqual([
    `ended by command, with exit code 3\nleaked: sleep 56\nkill: its runner is gone\nkilled: pid ${orphan}\n`,
    '',
  ]);
  expect(isAlive(orphan)).toBe(false);
});

test('it exports what is documented, and no more', () => {
  expect(Object.keys(library).sort()).toEqual(['GuardError', 'guard', 'reap', 'scan']);
});

test('bad input, a missing command and a broken config are GuardErrors', async ({ project }) => {
  for (const call of [[[]], [['true'], { memory: 'lots' }], [['no-such-command']]])
    await expect(library.guard(...call)).rejects.toBeInstanceOf(library.GuardError);
  project.config('keep = 1');
  const script = `const core = require(${JSON.stringify(join(ROOT, 'packages/core/dist'))}); core.scan().catch((error) => console.log(error instanceof core.GuardError))`;
  expect((await project.run(['node', '-e', script])).stdout).toBe('true\n');
});
