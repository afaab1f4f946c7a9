import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT, test } from '#test';

test('the picture shows runs, a leak and a suspect, and no path of this machine', async ({ project, needs }) => {
  needs('tmux', 'npm');
  const result = await project.run([join(ROOT, 'node_modules/.bin/tsx'), join(ROOT, 'scripts/picture.mts'), 'top.svg']);
  expect(result).toMatchObject({ code: 0, stderr: '' });
  const words = [...project.read('top.svg').matchAll(/>([^<]+)<\/text>/g)].map(([, word]) => word);
  expect(words).toEqual(expect.arrayContaining(['running', 'waiting', 'kill', 'suspect', '~/shop']));
  expect(words.filter((word) => word.startsWith('/'))).toEqual([]);
});
