import { expect, test } from 'vitest';
import { OutOfMemoryWatch } from '../src/guard/limits/out-of-memory';
import { readOomKills } from '../src/platform/linux/memory';

const HOST = { '/proc/vmstat': 'oom_kill 99\n' };

test.for([
  ['v2', { '/proc/self/cgroup': '0::/a/b\n', '/sys/fs/cgroup/a/b/memory.events': 'oom 5\noom_kill 2\n' }, 2],
  [
    'v1',
    {
      '/proc/self/cgroup': '4:memory:/a\n0::/\n',
      '/sys/fs/cgroup/memory/a/memory.oom_control': 'oom_kill_disable 0\noom_kill 3\n',
    },
    3,
  ],
  [
    'v1 in a container',
    { '/proc/self/cgroup': '4:memory:/docker/a\n', '/sys/fs/cgroup/memory/memory.oom_control': 'oom_kill 1\n' },
    1,
  ],
  ['no cgroup of our own', { '/proc/self/cgroup': '0::/\n' }, undefined],
])("the count of kills under %s is never the host's", ([, files, kills]) => {
  expect(readOomKills((path) => ({ ...HOST, ...files })[path])).toBe(kills);
});

const [runner, worker] = [1, 2].map((pid) => ({ entry: { pid, start: pid } }));

test.for([
  ['went as the count rose', [[1, [runner]]], worker],
  [
    'went a sample after it rose',
    [
      [1, [runner, worker]],
      [1, [runner]],
    ],
    worker,
  ],
  ['lived on, so the kill was of another process', [[1, [runner, worker]]], undefined],
  ['went, and the count stayed', [[0, [runner]]], undefined],
])('the victim, where the largest process %s', ([, samples, victim]) => {
  let kills = 0;
  const watch = new OutOfMemoryWatch({ oomKills: () => kills });
  for (const [count, members] of samples) {
    kills = count;
    watch.afterSample(worker, members);
  }
  expect(watch.victim).toBe(victim);
});
