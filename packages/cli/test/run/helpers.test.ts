// The guard's own helpers. The shared fixture checks after every test that none is left.

import { cpSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, isAlive, listProcesses, ROOT, survivorsOf, test } from '#test';

const helperOf = (project, name) =>
  listProcesses().find(({ command }) => command.includes(name) && command.includes(project.state));

/** A copy of the product, in which a test may break something. */
function copyOfProduct(project) {
  const dist = join(project.home, 'copy/dist');
  cpSync(dirname(CLI), dist, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(dist, 'node_modules'));
  return { dist, cli: join(dist, 'test-orphan-guard.js') };
}

describe.concurrent("the guard's helpers", () => {
  test('one that spins is ended by its limit on CPU time', async ({ project }) => {
    const { dist, cli } = copyOfProduct(project);
    const spins = `require('fs').writeFileSync('${project.dir}/pids/sweeper', process.pid + '\\n');
      for (const end = Date.now() + 80e3; Date.now() < end; );`;
    project.write(join(dist, 'sweeper.js'), spins);
    const guard = project.start([cli, 'run', '--grace', '0.1', 'node', project.script('a.cjs')]);
    await project.pid('a.cjs');
    guard.kill('SIGKILL');
    const sweeper = await project.pid('sweeper');
    await eventually(() => !isAlive(sweeper));
    await project.cli('reap');
    expect(project.registry()).toEqual([]);
  });

  test('a watchdog that does not answer is ended with its run all the same', async ({ project }) => {
    const guard = project.start([CLI, 'run', 'node', project.script('a.cjs')]);
    await project.pid('a.cjs');
    const { pid } = helperOf(project, 'test-orphan-guard-watchdog');
    process.kill(project.own(pid), 'SIGSTOP');
    guard.kill();
    expect(await survivorsOf([pid])).toEqual([]);
  });

  test("the sweeper leaves a process that has only the command's pid", async ({ project }) => {
    project.start(['node', project.script('stranger.cjs')]);
    const pid = await project.pid('stranger.cjs');
    const orders = { id: '1', guard: { pid: 2, start: 0 }, command: { pid, start: 1 }, keep: [], graceMs: 0 };
    const env = { TEST_ORPHAN_GUARD_SWEEP: JSON.stringify(orders) };
    expect(await project.run(['node', join(dirname(CLI), 'sweeper.js')], { env })).toMatchObject({ code: 0 });
    expect(isAlive(pid)).toBe(true);
  });
});
