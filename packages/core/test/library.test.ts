import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { isAlive, ROOT, test } from '#test';

const library = createRequire(import.meta.url)(join(ROOT, 'packages/cli/dist/library.js'));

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
  expect(Object.keys(library).sort()).toEqual(['GuardError', 'guard', 'reap', 'scan', 'why']);
});

test('bad input, a missing command and a broken config are GuardErrors', async ({ project }) => {
  for (const call of [[[]], [['true'], { memory: 'lots' }], [['no-such-command']]])
    await expect(library.guard(...call)).rejects.toBeInstanceOf(library.GuardError);
  project.config('keep = 1');
  const script = `const core = require(${JSON.stringify(join(ROOT, 'packages/cli/dist/library.js'))}); core.scan().catch((error) => console.log(error instanceof core.GuardError))`;
  expect((await project.run(['node', '-e', script])).stdout).toBe('true\n');
});

test('an option that it does not know is refused before anything runs', async () => {
  for (const call of [
    library.guard(['true'], { timout: '1s' }),
    library.scan({ whithin: '.' }),
    library.reap({ dry: true }),
  ]) {
    await expect(call).rejects.toThrow(/^unknown option "\w+"; the options are/);
  }
});

test('a wrong signal or cwd is refused by name', async () => {
  await expect(library.guard(['true'], { signal: new AbortController() })).rejects.toThrow(/^signal must be/);
  await expect(library.guard(['true'], { cwd: '/no/such/folder' })).rejects.toThrow(/^cwd is no folder/);
});

test('an AbortSignal ends the run, and one that is aborted already keeps it from starting', async ({ project }) => {
  const controller = new AbortController();
  const options = { cwd: project.dir, env: project.env, signal: controller.signal };
  const running = library.guard(['node', project.script('a.cjs')], options);
  const pid = await project.pid('a.cjs');
  controller.abort();
  expect([await running, isAlive(pid)]).toMatchObject([{ endedBy: 'abort', signal: 'SIGTERM' }, false]);
  expect(await library.guard(['sh', '-c', 'echo a >ran'], options)).toMatchObject({ endedBy: 'abort', code: null });
  expect(project.read('ran')).toBe('');
});

test('it takes the options of `run`, and returns what --report writes', async ({ project }) => {
  project.write('a.test.cjs', `require('child_process').spawn('sleep', ['56'], { stdio: 'ignore' }).unref()`);
  const report = join(project.dir, 'report.json');
  const result = await library.guard(['node', 'a.test.cjs'], {
    cwd: project.dir,
    env: project.env,
    trace: true,
    failOnLeak: true,
    report,
  });
  expect(result).toMatchObject({
    code: 0,
    failedForLeaks: true,
    leaks: [{ command: 'sleep 56', source: { line: 1 } }],
  });
  expect(JSON.parse(project.read(report))).toEqual({ version: 1, ...result });
});
