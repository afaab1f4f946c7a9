import { chmodSync, existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { isLinux, test } from '#test';
import { withBlock, withoutBlock } from '../../src/install/rc-block';
import { rcFile } from '../../src/install/rc-files';

const ZSH = { env: { SHELL: '/bin/zsh' } };

describe.concurrent('install shell', () => {
  test.for(['zsh', 'bash', 'fish'])(
    'gives a new %s the functions, and uninstall leaves no file',
    async (shell, { project, needs }) => {
      needs(shell);
      const file = /integration to (.*)\. It/.exec(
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

  test.for(['\n', '\r\n'])(
    "the user's lines inside the block survive an install and an uninstall, with %j",
    async (end, { project }) => {
      const file = project.write(join(project.home, '.zshrc'), 'first\n');
      await project.cli('install shell', ZSH);
      const moved = project.read(file).replace(process.execPath, '/old/node');
      project.write(file, moved.replace(/^if .*\n/m, 'export ABOVE=1\n$&export BELOW=1\n').replaceAll('\n', end));
      expect(await project.cli('install shell', ZSH)).toMatchObject({ code: 0 });
      expect(project.read(file)).toMatch(/>>>\nexport ABOVE=1\r?\nif (?!.*old\/node).*\nexport BELOW=1\r?\n# <<</);
      await project.cli('uninstall shell', ZSH);
      expect(project.read(file)).toBe(['first', 'export ABOVE=1', 'export BELOW=1', ''].join(end));
    },
  );

  test('an edit to our own line stops an install, and outlives an uninstall', async ({ project }) => {
    const file = join(project.home, '.zshrc');
    await project.cli('install shell', ZSH);
    const edited = project.read(file).replace(/^if /m, '[ -t 0 ] && if ');
    project.write(file, edited);
    const { code, stderr } = await project.cli('install shell', ZSH);
    expect([code, stderr, project.read(file)]).toEqual([1, expect.stringContaining('has been edited'), edited]);
    expect((await project.cli('uninstall shell', ZSH)).stderr).toContain('the line that you edited');
    expect(project.read(file)).toBe(`${edited.split('\n')[1]}\n`);
  });

  test('a change that would leave the file unreadable to its shell is not made', async ({ project }) => {
    await project.cli('install shell --shell bash');
    const file = join(project.home, isLinux ? '.bashrc' : '.bash_profile');
    const edited = project.read(file).replace(/^if .*\n/m, 'if [ -t 0 ]; then\n$&fi\n');
    project.write(file, edited);
    const { code, stderr } = await project.cli('uninstall shell');
    expect([code, stderr, project.read(file)]).toEqual([
      1,
      expect.stringContaining('bash could no longer read'),
      edited,
    ]);
  });

  test('install and doctor say what is guarded', async ({ project }) => {
    for (const words of ['install shell', 'doctor'])
      expect((await project.cli(words, ZSH)).stdout).toMatch(/guard.*npm.*npx/i);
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

const isOurs = (line) => line.startsWith('source ');

test('any rc file comes back byte for byte', () => {
  const anyByte = fc.oneof(fc.integer({ min: 1, max: 255 }), fc.constantFrom(10, 13));
  const line = "source '/é $&'";
  fc.assert(
    fc.property(fc.array(anyByte), (numbers) => {
      const bytes = Buffer.from(numbers);
      const installed = withBlock('rc', bytes, line, isOurs);
      expect([withBlock('rc', installed, line, isOurs), withoutBlock('rc', installed, isOurs)]).toEqual([
        installed,
        bytes,
      ]);
    }),
  );
});

test.for([
  ['', ' (in a new file)', undefined],
  ['mine\n', ' (after a line with no end)', 'mine'],
])('after %j, a block that 0.1.0 marked%s is upgraded and removed', ([above, remark, original]) => {
  const old = Buffer.from(`${above}# >>> test-orphan-guard >>>${remark}\nsource old\n# <<< test-orphan-guard <<<\n`);
  for (const bytes of [old, withBlock('rc', old, 'source new', isOurs)])
    expect(withoutBlock('rc', bytes, isOurs)?.toString()).toBe(original);
});

test.for([
  ['lost its end', '# >>> test-orphan-guard >>>\nx\nmine\n'],
  ["the user's words on a marker", '# >>> test-orphan-guard >>>\nx\n# <<< test-orphan-guard <<< mine\n'],
])('a block that has %s is refused, so that nothing is lost', ([, text]) => {
  expect(() => withoutBlock('rc', Buffer.from(text), isOurs)).toThrow('marker lines');
});
