import { expect } from 'vitest';
import { CLI, test } from '#test';

const AS_NODE_18 = "Object.defineProperty(process, 'versions', { value: { ...process.versions, node: '18.20.0' } })";

test.for(['run --memory 1G --', 'run --for-agent --'])(
  'on a Node that is too old, `%s` says so in one line and runs the command bare',
  async (words, { project }) => {
    const node = ['node', '-r', project.write('old.cjs', AS_NODE_18)];
    const command = ['sh', '-c', 'echo "[$TEST_ORPHAN_GUARD_RUN]"; exit 3'];
    expect(await project.run([...node, CLI, ...words.split(' '), ...command])).toMatchObject({
      code: 3,
      stdout: '[]\n',
      stderr: expect.stringMatching(/^test-orphan-guard: running this unguarded, .* Node 20\.12 .*\n$/),
    });
  },
);
