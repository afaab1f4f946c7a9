import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT, test } from '#test';

test('the demo shows a leak, its line, and a reap', async ({ project }) => {
  const { code, stdout } = await project.run([join(ROOT, 'node_modules/.bin/tsx'), join(ROOT, 'scripts/demo.mts')]);
  const left = [...stdout.matchAll(/Left running: (\w+)/g)].map(([, count]) => count);
  expect([code, left]).toEqual([0, ['1', 'nothing', '1', 'nothing']]);
  expect(stdout).toMatch(/node server\.cjs +:\d+ .*\n +started at orders\.test\.cjs:10, in "creates an order"/);
  expect(stdout).toMatch(/~\/project +stuck\.test\.cjs\n +its runner is gone/);
});
