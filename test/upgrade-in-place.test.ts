// npm replaces the files under whatever still runs.

import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, CLI, eventually, ROOT, survivorsOf, test } from '#test';

function install(project) {
  const dist = join(project.home, 'installed/dist');
  cpSync(dirname(CLI), dist, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(project.home, 'installed/node_modules'));
  const upgrade = () => {
    for (const name of readdirSync(dist).filter((file) => file.endsWith('.js')))
      writeFileSync(join(dist, name), 'throw new Error("of another release")');
  };
  return { cli: join(dist, 'test-orphan-guard.js'), dist, upgrade };
}

describe.concurrent('after an upgrade in place', () => {
  test('a live guard still ends its leak, and says so', async ({ project }) => {
    const { cli, upgrade } = install(project);
    const line = 'sleep 50 & echo $! >pids/leak; for i in $(seq 600); do [ -e go ] && exit 3; sleep 0.1; done';
    const running = project.run(['node', cli, 'run', '--report', 'r.json', 'sh', '-c', line]);
    const leak = await project.pid('leak');
    upgrade();
    project.write('go', '');
    expect(await running).toMatchObject({ code: 3, stderr: expect.stringContaining('outlived the run and was ended') });
    expect(aliveOf([leak])).toEqual([]);
  });

  test('a guard whose own command removes the package still ends its leak', async ({ project }) => {
    const { cli, dist } = install(project);
    const result = await project.run([
      'node',
      cli,
      'run',
      'sh',
      '-c',
      `rm -r '${dist}'; sleep 50 & echo $! >pids/leak`,
    ]);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('outlived the run and was ended') });
    expect(aliveOf([await project.number('leak')])).toEqual([]);
  });

  test('a live daemon still reaps', async ({ project }) => {
    const { cli, upgrade } = install(project);
    project.config('[daemon]\nscan_interval = "100ms"\nnotify = false');
    const expiry = project.write('expire.cjs', 'setTimeout(() => process.exit(), 120e3).unref()');
    project.stoppedGently.push(project.start(['node', '-r', expiry, cli, 'start', '--foreground']));
    await eventually(async () => (await project.json('status')).running);
    upgrade();
    expect(await survivorsOf([await project.orphanTest('a.test.cjs')])).toEqual([]);
  });
});

test('a crash gives a stack with the names of our functions', async ({ project }) => {
  const preload = project.write('break.cjs', 'process.geteuid = () => { throw new TypeError("a bug") }');
  const { stderr } = await project.run(['node', '-r', preload, CLI, 'scan']);
  expect(stderr).toMatch(/a bug[\s\S]*at \w{5,} \(.*reap\.js:\d{3,}:\d{1,2}\)/);
});
