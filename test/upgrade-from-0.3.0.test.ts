// What 0.3.0 wrote still opens, whole, and what it installed still works, upgrades and goes. Its hooks, its plugin, its rc
// blocks and its start-up lines are those of 0.2.0, byte for byte: see upgrade-from-0.1.0.test.ts and upgrade-from-0.2.0.test.ts.

import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { isAlive, test } from '#test';
import { identityOf, released, startStandIn, testShimsAndSkillOf } from './support/released';

const digitsOf = (namespace) => namespace.replace(/\D/g, '');

test.concurrent.for(['first', '0.1.0', '0.2.0', '0.3.0'])(
  "the suspect in a daemon's record of the release %s is shown whole",
  async (release, { project }) => {
    const daemon = await startStandIn(project);
    const text = released(project, `released-${release}/daemon-with-suspect.json.txt`, daemon);
    project.write(join(project.state, `daemon/${daemon.PID}-${daemon.START}-${digitsOf(daemon.NAMESPACE)}.json`), text);
    expect(await project.json('status')).toMatchObject({ running: true, ...JSON.parse(text).report });
    expect(await project.cli('status')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^ +9 .*node vite$/m),
      stderr: '',
    });
  },
);

describe.concurrent('what 0.3.0 left', () => {
  test('a live run is listed', async ({ project }) => {
    const guard = await startStandIn(project);
    project.write(
      join(project.state, `runs/${guard.ID}.json`),
      released(project, 'released-0.3.0/run.json.txt', guard),
    );
    expect((await project.json('ps')).runs).toMatchObject([
      { pid: guard.PID, command: 'npm test', memoryBytes: 186368 },
    ]);
    await project.crash(guard.child);
    await project.cli('reap');
  });

  test('a process that a run kept is spared by a reap', async ({ project }) => {
    const pid = await project.orphanTest('a.test.cjs');
    expect((await project.json('reap --dry-run')).rows).toMatchObject([{ pid }]);
    const { START, BOOT, NAMESPACE } = identityOf(pid);
    project.write(join(project.state, `kept/${pid}-${START}.v1.${BOOT}.${digitsOf(NAMESPACE)}`), '');
    await project.cli('reap');
    expect(isAlive(pid)).toBe(true);
  });

  test('a private TMPDIR stays while its user lives, and then goes with a reap', async ({ project }) => {
    const user = await startStandIn(project);
    const FOLDER = dirname(project.write(`tog-${Number(user.ID).toString(36)}/file`, ''));
    const { dev, ino } = statSync(FOLDER, { bigint: true });
    const text = released(project, 'released-0.3.0/private-tmp.json.txt', {
      ...user,
      FOLDER,
      IDENTITY: `${dev}-${ino}`,
    });
    project.write(join(project.state, `tmp/${user.ID}.json`), text);
    await project.cli('reap');
    expect(existsSync(FOLDER)).toBe(true);
    await project.crash(user.child);
    await project.cli('reap');
    expect(existsSync(FOLDER)).toBe(false);
  });

  testShimsAndSkillOf('0.3.0');
});
