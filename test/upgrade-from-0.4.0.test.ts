// What 0.4.0 wrote still opens, whole, and what it installed still works, upgrades and goes.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { isLinux, test } from '#test';
import { identityOf, released, startStandIn, testShimsAndSkillOf } from './support/released';

describe.concurrent('what 0.4.0 left', () => {
  test('a traced run is listed while it lives, and its notes go once its guard has died', async ({ project }) => {
    const guard = await startStandIn(project);
    // On macOS it named the boot by the start of launchd.
    if (!isLinux) guard.BOOT = String(identityOf(1).START);
    const entry = join(project.state, `runs/${guard.ID}.json`);
    project.write(entry, released(project, 'released-0.4.0/run.json.txt', guard));
    const notes = project.write(
      join(project.home, `test-orphan-guard-${guard.ID}.trace/notes.jsonl`),
      '{"version":2}\n',
    );
    expect((await project.json('ps')).runs).toMatchObject([
      { pid: guard.PID, command: 'npm test', state: 'running', memoryBytes: 78756864, memoryLimitBytes: 2 ** 30 },
    ]);
    await project.crash(guard.child);
    await project.cli('reap');
    expect([existsSync(entry), existsSync(dirname(notes))]).toEqual([false, false]);
  });

  test('its log and its last run are shown whole', async ({ project }) => {
    const [log, lastRun] = ['log.jsonl', 'last-run.json.txt'].map((name) =>
      released(project, `released-0.4.0/${name}`),
    );
    project.write(join(project.state, 'log.jsonl'), log);
    project.write(join(project.state, 'last-run.json'), lastRun);
    expect(await project.json('logs')).toEqual(JSON.parse(log));
    expect({ version: 1, ...(await project.json('ps')).lastRun }).toEqual(JSON.parse(lastRun));
  });

  testShimsAndSkillOf('0.4.0');
});
