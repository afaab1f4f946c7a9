import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { isAlive, ROOT, test } from '#test';

const SLOW = { timeout: 300_000 };
const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));

/** npm needs the contributor's own registry settings and cache. It installs only into the scratch folder. */
async function tool(project, command, cwd = project.dir) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix)/i.test(name),
  );
  const result = await project.run(command, {
    cwd,
    env: { ...Object.fromEntries(inherited), HOME: process.env.REAL_HOME },
  });
  expect(result, result.stderr + result.stdout).toMatchObject({ code: 0 });
  return result.stdout.trim().split('\n').at(-1);
}

const install = (project, ...words) =>
  tool(project, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...words]);

/** npm exits with 0 on a broken install, so only running the program shows that it works. */
async function expectWorking(project, bin) {
  const { stdout, stderr } = await project.run([bin, 'run', '--', 'sh', '-c', 'sleep 57 & echo $!']);
  expect([stderr, isAlive(Number(stdout))]).toEqual([expect.stringContaining('sleep 57'), false]);
  project.config('keep = []');
  expect(
    await project.run([bin, 'hook', 'pre-tool-use'], { input: '{"tool_input":{"command":"true && jest"}}' }),
  ).toMatchObject({ code: 2 });
  await project.run([bin, 'install', 'shell', '--shell', 'bash']);
  const rc = ['.bashrc', '.bash_profile'].map((name) => join(project.home, name)).find(existsSync);
  expect(await project.run(['bash', '-c', `source '${rc}'; gtest echo guarded`])).toMatchObject({
    stdout: 'guarded\n',
  });
}

describe.concurrent('outside the checkout', () => {
  test('the tarball installs and guards a run', SLOW, async ({ project, needs }) => {
    needs('npm', 'bash');
    const tarball = await tool(project, ['npm', 'pack', '--pack-destination', project.dir], ROOT);
    await install(project, '-g', '--prefix', join(project.dir, 'my prefix'), `./${tarball}`);
    await expectWorking(project, join(project.dir, 'my prefix/bin/test-orphan-guard'));
  });

  test('a git URL installs and guards a run', SLOW, async ({ project, needs }) => {
    needs('npm', 'git', 'bash');
    const repository = join(project.dir, 'repository');
    const isIgnored = (path) => /\/(node_modules|\.git|\.turbo|\.macos|coverage)$/.test(path);
    cpSync(ROOT, repository, { recursive: true, filter: (path) => !isIgnored(path) });
    await project.sh(
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm all',
      { cwd: repository },
    );
    await install(project, '-g', '--prefix', join(project.dir, 'prefix'), `git+file://${repository}`);
    await expectWorking(project, join(project.dir, 'prefix/bin/test-orphan-guard'));
  });

  test('core, cli and shell each install and work', SLOW, async ({ project, needs }) => {
    needs('npm', 'bash');
    for (const name of ['core', 'agents', 'cli', 'shell']) {
      const folder = join(ROOT, 'packages', name);
      await tool(project, ['npm', 'pack', '--ignore-scripts', '--pack-destination', project.dir], folder);
      await tool(project, [join(ROOT, 'node_modules/.bin/publint'), '--strict', '--pack', 'false', folder]);
    }
    project.write('package.json', '{}');
    await install(
      project,
      ...readdirSync(project.dir)
        .filter((name) => name.endsWith('.tgz'))
        .map((name) => `./${name}`),
    );
    await expectWorking(project, join(project.dir, 'node_modules/.bin/test-orphan-guard'));
    const script = `import { guard } from '@test-orphan-guard/core'; import * as shell from '@test-orphan-guard/shell';
      console.log((await guard(['sh', '-c', 'sleep 58 &'])).leaks.length, shell.SHELLS.join(), shell.renderIntegration('zsh').includes('function gtest'))`;
    expect((await project.run(['node', project.write('use.mjs', script)])).stdout).toBe('1 zsh,bash,fish true\n');
  });
});

test("the root package has the CLI's version and dependencies, and nothing that breaks a git install", () => {
  const [root, cli] = ['.', 'packages/cli'].map(manifestOf);
  const libraries = Object.entries(cli.dependencies).filter(([name]) => !name.startsWith('@test-orphan-guard/'));
  expect([root.version, Object.entries(root.dependencies), root.workspaces]).toEqual([
    cli.version,
    libraries,
    undefined,
  ]);
  expect(Object.keys(root.scripts).filter((name) => /^(prepare|prepack|build|(pre|post)?install)$/.test(name))).toEqual(
    [],
  );
});

test('the demo shows a leak, a guarded run and a reap', async ({ project }) => {
  const { code, stdout } = await project.run([join(ROOT, 'node_modules/.bin/tsx'), join(ROOT, 'scripts/demo.mts')]);
  expect([code, stdout.match(/Left running: \w+/g).map((line) => line.split(': ')[1])]).toEqual([
    0,
    ['2', 'nothing', '1', 'nothing'],
  ]);
});
