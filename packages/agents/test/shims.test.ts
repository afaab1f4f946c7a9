import { cpSync, existsSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, isAlive, ROOT, test } from '#test';
import { BASH_3, useBash3AsSh } from '../../../test/support/terminal';

const LEAKY = `const child = require('child_process').spawn('sleep', ['60'], { stdio: 'ignore', detached: true });
  child.unref(); require('fs').writeFileSync('pids/leak', child.pid + '\\n')`;

const SCRIPTS = {
  test: 'node leaky.cjs',
  build: 'node leaky.cjs',
  all: 'npm run build',
  fat: 'node --test fat.cjs',
  pinned: 'test-orphan-guard run --memory 2G -- node --test fat.cjs',
  listed: 'node --test fat.cjs',
};

/** Writes the shims, and returns ways to run a line with them first on PATH. */
async function writeShims(project, { cli = CLI, isBash3 = false } = {}) {
  project.write('package.json', JSON.stringify({ scripts: SCRIPTS }));
  project.write('leaky.cjs', LEAKY);
  project.env.npm_config_update_notifier = 'false';
  const folder = (await project.run([cli, 'shims'])).stdout.trim();
  expect(folder).toBe(join(project.state, 'shims'));
  if (isBash3) useBash3AsSh(project, folder);
  const sh = (line, env) => project.sh(line, { env: { PATH: `${folder}:${project.env.PATH}`, ...env } });
  const isGuarded = async (line, env) => {
    project.write('pids/leak', '');
    expect((await sh(line, env)).code).toBe(0);
    return !isAlive(await project.pid('leak'));
  };
  return { folder, sh, isGuarded };
}

