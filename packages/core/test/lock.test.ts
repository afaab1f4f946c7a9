import { mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { expect } from 'vitest';
import { test } from '#test';

const LOCKS = 500;

// Each waits for the other before every lock, so that they try at the same moment.
const RACER = `const fs = require('fs'), { takeLock } = require('./lock.cjs'), [me, other] = process.argv.slice(2), won = [];
const end = Date.now() + 60e3;
for (let at = 0; at < ${LOCKS}; at++) {
  fs.writeFileSync('turns/' + me + at, '');
  while (!fs.existsSync('turns/' + other + at) && Date.now() < end);
  if (takeLock('mark-' + at, 60e3)) won.push(at);
}
console.log(JSON.stringify(won))`;

test('of two processes that find a lock stale, exactly one takes it over', async ({ project }) => {
  const output = { file: join(project.dir, 'lock.cjs'), format: 'cjs' };
  await build({ input: join(import.meta.dirname, '../src/state/lock.ts'), platform: 'node', output });
  project.write('racer.cjs', RACER);
  mkdirSync(join(project.dir, 'turns'));
  const all = Array.from({ length: LOCKS }, (_, at) => at);
  for (const at of all) utimesSync(project.write(join(project.state, 'claims', `mark-${at}`), ''), 1, 1);
  const racers = await Promise.all([project.sh('node racer.cjs a b'), project.sh('node racer.cjs b a')]);
  const won = racers.flatMap(({ stdout }) => JSON.parse(stdout));
  expect(won.sort((a, b) => a - b)).toEqual(all);
});
