import { execFileSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { FIXTURES, ROOT, test } from '#test';
import { isLinux } from '../../scripts/support.mts';

/** A live process, as releases up to 0.3.0 named it. Today's code is not asked, since it must agree with this. */
export function identityOf(pid) {
  const ask = (program, ...args) =>
    execFileSync(program, args, { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } }).trim();
  if (!isLinux) {
    const START = Date.parse(`${ask('/bin/ps', '-o', 'lstart=', '-p', String(pid))} UTC`) / 1000;
    return { PID: pid, START, BOOT: ask('/usr/sbin/sysctl', '-n', 'kern.bootsessionuuid'), NAMESPACE: '' };
  }
  const START = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ')[19];
  const BOOT = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return { PID: pid, START, BOOT, NAMESPACE: readlinkSync('/proc/self/ns/pid') };
}

export function released(project, name, values) {
  const all = { NODE: process.execPath, ROOT, PROJECT: project.dir, HOME: project.home, ...values };
  return readFileSync(join(FIXTURES, name), 'utf8').replace(/@@(\w+)@@/g, (_, key) => all[key]);
}

/** A live process that a record can name. */
export async function startStandIn(project) {
  const child = project.start(['node', project.script('stand-in.cjs')]);
  const identity = identityOf(await project.pid('stand-in.cjs'));
  return { child, ...identity, ID: String(2 ** 52 + child.pid) };
}

export function testShimsAndSkillOf(release) {
  test('its shims guard a test and nothing else, also once they are written anew', async ({ project }) => {
    const folder = join(project.state, 'shims');
    project.write(join(folder, '.test-orphan-guard-shims'), '');
    for (const name of ['node', 'npm'])
      project.write(join(folder, name), released(project, `released-${release}/shim-${name}.txt`), 0o700);
    project.write('a.test.cjs', `console.log('guarded:', 'TEST_ORPHAN_GUARD_RUN' in process.env)`);
    project.write('package.json', '{"scripts": {"test": "node a.test.cjs", "check": "node --test a.test.cjs"}}');
    const options = { env: { PATH: `${folder}:${project.env.PATH}` } };
    const guarded = async () =>
      (await project.sh('npm test; npm run check; node a.test.cjs', options)).stdout.match(/(?<=guarded: )\w+/g);
    expect(await guarded()).toEqual(['true', 'true', 'false']);
    await project.cli('shims', options);
    expect(await guarded()).toEqual(['true', 'true', 'false']);
  });

  test.for([
    ['install', expect.stringContaining('While it runs')],
    ['uninstall', ''],
  ])('its skill is known for unedited by %s', async ([verb, expected], { project }) => {
    const skill = project.write(
      join(project.home, '.claude/skills/test-orphan-guard/SKILL.md'),
      released(project, `released-${release}/skill.md`),
    );
    expect(await project.cli(`${verb} claude`)).toMatchObject({ code: 0, stderr: '' });
    expect(project.read(skill)).toEqual(expected);
  });
}
