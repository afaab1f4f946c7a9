import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT, test } from '#test';

test('the demo shows a leak, a hang and a timed-out test, their lines, and a reap', async ({ project }) => {
  const { code, stdout } = await project.run([join(ROOT, 'node_modules/.bin/tsx'), join(ROOT, 'scripts/demo.mts')]);
  const left = [...stdout.matchAll(/Left running: (\w+)/g)].map(([, count]) => count);
  expect([code, left]).toEqual([0, ['1', 'nothing', '1', 'nothing']]);
  expect(stdout).toMatch(/node server\.cjs +:\d+ .*\n +started at orders\.test\.cjs:10, in "creates an order"/);
  // The demo uses Node's own port, which a test beside this one may hold for a moment.
  expect(stdout).toMatch(/cart\.test\.cjs +idle .*\n +(a timer, every 1\.5s +cache\.cjs:2|\(seen only from outside)/);
  expect(stdout).toMatch(/sends the mail[\s\S]*queue\.cjs:2/);
  expect(stdout).toMatch(/~\/project +stuck\.test\.cjs\n +its runner is gone/);
});
