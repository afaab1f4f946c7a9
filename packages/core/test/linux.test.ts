import { describe, expect } from 'vitest';
import { CLI, eventually, IDLE, isLinux, processOf, signalOwn, survivorsOf, test } from '#test';
import { parseServicePath } from '../src/platform/linux/details';
import { readRealMemory, readSystemMemory } from '../src/platform/linux/memory';
import { parseArguments, parseStat } from '../src/platform/linux/table';
import { waitOf } from '../src/platform/linux/wait';
import { splitTitle } from '../src/platform/title';

const stat = (name, state = 'S', threads = 1, exitSignal = 17) =>
  `7 (${name}) ${state} 2 3 4 34816 -1 0 0 0 0 0 150 50 0 0 20 0 ${threads} 0 1000 0 10 0 0 0 0 0 0 0 0 2 0 0 0 0 ${exitSignal} 0\n`;

test('a name may hold spaces, parentheses and line breaks', () => {
  expect(parseStat(7, stat('a) S 9 (\nb'), 25)).toMatchObject({
    name: 'a) S 9 (\nb',
    ppid: 2,
    pgid: 3,
    sid: 4,
    hasTerminal: true,
    cpuSeconds: 2,
    ageSeconds: 15,
    ignoredSignals: 2,
  });
});

test.runIf(isLinux)('an idle Node is seen to wait for events', async ({ project }) => {
  const { pid } = project.start(['node', '-e', IDLE]);
  await eventually(() => waitOf({ pid, start: 0 }) === 'events');
});

