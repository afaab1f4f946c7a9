import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, eventually, isLinux, signalOwn, survivorsOf, test } from '#test';

const LITTER = `echo "$TMPDIR" >where; cd "$TMPDIR"; mkdir -p ro/deep; head -c 3000000 /dev/zero >ro/deep/big; chmod 000 ro/deep; chmod 500 ro
  ln -s "$OLDPWD/data" link; ln "$OLDPWD/data/file" hard; touch "$(printf 'a\\nb')"; cd "$OLDPWD"; echo $$ >pids/sh`;

function prepare(project) {
  project.write('data/file', 'mine');
  project.write('t/stranger', 'theirs');
  project.env.TMPDIR = join(project.dir, 't');
  return {
    where: () => project.read('where').trim(),
    left: () => [readdirSync(project.env.TMPDIR), project.read('data/file')],
  };
}

const CLEAN = [['stranger'], 'mine'];
const command = (script, ...flags) => ['run', '--private-tmp', ...flags, '--', 'sh', '-c', script];

describe.concurrent('a private TMPDIR', () => {
  test('goes with all that is in it, and with nothing that its links lead to', async ({ project }) => {
    const { left } = prepare(project);
    expect(await project.cli(command(LITTER, '--stats'))).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('2.9M left in its TMPDIR'),
    });
    expect(left()).toEqual(CLEAN);
  });

  test('is not made unless it is asked for, and a bad value names its key', async ({ project }) => {
    prepare(project);
    project.write('.test-orphan-guard.toml', '[run]\nprivate_tmp = "yes"');
    expect(await project.cli('run printenv TMPDIR')).toMatchObject({
      stdout: `${project.env.TMPDIR}\n`,
      stderr: expect.stringContaining('run.private_tmp must be true or false'),
    });
  });

  test.for(['SIGTERM', 'SIGKILL'])('goes when the guard gets %s', async (signal, { project }) => {
    const { where, left } = prepare(project);
    const guard = project.start([CLI, ...command(`${LITTER}; exec sleep 50`)]);
    await project.pid('sh');
    guard.kill(signal);
    await eventually(() => !existsSync(where()));
    expect(left()).toEqual(CLEAN);
  });

  test('stays while a spared process lives, and goes with the next reap after that', async ({ project }) => {
    const { where, left } = prepare(project);
    const { stderr } = await project.cli(command(`${LITTER}; sleep 50 & echo $! >pids/kept`, '--keep', 'sleep'));
    const kept = await project.pid('kept');
    await project.cli('reap');
    expect([stderr, existsSync(where())]).toEqual([expect.stringContaining('may use it'), true]);
    signalOwn(kept);
    await survivorsOf([kept]);
    await project.cli('reap');
    expect(left()).toEqual(CLEAN);
  });

  test('goes even if the suite made it again', async ({ project }) => {
    const { left } = prepare(project);
    await project.cli(command('mv "$TMPDIR" old; mkdir "$TMPDIR"; touch "$TMPDIR/a"'));
    expect(left()).toEqual(CLEAN);
  });

  test('has the permissions of the folder that it replaces', async ({ project }) => {
    prepare(project);
    chmodSync(project.env.TMPDIR, 0o1777);
    expect((await project.cli(command('ls -ld "$TMPDIR"'))).stdout).toMatch(/^drwxrwxrwt/);
  });

  test("keeps jest's cache from one run to the next", async ({ project }) => {
    prepare(project);
    project.write('node_modules/jest/package.json', '{}');
    const cache = `"$TMPDIR/jest_${process.getuid().toString(36)}"`;
    await project.cli(command(`mkdir -p ${cache}; echo warm >${cache}/a`));
    expect((await project.cli(command(`cat ${cache}/a`))).stdout).toBe('warm\n');
  });

  test('stays under a job that a server outside the run has started in it', async ({ project }) => {
    const { where } = prepare(project);
    project.start([
      'sh',
      '-c',
      'until [ -s where ]; do sleep 0.05; done; (cd "$(cat where)"; touch up; exec sleep 50); :',
    ]);
    await project.cli(command('echo "$TMPDIR" >where; until [ -e "$TMPDIR/up" ]; do sleep 0.05; done'));
    expect(existsSync(join(where(), 'up'))).toBe(true);
  });

  test.for([
    ['a link', 'ln -s "$PWD/data" "$TMPDIR"'],
    ['another folder', 'mv data "$TMPDIR"; ln -s "$TMPDIR" data'],
  ])('is left alone once it has been replaced by %s', async ([, replace], { project }) => {
    prepare(project);
    const { stderr } = await project.cli(command(`mv "$TMPDIR" moved; ${replace}`));
    expect([stderr, project.read('data/file')]).toEqual([expect.stringContaining('no longer the folder'), 'mine']);
  });

  test.for(['path', 'path and identity', 'parent'])(
    'leads a reap to no other folder, by a record with a false %s',
    async (what, { project }) => {
      const { where } = prepare(project);
      await project.cli(command(`${LITTER}; sleep 50 & echo $! >pids/kept`, '--keep', 'sleep'));
      signalOwn(await project.pid('kept'));
      const file = join(project.state, 'tmp', readdirSync(join(project.state, 'tmp'))[0]);
      const [record, data] = [JSON.parse(project.read(file)), join(project.dir, 'data')];
      const { dev, ino } = statSync(data);
      const twin = join(data, basename(where()));
      project.write(join(twin, 'file'), 'mine');
      const changes = {
        path: { path: data },
        'path and identity': { path: data, identity: `${dev}-${ino}` },
        parent: { path: twin },
      };
      project.write(file, `${JSON.stringify({ ...record, ...changes[what], users: [] })}\n`);
      await survivorsOf([await project.number('kept')]);
      await project.cli('reap');
      expect([project.read('data/file'), project.read(join(twin, 'file'))]).toEqual(['mine', 'mine']);
      await project.sh(`chmod -R u+rwx t`);
    },
  );

  test.runIf(isLinux)('leaves a mount, even of its own device', async ({ project, skip }) => {
    prepare(project);
    const inOwnMounts = ['unshare', '--map-root-user', '--mount'];
    if ((await project.run([...inOwnMounts, 'true']).catch(() => ({}))).code !== 0) skip('no mount namespaces here');
    const { stderr } = await project.run([
      ...inOwnMounts,
      CLI,
      ...command('mkdir "$TMPDIR/m n" && mount --bind data "$TMPDIR/m n"'),
    ]);
    expect([stderr, project.read('data/file')]).toEqual([expect.stringContaining('holds a mount'), 'mine']);
  });
});
