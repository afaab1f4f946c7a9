import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, isStandIn, test } from '#test';

const DISGUISES = {
  'Node 20.12': "Object.defineProperty(process, 'versions', { value: { ...process.versions, node: '18.20.0' } })",
  freebsd: "Object.defineProperty(process, 'platform', { value: 'freebsd' })",
};

describe.skipIf(isStandIn)('where the guard does not work', () => {
  test.for([
    ['run --memory 1G --', 'Node 20.12'],
    ['run --for-agent --', 'Node 20.12'],
    ['run --memory 1G --', 'freebsd'],
  ])('`%s` says so in one line and runs the command bare: %s', async ([words, reason], { project }) => {
    const node = ['node', '-r', project.write('disguise.cjs', DISGUISES[reason])];
    const command = ['sh', '-c', 'echo "[$TEST_ORPHAN_GUARD_RUN]"; exit 3'];
    expect(await project.run([...node, CLI, ...words.split(' '), ...command])).toMatchObject({
      code: 3,
      stdout: '[]\n',
      stderr: expect.stringMatching(`^test-orphan-guard: running this unguarded, .* ${reason}.*\n$`),
    });
  });

  test('on Windows, a program and a .cmd file get their arguments', { timeout: 240_000 }, async ({ project, skip }) => {
    const node = process.env.TEST_WINDOWS_NODE;
    const hasWine = (await project.sh('command -v wine')).code === 0;
    skip(!node || !hasWine, "needs Wine, and TEST_WINDOWS_NODE to name Windows' node.exe");
    const env = {
      WINEPREFIX: join(project.home, 'wine'),
      WINEDEBUG: '-all',
      WINEPATH: `Z:${dirname(node)}`,
      NODE_SKIP_PLATFORM_CHECK: '1',
    };
    project.write('t.js', 'console.log(JSON.stringify(process.argv.slice(2))); process.exit(3)');
    project.write('runner.cmd', '@node t.js %*\r\n');
    try {
      await project.run(['wineboot', '-i'], { env });
      for (const command of [['node', 't.js'], ['runner']]) {
        const words = ['wine', node, CLI, 'run', '--fail-on-leak', '--', ...command, 'a b', 'c'];
        expect(await project.run(words, { env })).toMatchObject({
          code: 3,
          stdout: '["a b","c"]\n',
          stderr: expect.stringMatching(/test-orphan-guard: running this unguarded, .* not on Windows\n$/),
        });
      }
    } finally {
      await project.run(['wineserver', '-k'], { env });
    }
  });
});
