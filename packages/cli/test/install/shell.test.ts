import { chmodSync, existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { test } from '#test';
import { withBlock, withoutBlock } from '../../src/install/rc-block';
import { rcFile } from '../../src/install/shell';

const ZSH = { env: { SHELL: '/bin/zsh' } };

describe.concurrent('install shell', () => {
  test.for(['zsh', 'bash', 'fish'])(
    'gives a new %s the functions, and uninstall leaves no file',
    async (shell, { project, needs }) => {
      needs(shell);
      const file = /to (.*)\. It/.exec(
        (await project.cli('install shell', { env: { SHELL: `/bin/${shell}` } })).stdout,
      )[1];
      expect(await project.run([shell, '-c', `source '${file}'; gtest echo guarded`])).toMatchObject({
        stdout: 'guarded\n',
        stderr: '',
      });
      expect((await project.cli('doctor')).stdout).toContain(`ok    shell integration: installed in ${file}`);
      await project.cli('uninstall shell');
      expect(existsSync(file)).toBe(false);
    },
  );

  test('follows ZDOTDIR and a link, changes nothing on a dry run, and twice is the same as once', async ({
    project,
  }) => {
    const real = project.write('dotfiles/zshrc', 'export A=1', 0o600);
    symlinkSync(real, join(project.dir, '.zshrc'));
    const options = { env: { ...ZSH.env, ZDOTDIR: project.dir } };
    expect((await project.cli('install shell --dry-run', options)).stdout).toMatch(
      /^Would change .*\n\+ # >>>.*\n\+ if .*test-orphan-guard\.zsh.*\n\+ # <<</,
    );
    expect(project.read(real)).toBe('export A=1');
    await project.cli('install shell', options);
    const once = project.read(real);
    expect([(await project.cli('install shell', options)).stdout, project.read(real)]).toEqual([
      expect.stringContaining('already'),
      once,
    ]);
    await project.cli('uninstall shell', options);
    expect([
      project.read(real),
      lstatSync(join(project.dir, '.zshrc')).isSymbolicLink(),
      lstatSync(real).mode & 0o777,
    ]).toEqual(['export A=1', true, 0o600]);
  });

  test('finds a ZDOTDIR that .zshenv sets without exporting it', async ({ project, needs }) => {
    needs('zsh');
    project.write(join(project.home, '.zshenv'), 'ZDOTDIR=$HOME/z');
    await project.cli('install shell', ZSH);
    expect(project.read(join(project.home, 'z/.zshrc'))).toContain('test-orphan-guard.zsh');
  });

  test('a read-only file gets the line to add by hand', async ({ project }) => {
    const file = project.write(join(project.home, '.zshrc'), 'mine\n');
    chmodSync(file, 0o444);
    expect(await project.cli('install shell', ZSH)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/by hand:\n {2}if .*source/),
    });
    expect(readFileSync(file, 'utf8')).toBe('mine\n');
  });

  test('an unknown shell is named', async ({ project }) => {
    expect(await project.cli('install shell', { env: { SHELL: '/bin/tcsh' } })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('tcsh'),
    });
  });
});

test("macOS's bash reads a profile", () => {
  expect(['darwin', 'linux'].map((platform) => rcFile('bash', platform).split('/').pop())).toEqual([
    '.bash_profile',
    '.bashrc',
  ]);
});

test('any rc file comes back byte for byte', () => {
  const anyByte = fc.oneof(fc.integer({ min: 1, max: 255 }), fc.constantFrom(10, 13));
  fc.assert(
    fc.property(fc.array(anyByte), (numbers) => {
      const bytes = Buffer.from(numbers);
      const installed = withBlock('rc', bytes, ["source '/é $&'"]);
      expect([withBlock('rc', installed, ["source '/é $&'"]), withoutBlock('rc', installed)]).toEqual([
        installed,
        bytes,
      ]);
    }),
  );
});

test('a block that has lost its end is refused, so that no line after it is lost', () => {
  expect(() => withoutBlock('rc', Buffer.from('# >>> test-orphan-guard >>>\nx\nmine\n'))).toThrow(
    'only one of the two',
  );
});