describe.concurrent.for(['sh', ...(BASH_3 ? ['bash 3.2'] : [])])('a shim, run by %s,', (interpreter) => {
  const withShims = (project, cli) => writeShims(project, { cli, isBash3: interpreter !== 'sh' });

  test('guards a test once, however often its folder is on PATH, and nothing else', async ({ project, needs }) => {
    needs('npm');
    const { folder, sh, isGuarded } = await withShims(project);
    symlinkSync(folder, join(project.home, 'link'));
    const env = { PATH: `${folder}:${project.home}/link/:${folder}:${project.env.PATH}` };
    expect(await isGuarded('npm test', env)).toBe(true);
    expect(await isGuarded('npm run build', env)).toBe(false);
    expect(await isGuarded('npm run all', env)).toBe(false);
    project.write('runs.cjs', `require('fs').writeFileSync('runs', process.env.TEST_ORPHAN_GUARD_RUN)`);
    for (const line of ['node --test runs.cjs', 'test-orphan-guard run -- node --test runs.cjs']) {
      rmSync(join(project.dir, 'runs'), { force: true });
      await sh(line, env);
      expect(project.read('runs')).toMatch(/^[^,]+$/);
    }
  });

  test('guards a test in a shell that carries the id of a finished run', async ({ project }) => {
    const { sh } = await withShims(project);
    const finished = (await project.cli('run printenv TEST_ORPHAN_GUARD_RUN')).stdout.trim();
    project.write('runs.cjs', `require('fs').writeFileSync('runs', process.env.TEST_ORPHAN_GUARD_RUN)`);
    await sh('node --test runs.cjs', { TEST_ORPHAN_GUARD_RUN: finished });
    expect(project.read('runs')).toMatch(new RegExp(`^${finished},\\d+$`));
  });

  test('becomes the real program, with its arguments, input and status', async ({ project }) => {
    const { sh } = await withShims(project);
    const { stdout } = await sh('node -p process.pid & wait; echo $!');
    expect(stdout).toMatch(/^(\d+)\n\1\n$/);
    project.write(
      'echo.cjs',
      `console.log(JSON.stringify([require('fs').readFileSync(0, 'utf8'), ...process.argv.slice(2)])); process.exit(7)`,
    );
    project.write('node_modules/.bin/vitest', `#!/bin/sh\nexec node echo.cjs "$@"`, 0o755);
    project.env.PATH = `${project.dir}/node_modules/.bin:${project.env.PATH}`;
    await withShims(project);
    for (const program of ['node echo.cjs', 'vitest']) {
      const expected = { code: 7, stdout: '["in","","a  b","*","$x"]\n', stderr: '' };
      expect(await sh(`printf in | ${program} '' 'a  b' '*' '$x'`)).toMatchObject(expected);
    }
  });

  test("applies the agent's limit, unless the script has its own or is in allow_scripts", async ({
    project,
    needs,
  }) => {
    needs('npm');
    const { sh } = await withShims(project);
    project.config('[hook]\nmemory = "300M"\nallow_scripts = ["listed"]\n');
    const fat = (ms) => project.write('fat.cjs', `globalThis.held = Buffer.alloc(4e8, 1); setTimeout(() => {}, ${ms})`);
    fat(60_000);
    expect(await sh('npm run fat')).toMatchObject({ code: 137, stderr: expect.stringContaining('--memory') });
    fat(2000);
    for (const script of ['pinned', 'listed'])
      expect([script, (await sh(`npm run ${script}`)).code]).toEqual([script, 0]);
  });

  test("leaves a parent's message channel to the runner", async ({ project }) => {
    const { sh } = await withShims(project);
    project.write('node_modules/.bin/jest', `process.once('message', (text) => console.log(text))`);
    project.write(
      'parent.cjs',
      `require('child_process').spawn('node', ['node_modules/.bin/jest'], { stdio: [0, 1, 2, 'ipc'] }).send('hello')`,
    );
    expect(await sh('node parent.cjs')).toMatchObject({ code: 0, stdout: 'hello\n' });
  });

  test('keeps NODE_OPTIONS for the command', async ({ project, needs }) => {
    needs('npm');
    const { isGuarded } = await withShims(project);
    project.write('preload.cjs', `require('fs').appendFileSync('preloads', process.argv.slice(1).join(' ') + '\\n')`);
    expect(await isGuarded('npm test', { NODE_OPTIONS: `-r ${project.dir}/preload.cjs` })).toBe(true);
    expect(project.read('preloads')).toMatch(/^.*npm\S* test\n.*leaky.cjs\n$/);
  });

  test("gets past a version manager's shim that looks on PATH again", async ({ project }) => {
    const { folder, isGuarded } = await withShims(project);
    project.write(
      'manager/node',
      `#!/bin/sh\necho . >>passes\n[ "$(wc -l <passes)" -lt 9 ] && exec '${folder}/node' "$@"\n`,
      0o755,
    );
    const env = { PATH: `${folder}:${project.dir}/manager:${project.env.PATH}` };
    expect(await isGuarded('node leaky.cjs', env)).toBe(false);
    expect(project.read('passes')).toBe('.\n.\n');
    expect(await isGuarded('node --test leaky.cjs', env)).toBe(true);
  });

  test.for([
    ['before', 'looks on PATH'],
    ['after', 'looks on PATH'],
    ['after', 'has put the shims first'],
  ])('gets past a launcher %s it that spawns the next node, and %s', async ([place, how], { project }) => {
    const { folder, sh, isGuarded } = await withShims(project);
    project.write(
      'launcher/node',
      `#!/bin/sh
      [ "$DEPTH" != ........ ] || exit 99
      ${how === 'looks on PATH' ? '' : `PATH='${folder}':$PATH`}
      IFS=:; for next in $PATH; do [ "$next" != "\${0%/*}" ] && [ -x "$next/node" ] && break; done
      DEPTH=.$DEPTH "$next/node" --no-warnings "$@"; exit`,
      0o755,
    );
    const both = [folder, join(project.dir, 'launcher')];
    const env = { PATH: [...(place === 'before' ? both.reverse() : both), project.env.PATH].join(':') };
    expect(await sh('node -p 6+1', env)).toMatchObject({ code: 0, stdout: '7\n' });
    project.write('starts-a-test.cjs', `require('child_process').execSync('DEPTH= node --test leaky.cjs')`);
    for (const line of ['node --test leaky.cjs', 'node starts-a-test.cjs'])
      expect([line, await isGuarded(line, env)]).toEqual([line, true]);
  });

  test('a program that starts itself again keeps its Node', async ({ project }) => {
    const { folder, sh } = await withShims(project);
    project.write('chosen/node', `#!/bin/sh\necho chosen\nexec '${process.execPath}' "$@"`, 0o755);
    project.write(
      'again.cjs',
      `if ((process.env.ROUNDS += '.').length < 5) require('child_process').execSync('node again.cjs', { stdio: 'inherit' })`,
    );
    const env = { ROUNDS: '', PATH: `${folder}:${project.dir}/chosen:${project.env.PATH}` };
    expect(await sh('node again.cjs', env)).toMatchObject({ code: 0, stdout: 'chosen\n'.repeat(5) });
  });

  test('a program may start itself any number of times where each shell puts the shims first', async ({ project }) => {
    const { folder, sh } = await withShims(project);
    project.write(
      'again.cjs',
      `console.log((process.env.ROUNDS += '.').length);
      if (process.env.ROUNDS.length < 6) require('child_process').execSync('PATH="${folder}:$PATH"; node again.cjs', { stdio: 'inherit' })`,
    );
    expect(await sh('node again.cjs', { ROUNDS: '' })).toMatchObject({ code: 0, stdout: '1\n2\n3\n4\n5\n6\n' });
  });

  test('hands on every variable, and no argument', async ({ project }) => {
    const { folder } = await withShims(project);
    const command = [join(folder, 'node'), '-p', 'JSON.stringify(process.env)', 's3cret'];
    const { stdout } = await project.run(command, { env: { 'INPUT_DRY-RUN': 'yes' } });
    expect([JSON.parse(stdout)['INPUT_DRY-RUN'], stdout.includes('s3cret')]).toEqual(['yes', false]);
  });

  test("works when the guard's own Node is a shim", async ({ project, needs }) => {
    needs('npm');
    const { folder, isGuarded } = await withShims(project);
    expect(await isGuarded('npm test', { TEST_ORPHAN_GUARD_NODE: join(folder, 'node') })).toBe(true);
  });

  test('guards once its Node has gone, and runs the real program once the product has', async ({ project, needs }) => {
    needs('npm');
    const copy = join(project.home, "my 'tools' $x @@NAME@@");
    cpSync(dirname(CLI), join(copy, 'dist'), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    const { folder, isGuarded } = await withShims(project, join(copy, 'dist/test-orphan-guard.js'));
    const shim = join(folder, 'npm');
    expect(project.read(shim)).toContain(process.execPath);
    project.write(shim, project.read(shim).replace(process.execPath, '/gone/node'));
    expect(await isGuarded('npm test')).toBe(true);
    rmSync(copy, { recursive: true });
    expect(await isGuarded('npm test')).toBe(false);
    expect(await isGuarded('node --test leaky.cjs')).toBe(false);
  });
});

describe.concurrent('the folder', () => {
  test("follows what is installed, and keeps a user's files", async ({ project }) => {
    const real = project.write(join(project.home, 'bin/borp'), '#!/bin/sh\n', 0o755);
    const { folder, sh } = await writeShims(project);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['node', 'borp']));
    const { ino } = statSync(join(folder, 'node'));
    const own = ['notes', 'uvu'].map((name) => project.write(join(folder, name), 'mine'));
    rmSync(real);
    expect((await sh('test-orphan-guard shims')).code).toBe(0);
    expect([join(folder, 'borp'), ...own].map(existsSync)).toEqual([false, true, true]);
    expect(statSync(join(folder, 'node')).ino).toBe(ino);
  });

  test('loses a shim whose program is uninstalled, but not one that a single PATH cannot use', async ({ project }) => {
    const real = project.write(join(project.home, 'bin/borp'), '#!/bin/sh\n', 0o755);
    const { folder, sh } = await writeShims(project);
    const missing = { code: 127, stderr: 'borp: command not found\n' };
    expect(await sh('borp', { PATH: `${folder}:/usr/bin:/bin` })).toMatchObject(missing);
    expect((await sh('borp')).code).toBe(0);
    rmSync(real);
    expect(await sh('borp')).toMatchObject(missing);
    expect((await sh('command -v borp')).stdout).toBe('');
  });

  test("is put on PATH by the manual's line, which changes nothing on a failure", async ({ project }) => {
    const [line] = /^shims=.*/m.exec(project.read(join(ROOT, 'docs/shell.md')));
    const pathAfter = async (env) => (await project.sh(`${line}; echo "$PATH"`, { env })).stdout.trim();
    expect(await pathAfter()).toBe(`${project.state}/shims:${project.env.PATH}`);
    expect(await pathAfter({ GUARD_STATE_DIR: project.write('file', '') })).toBe(project.env.PATH);
  });

  test('that cannot be written is an error that names it', async ({ project }) => {
    const state = project.write('file', '');
    expect(await project.cli('shims', { env: { GUARD_STATE_DIR: state } })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(`${state}/shims`),
    });
  });

  test('passes shellcheck', async ({ project, needs }) => {
    needs('shellcheck');
    const { folder } = await writeShims(project);
    const autoreap = join(ROOT, 'packages/shell/templates/autoreap.sh');
    expect(await project.run(['shellcheck', '-s', 'sh', join(folder, 'node'), autoreap])).toMatchObject({
      code: 0,
      stdout: '',
    });
  });
});
