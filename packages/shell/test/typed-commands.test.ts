import { realpathSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { survivorsOf, test } from '#test';
import { describeGuarded } from '../src';
import { BASH_3, leakyTest, sourceFor, spy, syntaxOf, TESTED_SHELLS } from './support';

/** Each of its scripts, and its vitest, leaks. */
function leakyProject(project) {
  const scripts = { test: 'node a.test.cjs', e2e: 'vitest run', build: 'node a.test.cjs', all: 'npm run -s build' };
  project.write('package.json', JSON.stringify({ scripts }, null, 2));
  project.write('node_modules/.bin/vitest', "#!/usr/bin/env node\nrequire('../../a.test.cjs')", 0o755);
  project.env.npm_config_update_notifier = 'false';
  return leakyTest(project);
}

describe.concurrent.for(TESTED_SHELLS)('$name', ({ name, shell, program }) => {
  const { isFish, source, set, prepend } = syntaxOf(shell);

  test('a command is guarded by what it runs, and its leak is told', async ({ project, needs }) => {
    needs(program, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const strict = { zsh: 'setopt no_unset ksh_arrays extended_glob', bash: "set -u; IFS=$'\\n'", fish: '' }[shell];
    const terminal = await project.terminal(name, `${strict}\n${source}`);
    await terminal.enter(prepend(`${project.dir}/node_modules/.bin`));
    for (const [line, expected] of Object.entries({
      'npm test': true,
      'npm run e2e': true,
      'npx --offline vitest run': true,
      'vitest run': true,
      'vitest list': false,
      'npm run build': false,
      'npm run all': false,
    })) {
      let printed: string;
      const guarded = await isGuarded(async () => {
        printed = await terminal.enter(line);
      });
      expect([line, guarded, printed.includes('sleep 60')]).toEqual([line, expected, expected]);
    }
    project.write('a.test.cjs', '');
    expect(await terminal.enter('npm -s test')).toBe('');
  });

  test('a command that plainly runs no test starts no Node of ours', async ({ project, needs }) => {
    needs(program, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const terminal = await project.terminal(name, `${set('TEST_ORPHAN_GUARD_NODE', spy(project, 'ours'))}\n${source}`);
    expect(await isGuarded(() => terminal.enter('npm -v; node -v; npm run build'))).toBe(false);
    expect(project.read('starts')).toBe('');
    expect(await isGuarded(() => terminal.enter('npm run e2e'))).toBe(true);
    expect(project.read('starts')).toContain('run -- npm run e2e');
  });

  test('TEST_ORPHAN_GUARD_PACKAGE_MANAGERS=0 leaves only `node --test`', async ({ project, needs }) => {
    needs(program, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const terminal = await project.terminal(name, `${set('TEST_ORPHAN_GUARD_PACKAGE_MANAGERS', 'Off')}\n${source}`);
    expect(await isGuarded(() => terminal.enter('npm test'))).toBe(false);
    expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
    expect(
      await isGuarded(() => terminal.enter(`${set('TEST_ORPHAN_GUARD_PACKAGE_MANAGERS', 1)}; ${source}; npm test`)),
    ).toBe(true);
  });

  test('with shims on PATH too, the run is theirs', async ({ project, needs }) => {
    needs(program, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const shims = (await project.cli('shims')).stdout.trim();
    const rc = [set('TEST_ORPHAN_GUARD_NODE', spy(project, 'ours')), source, prepend(shims)];
    const terminal = await project.terminal(name, rc.join('\n'));
    expect(await isGuarded(() => terminal.enter('npm test'))).toBe(true);
    expect(project.read('starts').match(/ run .*/g)).toEqual([' run --for-agent -- npm test']);
  });

  test('a line that asks where node is gets its path, and tests stay guarded', async ({ project, needs }) => {
    needs(program, 'tmux', 'npm', 'which');
    const isGuarded = leakyProject(project);
    const terminal = await project.terminal(name, source);
    const asks = { zsh: ['command -v node', 'whence node'], bash: [], fish: ['command -v node', 'type -p node'] }[
      shell
    ];
    for (const line of ['which node', ...asks])
      expect([line, realpathSync(await terminal.enter(line))]).toEqual([line, process.execPath]);
    expect(await terminal.enter(`env $(which node) -p '"ran"'`)).toBe('ran');
    for (const line of ['node --test a.test.cjs', 'which npm && npm test', 'type npm >/dev/null && npm test'])
      expect([line, await isGuarded(() => terminal.enter(line))]).toEqual([line, true]);
  });

  test('a line keeps the function wherever it may run a test', async ({ project, needs }) => {
    needs(program, 'tmux', 'npm');
    const scripts = { build: 'true', e2e: 'node --test a.test.cjs' };
    project.write('package.json', JSON.stringify({ scripts }));
    project.write('app/package.json', JSON.stringify({ scripts: { build: 'node --test ../a.test.cjs' } }));
    project.write(
      'a.test.cjs',
      `require('fs').writeFileSync(__dirname + '/run', process.env.TEST_ORPHAN_GUARD_RUN ?? '')`,
    );
    const own = isFish ? 'function check; node --test a.test.cjs; end' : 'check() { node --test a.test.cjs; }';
    const terminal = await project.terminal(name, [source, own, set('flag', '--test'), set('tool', 'node')].join('\n'));
    for (const line of [
      'node -v; node --test a.test.cjs',
      'node -v; check',
      'node $flag a.test.cjs',
      'node -v; $tool --test a.test.cjs',
      "node -v; eval 'node --test a.test.cjs'",
      'node -v; echo "$(node --test a.test.cjs)"',
      ...(isFish ? ['node -v; echo (node --test a.test.cjs)'] : []),
      "node --title '(a|b); c' 2>&1 --test a.test.cjs",
      'npm run build && npm run e2e',
      'cd app && npm run build',
    ]) {
      project.write('run', '');
      await terminal.enter(line);
      expect([line, project.read('run')]).toEqual([line, expect.stringMatching(/^\d+$/)]);
    }
  });

  test('a function comes and goes with its program', async ({ project, needs }) => {
    needs(program, 'tmux');
    const runner = (folder) =>
      project.write(`${folder}/node_modules/.bin/borp`, '#!/bin/sh\necho "${TEST_ORPHAN_GUARD_RUN:+guarded}"', 0o755);
    runner('app');
    const terminal = await project.terminal(name, `${prepend('./node_modules/.bin')}\n${source}`);
    await terminal.enter('cd app');
    expect(await terminal.enter('borp')).toBe('guarded');
    await terminal.enter('cd ..');
    expect(await terminal.enter('type borp >/dev/null 2>&1 || echo missing')).toBe('missing');
    runner('.');
    await terminal.enter('true');
    expect(await terminal.enter('borp')).toBe('guarded');
  });

  // bash 3.2 itself goes on with a line after Ctrl-C.
  test.skipIf(program === BASH_3)('Ctrl-C in a test ends the line', async ({ project, needs }) => {
    needs(program, 'tmux');
    project.script('a.test.cjs');
    project.write('package.json', JSON.stringify({ scripts: { test: 'exec node a.test.cjs' } }));
    const terminal = await project.terminal(name, source);
    for (const line of ['npm test', 'gtest node a.test.cjs']) {
      project.write('pids/a.test.cjs', '');
      terminal.type(`${line}; echo yes >published`);
      const pid = await project.pid('a.test.cjs');
      terminal.press('C-c');
      await terminal.prompt();
      expect([line, await survivorsOf([pid]), project.read('published')]).toEqual([line, [], '']);
    }
  });
});

test.concurrent.for(TESTED_SHELLS.filter(({ shell }) => shell !== 'fish'))(
  "an editor that asks $name -i -c gets Node's path, and a test there is guarded",
  async ({ shell, program }, { project, needs }) => {
    needs(program);
    const isGuarded = leakyTest(project);
    const rc = project.write(`${project.home}/.zshrc`, sourceFor(shell));
    const run = (line) => project.run([program, ...(shell === 'zsh' ? ['-d'] : ['--rcfile', rc]), '-i', '-c', line]);
    for (const line of [
      'node -v >/dev/null; which node',
      'echo "$(command -v node 2>&1)"',
      'node -v >&2; command -v node',
    ])
      expect([line, realpathSync((await run(line)).stdout.trim())]).toEqual([line, process.execPath]);
    for (const line of ['command -v node && node "--test" a.test.cjs', "node --title 'a b' 2>&1 --test a.test.cjs"])
      expect([line, await isGuarded(() => run(line))]).toEqual([line, true]);
  },
);

test.concurrent.for(TESTED_SHELLS.filter(({ shell }) => shell === 'bash'))(
  'under set -e, $name goes on after a failure that the script tests',
  async ({ program }, { project, needs }) => {
    needs(program, 'npm');
    project.write('package.json', JSON.stringify({ scripts: { test: 'exit 3' } }));
    const line = `${sourceFor('bash')}; set -e; npm -s test || echo $?; npm -s test; echo reached`;
    expect(await project.run([program, '-c', line])).toMatchObject({ code: 3, stdout: '3\n' });
  },
);

test.concurrent('a lazy loader that sets up completions is silent, and its test is guarded', async ({
  project,
  needs,
}) => {
  needs('zsh', 'tmux', 'npm');
  const isGuarded = leakyProject(project);
  // As in oh-my-zsh's nvm plugin.
  const loader = `autoload -U compinit; compinit -uD
    function node npm nvm {
      unfunction node npm nvm
      autoload -U +X bashcompinit && bashcompinit
      complete -o default -F __nvm nvm; compdef _nvm nvm
      "$0" "$@"
    }`;
  const terminal = await project.terminal('zsh', `${loader}\n${sourceFor('zsh')}`);
  expect(await isGuarded(() => terminal.enter('npm test'))).toBe(true);
  project.write('a.test.cjs', 'console.log("ran")');
  for (const line of ['npm -s test', 'node a.test.cjs', 'npm -s test']) expect(await terminal.enter(line)).toBe('ran');
});

test.concurrent("a fish script's `npm run serve &` is no function call", async ({ project, needs }) => {
  needs('fish');
  project.write(`${project.home}/.config/fish/config.fish`, sourceFor('fish'));
  expect((await project.run(['fish', '-c', 'type -t node; functions -q npm; echo $status'])).stdout).toBe(
    'function\n1\n',
  );
});

test('the summary follows the switch', () => {
  expect(describeGuarded({})).toContain('npm');
  expect(describeGuarded({ TEST_ORPHAN_GUARD_PACKAGE_MANAGERS: 'No' })).toContain('only `node --test`');
});
