// What is read back from the state folder may be damaged, or written by another release.

import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, signalOwn, test } from '#test';

describe.concurrent('a field of the wrong type', () => {
  test("leaves a run's entry out", async ({ project }) => {
    const guard = project.start([CLI, 'run', 'sleep', '59']);
    const path = join(project.state, 'runs', await eventually(() => project.registry()[0]));
    await eventually(() => project.read(path).includes('"processes"'));
    signalOwn(guard.pid, 'SIGSTOP');
    const whole = JSON.parse(project.read(path));
    expect((await project.json('ps')).runs).toHaveLength(1);
    for (const damage of [{ command: 5 }, { keep: 5 }, { memoryBytes: 'x' }]) {
      project.write(path, JSON.stringify({ ...whole, ...damage }));
      expect((await project.json('ps')).runs).toEqual([]);
    }
    project.write(path, JSON.stringify(whole));
  });

  test('costs the log one line, and `ps` the last run', async ({ project }) => {
    const entry = { version: 1, time: new Date().toISOString(), event: 'kill', by: 'reap', reasons: ['sound'] };
    const lines = [{ ...entry, command: 5 }, entry, { ...entry, stack: 'x' }];
    project.write(join(project.state, 'log.jsonl'), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    project.write(join(project.state, 'last-run.json'), '{"version":1,"command":5}\n');
    expect(await project.json('logs')).toEqual(entry);
    expect(await project.cli('ps')).toMatchObject({ code: 0, stderr: '' });
  });
});
