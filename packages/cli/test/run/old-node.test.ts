// A version manager may hand the guard a project's old Node. TEST_OLD_NODE names a real Node 16.

import { expect } from 'vitest';
import { aliveOf, CLI, isStandIn, test } from '#test';

const WITHOUT_ES2023 = `for (const name of ['findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
  delete globalThis.structuredClone; delete globalThis.fetch; delete require('os').availableParallelism;`;

test.skipIf(isStandIn)(
  'on Node 16 a run passes its code on, ends its leak and holds its limits',
  async ({ project }) => {
    const { TEST_OLD_NODE } = process.env;
    const node = TEST_OLD_NODE ? [TEST_OLD_NODE] : ['node', '-r', project.write('old.cjs', WITHOUT_ES2023)];
    const run = (...words) => project.run([...node, CLI, 'run', ...words]);
    project.write('.test-orphan-guard.toml', '[run]\nmemory = "1G"');
    expect(await run('sh', '-c', 'sleep 50 & echo $! >pids/leak; exit 3')).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/^test-orphan-guard: 1 process tree outlived the run and was ended/),
    });
    expect(aliveOf([await project.pid('leak')])).toEqual([]);
    expect(await run('--timeout', '1s', 'sleep', '50')).toMatchObject({
      code: 124,
      stderr: expect.stringContaining('sleep 50  idle'),
    });
  },
);