test('threads, cut lines and zombies', () => {
  expect([stat('a', 'S', 2, -1), '7 (a) S 2', ''].map((line) => parseStat(7, line, 0))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect([1, 2].map((threads) => parseStat(7, stat('a', 'Z', threads), 0).state)).toEqual(['zombie', 'running']);
});

test('command lines, rewritten ones too', () => {
  expect(['a\0\0b c\0', 'npm test\0\0\0', ''].map(parseArguments)).toEqual([['a', '', 'b c'], ['npm', 'test'], []]);
  expect(splitTitle('/My App/chrome --type=gpu', (path) => path === '/My App/chrome')).toEqual([
    '/My App/chrome',
    '--type=gpu',
  ]);
});

test.for([
  ['0::/user.slice/user-1000.slice/session-2.scope', false],
  ['0::/user.slice/user-1000.slice/user@1000.service/app.slice/test.scope', false],
  ['0::/user.slice/user-1000.slice/user@1000.service/gnome-terminal-server.service', true],
  ['1:name=systemd:/system.slice/a.service\n0::/', true],
])('%s is in a service: %s', ([text, expected]) => {
  expect(parseServicePath(text) !== undefined).toBe(expected);
});

test.for([
  ['no limit', '0::/a/b', { '/sys/fs/cgroup/a/b/memory.max': 'max' }, [8192, 4096]],
  [
    "a parent's limit",
    '0::/a/b',
    {
      '/sys/fs/cgroup/a/memory.max': '1000',
      '/sys/fs/cgroup/a/memory.current': '900',
      '/sys/fs/cgroup/a/memory.stat': 'inactive_file 200\nactive_file 500',
    },
    [1000, 800],
  ],
  [
    'version 1',
    '4:memory:/docker/x\n0::/',
    { '/sys/fs/cgroup/memory/memory.limit_in_bytes': '1000', '/sys/fs/cgroup/memory/memory.usage_in_bytes': '400' },
    [1000, 600],
  ],
])('memory under %s', ([, cgroups, files, [totalBytes, availableBytes]]) => {
  const all = { '/proc/meminfo': 'MemTotal: 8 kB\nMemAvailable: 4 kB', '/proc/self/cgroup': cgroups, ...files };
  expect(readSystemMemory((path) => all[path])).toEqual({ totalBytes, availableBytes });
});

test.runIf(isLinux)('a pipe that many processes share is not read again for each of them', async ({ project }) => {
  project.start(['sh', '-c', '(for i in $(seq 20); do sleep 60 & done; echo $! >pids/last; wait) | cat']);
  const path = `/proc/${await project.pid('last')}/fd/1`;
  const counter = project.write(
    'count.cjs',
    `const fs = require('fs'), { lstatSync } = fs;
    fs.lstatSync = (path, ...rest) => (path === '${path}' && fs.appendFileSync('looks', '.'), lstatSync(path, ...rest))`,
  );
  await project.run(['node', '-r', counter, CLI, 'scan']);
  expect(project.read('looks')).toMatch(/^\.{1,4}$/);
});

test('real memory includes what was swapped', () => {
  expect(readRealMemory(7, () => 'Rss: 900 kB\nPss: 100 kB\nSwap: 70 kB\nSwapPss: 50 kB\n')).toBe(153_600);
});

describe.runIf(isLinux)('a sandbox that hides /proc', () => {
  const HIDE = `const fs = require('fs'), { readdirSync } = fs; fs.readdirSync = (path, ...rest) => (path === '/proc' ? [] : readdirSync(path, ...rest))`;

  const HIDE_ALL = `const fs = require('fs');
    for (const name of ['openSync', 'readdirSync', 'readFileSync']) {
      const real = fs[name];
      fs[name] = (path, ...rest) => real(String(path).startsWith('/proc') ? '/none' : path, ...rest);
    }`;

  test('kill -9 of the guard still ends its group', async ({ project }) => {
    const hide = project.write('hide.cjs', HIDE_ALL);
    // The watchdog starts the guard's own Node, and without its options.
    const node = project.write('hiding-node', `#!/bin/sh\nexec '${process.execPath}' -r '${hide}' "$@"`, 0o755);
    const pretend = project.write('pretend.cjs', `process.execPath = '${node}'`);
    const guard = project.start([node, '-r', pretend, CLI, 'run', 'node', project.script('a.cjs')]);
    const pid = await project.pid('a.cjs');
    await project.crash(guard);
    expect(await survivorsOf([pid])).toEqual([]);
  });

  test('the guard warns, and still ends its own group', async ({ project }) => {
    project.script('deaf.cjs', `${IDLE}; process.on('SIGTERM', () => {})`);
    const command = ['sh', '-c', 'node deaf.cjs & until [ -s pids/deaf.cjs ]; do sleep 0.1; done'];
    const { code, stderr } = await project.run([
      'node',
      '-r',
      project.write('hide.cjs', HIDE_ALL),
      CLI,
      'run',
      '--grace',
      '0.1',
      ...command,
    ]);
    expect([code, stderr]).toEqual([0, expect.stringContaining("only the command's process group was cleaned up")]);
    expect(await survivorsOf([await project.pid('deaf.cjs')])).toEqual([]);
  });

  test('on a terminal the guard still passes SIGTERM on, and kills a command that ignores it', async ({
    project,
    needs,
  }) => {
    needs('tmux');
    project.write('hide.cjs', HIDE_ALL);
    project.script('deaf.cjs', `${IDLE}; process.on('SIGTERM', () => require('fs').writeFileSync('asked', 'yes'))`);
    (await project.terminal()).type(`node -r ./hide.cjs '${CLI}' run --grace 1 node deaf.cjs`);
    const pid = await project.pid('deaf.cjs');
    signalOwn(processOf(pid).ppid, 'SIGTERM');
    expect([await survivorsOf([pid]), project.read('asked')]).toEqual([[], 'yes']);
  });

  test.for(['reap', 'scan'])('%s fails with the cause, and never says "clean"', async (command, { project }) => {
    const env = { NODE_OPTIONS: `-r ${project.write('hide.cjs', HIDE)}` };
    expect(await project.cli(command, { env })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('cannot read the process table'),
    });
  });
});
