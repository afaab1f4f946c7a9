import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect } from 'vitest';
import { $ } from 'zx';
import { eventually, isAlive, ROOT, test } from '#test';

const BIN = join(ROOT, 'node_modules/.bin');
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
}

const install = (project, ...words) =>
  tool(project, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...words]);

/** npm exits with 0 on a broken install, so only running the program shows that it works. */
async function expectWorking(project, bin) {
  const { stdout, stderr } = await project.run([bin, 'run', '--', 'sh', '-c', 'sleep 57 & echo $!']);
  expect([stderr, isAlive(Number(stdout))]).toEqual([expect.stringContaining('sleep 57'), false]);
  await project.allowLooks();
  project.start(['node', project.script('waits.cjs')]);
  const pid = String(await project.pid('waits.cjs'));
  await eventually(async () =>
    /a timer, set for 1m +waits\.cjs:1/.test((await project.run([bin, 'why', '--force', pid])).stdout),
  );
  expect(
    await project.run([bin, 'hook', 'pre-tool-use'], { input: '{"tool_input":{"command":"true && jest"}}' }),
  ).toMatchObject({ code: 2 });
  await project.run([bin, 'install', 'shell', '--shell', 'bash']);
  const rc = ['.bashrc', '.bash_profile'].map((name) => join(project.home, name)).find(existsSync);
  expect(await project.run(['bash', '-c', `source '${rc}'; gtest echo guarded`])).toMatchObject({
    stdout: 'guarded\n',
  });
}

const USE = `
async function main(): Promise<void> {
  const { leaks }: GuardResult = await guard(['sh', '-c', 'sleep 58 &'], { trace: true, memory: '1G' });
  const rows = [...(await scan({ within: '.' })), ...(await reap({ within: '.', dryRun: true }))];
  console.log(leaks.map(({ command }) => command).join(), rows.map(({ verdict }) => verdict).length);
}
// @ts-expect-error: this passes if the types have fallen back to any.
export const misspelt = () => guard(['true'], { memroy: '1G' });
void main();`;

/** Compiles a program against the installed types, with no others, and runs it as a module and as CommonJS. */
async function expectLibrary(project, name) {
  for (const file of ['use.mts', 'use.cts'])
    project.write(file, `import { type GuardResult, guard, reap, scan } from '${name}';${USE}`);
  const compilerOptions = { strict: true, module: 'node16', types: [] };
  project.write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['use.mts', 'use.cts'] }));
  await tool(project, [join(BIN, 'tsc'), '-p', '.']);
  for (const file of ['use.mjs', 'use.cjs'])
    expect(await project.run(['node', file])).toMatchObject({ code: 0, stdout: 'sleep 58 0\n', stderr: '' });
}

/** The root package, as a global command and as a project's library. */
async function expectInstalls(project, ...source) {
  await install(project, '-g', '--prefix', join(project.dir, 'my prefix'), ...source);
  await expectWorking(project, join(project.dir, 'my prefix/bin/test-orphan-guard'));
  project.write('package.json', '{}');
  await install(project, ...source);
  await expectLibrary(project, 'test-orphan-guard');
}

describe.concurrent('outside the checkout', () => {
  const destination = mkdtempSync(join(tmpdir(), 'orphan-guard-tarballs-'));
  let tarballs = [];
  // Not through `npm run pack`, which builds first, while other tests run from dist.
  beforeAll(async () => {
    tarballs = (await $`${join(BIN, 'tsx')} ${join(ROOT, 'scripts/pack.mts')} ${destination}`).lines();
  });
  afterAll(() => rmSync(destination, { recursive: true }));

  test('every package has a tarball, which holds what its manifest names', SLOW, async ({ project }) => {
    expect(tarballs).toHaveLength(readdirSync(join(ROOT, 'packages')).length + 1);
    for (const tarball of tarballs) await tool(project, [join(BIN, 'publint'), '--strict', tarball]);
  });

  test('the tarball gives the command and the library', SLOW, async ({ project, needs }) => {
    needs('npm', 'bash');
    await expectInstalls(project, tarballs.at(-1));
  });

  test('a git URL gives the command and the library', SLOW, async ({ project, needs }) => {
    needs('npm', 'git', 'bash');
    const repository = join(project.home, 'repository');
    const isIgnored = (path) => /\/(node_modules|\.git|\.turbo|\.macos|coverage)$/.test(path);
    cpSync(ROOT, repository, { recursive: true, filter: (path) => !isIgnored(path) });
    await project.sh(
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm all',
      { cwd: repository },
    );
    await expectInstalls(project, '--allow-git=root', `git+file://${repository}`);
  });

  test('core, agents, shell and cli each install and work', SLOW, async ({ project, needs }) => {
    needs('npm', 'bash');
    project.write('package.json', '{}');
    await install(project, ...tarballs.slice(0, -1));
    await expectWorking(project, join(project.dir, 'node_modules/.bin/test-orphan-guard'));
    await expectLibrary(project, '@test-orphan-guard/core');
    const script = `import { findTestRuns } from '@test-orphan-guard/agents'; import * as shell from '@test-orphan-guard/shell';
      console.log((await findTestRuns('jest', '.')).length, shell.SHELLS.join(), shell.renderIntegration('zsh').includes('function gtest'))`;
    expect((await project.run(['node', project.write('others.mjs', script)])).stdout).toBe('1 zsh,bash,fish true\n');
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

test('our packages depend on each other by exact versions', () => {
  const manifests = readdirSync(join(ROOT, 'packages')).map((name) => manifestOf(`packages/${name}`));
  const ours = manifests
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => name.startsWith('@test-orphan-guard/'));
  expect(ours).toEqual(ours.map(([name]) => [name, manifests.find((one) => one.name === name).version]));
  expect(ours).not.toEqual([]);
});
