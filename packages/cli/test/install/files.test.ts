import { existsSync, linkSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, isLinux, test } from '#test';
import { applyChanges } from '../../src/install/files/change';

const ZSH = { env: { SHELL: '/bin/zsh' } };
const ROOM_BYTES = 8192;

/** To a process with this limit, each file meets a full disk at that size. */
const withLittleRoom = (project, words, bytes = ROOM_BYTES) =>
  project.run(['bash', '-c', `ulimit -f ${bytes / 1024}; exec node "$0" ${words}`, CLI], ZSH);

const backupsOf = (project) => {
  const folder = join(project.state, 'backups');
  return readdirSync(folder).map((name) => join(folder, name));
};

describe.concurrent.for([
  ['shell', '.zshrc', (size) => `# ${'x'.repeat(size)}\n`],
  ['claude', '.claude/settings.json', (size) => `{"hooks": {"Stop": []}, "model": "${'x'.repeat(size)}"}`],
])('install %s', ([target, name, textOf]) => {
  test.for([
    ['while the file grows', ROOM_BYTES - 60, /cannot change .*EFBIG.*Nothing was changed/],
    ['at its backup', ROOM_BYTES * 3, /backup.*EFBIG.*Nothing was changed/],
  ])('fails and changes nothing when room runs out %s', async ([, size, cause], { project }) => {
    const file = project.write(join(project.home, name), textOf(size));
    const { code, stderr } = await withLittleRoom(project, `install ${target}`);
    expect([code, stderr, project.read(file)]).toEqual([1, expect.stringMatching(cause), textOf(size)]);
  });

  test('keeps hard links and the mode, and saves a private copy', async ({ project }) => {
    const file = project.write(join(project.home, name), textOf(1), 0o640);
    linkSync(file, join(project.dir, 'dotfile'));
    const { stdout } = await project.cli(`install ${target}`, ZSH);
    expect([project.read('dotfile'), statSync(file).mode & 0o777]).toEqual([
      expect.stringContaining('test-orphan-guard'),
      0o640,
    ]);
    const [backup] = backupsOf(project);
    expect([stdout, project.read(backup), statSync(backup).mode & 0o777]).toEqual([
      expect.stringContaining(backup),
      textOf(1),
      0o600,
    ]);
    await project.cli(`uninstall ${target}`, ZSH);
    expect(project.read('dotfile')).toBe(textOf(1));
  });

  test('keeps extended attributes', async ({ project, skip }) => {
    const [set, get] = isLinux
      ? [
          ['setfattr', '-n', 'user.mine', '-v', 'kept'],
          ['getfattr', '--only-values', '-n', 'user.mine'],
        ]
      : [
          ['xattr', '-w', 'user.mine', 'kept'],
          ['xattr', '-p', 'user.mine'],
        ];
    const file = project.write(join(project.home, name), textOf(1));
    skip(
      (await project.run(['sh', '-c', '"$@"', 'sh', ...set, file])).code !== 0,
      `needs ${set[0]}, and a file system that allows it`,
    );
    expect(await project.cli(`install ${target}`, ZSH)).toMatchObject({ code: 0 });
    expect((await project.run([...get, file])).stdout.trim()).toBe('kept');
  });

  test('refuses a link to a device or a FIFO', async ({ project }) => {
    const file = project.write(join(project.home, name), '');
    await project.sh('mkfifo fifo');
    for (const special of ['/dev/null', join(project.dir, 'fifo')]) {
      rmSync(file);
      symlinkSync(special, file);
      const { code, stderr } = await project.cli(`install ${target}`, ZSH);
      expect([code, stderr, lstatSync(file).isSymbolicLink(), statSync(file).isFile()]).toEqual([
        1,
        expect.stringMatching(/it is not a (regular )?file/),
        true,
        false,
      ]);
    }
  });

  test('writes through a link whose target is missing', async ({ project }) => {
    const file = project.write(join(project.home, name), '');
    rmSync(file);
    symlinkSync(join(project.dir, 'dotfiles/new'), file);
    await project.cli(`install ${target}`, ZSH);
    expect([project.read('dotfiles/new'), lstatSync(file).isSymbolicLink()]).toEqual([
      expect.stringContaining('test-orphan-guard'),
      true,
    ]);
  });
});

describe.concurrent('a change of several files', () => {
  test('is undone as a whole when the last cannot be written', async ({ project }) => {
    const file = project.write('.claude/settings.json', '{}');
    // The settings fit in this, and the skill does not.
    const { code, stderr } = await withLittleRoom(project, 'install claude --project', 2048);
    expect(readdirSync(join(project.dir, '.claude'))).toEqual(['settings.json']);
    expect([code, stderr, project.read(file)]).toEqual([
      1,
      expect.stringMatching(/SKILL\.md.*Nothing was changed/),
      '{}',
    ]);
  });

  test('is refused if a file has changed since it was planned', ({ project }) => {
    const path = project.write('file', 'theirs');
    expect(() =>
      applyChanges([{ path, before: Buffer.from('read earlier'), after: Buffer.from('ours') }], false),
    ).toThrow('has just changed it');
    expect(project.read(path)).toBe('theirs');
  });
});

test.concurrent('a folder that was there stays, and those that the install made go', async ({ project }) => {
  mkdirSync(join(project.home, '.claude/skills'), { recursive: true });
  for (const verb of ['install', 'uninstall'])
    expect(await project.cli(`${verb} claude shell --shell fish`)).toMatchObject({ code: 0 });
  expect(readdirSync(join(project.home, '.claude'), { recursive: true })).toEqual(['skills']);
  expect(existsSync(join(project.home, '.config/fish/config.fish'))).toBe(false);
});

test.concurrent('with the state folder gone, uninstall removes only what is surely ours', async ({ project }) => {
  await project.cli('install claude');
  rmSync(project.state, { recursive: true });
  await project.cli('uninstall claude');
  expect(readdirSync(join(project.home, '.claude'), { recursive: true }).sort()).toEqual(['settings.json', 'skills']);
  expect(project.read(join(project.home, '.claude/settings.json'))).toBe('{}\n');
});

test.concurrent('only the ten newest backups of a file are kept, and no other file is deleted', async ({ project }) => {
  project.write(join(project.home, '.zshrc'), 'mine\n');
  await project.cli('install shell', ZSH);
  const [first] = backupsOf(project);
  const older = [...Array(10).keys()].map((n) => project.write(first.replace(/\d{8}T/, `2020010${n}T`), 'old'));
  const theirs = project.write(first.replace(/\d{8}T\d+Z/, '1999'), 'theirs');
  await project.cli('uninstall shell', ZSH);
  expect([theirs, first, ...older].filter((path) => !existsSync(path))).toEqual(older.slice(0, 2));
});
