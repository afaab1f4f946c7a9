import { realpathSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { survivorsOf, test } from '#test';
import { describeGuarded } from '../src';
import { leakyTest, sourceFor, spy, syntaxOf } from './support';

/** Each of its scripts, and its vitest, leaks. */
function leakyProject(project) {
  const scripts = { test: 'node a.test.cjs', e2e: 'vitest run', build: 'node a.test.cjs', all: 'npm run -s build' };
  project.write('package.json', JSON.stringify({ scripts }, null, 2));
  project.write('node_modules/.bin/vitest', "#!/usr/bin/env node\nrequire('../../a.test.cjs')", 0o755);
  project.env.npm_config_update_notifier = 'false';
  return leakyTest(project);
}

describe.concurrent.for(['zsh', 'bash', 'fish'])('%s', (shell) => {
  const { isFish, source, set, prepend } = syntaxOf(shell);

  test('a command is guarded by what it runs, and its leak is told', async ({ project, needs }) => {
    needs(shell, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const strict = { zsh: 'setopt no_unset ksh_arrays extended_glob', bash: "set -u; IFS=$'\\n'", fish: '' }[shell];
    const terminal = await project.terminal(shell, `${strict}\n${source}`);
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
    needs(shell, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const terminal = await project.terminal(shell, `${set('TEST_ORPHAN_GUARD_NODE', spy(project, 'ours'))}\n${source}`);
    expect(await isGuarded(() => terminal.enter('npm -v; node -v; npm run build'))).toBe(false);
    expect(project.read('starts')).toBe('');
    expect(await isGuarded(() => terminal.enter('npm run e2e'))).toBe(true);
    expect(project.read('starts')).toContain('run -- npm run e2e');
  });

  test('TEST_ORPHAN_GUARD_PACKAGE_MANAGERS=0 leaves only `node --test`', async ({ project, needs }) => {
    needs(shell, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const terminal = await project.terminal(shell, `${set('TEST_ORPHAN_GUARD_PACKAGE_MANAGERS', 'Off')}\n${source}`);
    expect(await isGuarded(() => terminal.enter('npm test'))).toBe(false);
    expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
    expect(
      await isGuarded(() => terminal.enter(`${set('TEST_ORPHAN_GUARD_PACKAGE_MANAGERS', 1)}; ${source}; npm test`)),
    ).toBe(true);
  });

  test('with shims on PATH too, the run is theirs', async ({ project, needs }) => {
    needs(shell, 'tmux', 'npm');
    const isGuarded = leakyProject(project);
    const shims = (await project.cli('shims')).stdout.trim();
    const rc = [set('TEST_ORPHAN_GUARD_NODE', spy(project, 'ours')), source, prepend(shims)];
    const terminal = await project.terminal(shell, rc.join('\n'));
    expect(await isGuarded(() => terminal.enter('npm test'))).toBe(true);
    expect(project.read('starts').match(/ run .*/g)).toEqual([' run --for-agent -- npm test']);
  });

  test('a line that asks where node is gets its path, and tests stay guarded', async ({ project, needs }) => {
    needs(shell, 'tmux', 'npm', 'which');
    const isGuarded = leakyProject(project);
    const terminal = await project.terminal(shell, source);
    const asks = { zsh: ['command -v node', 'whence node'], bash: [], fish: ['command -v node', 'type -p node'] }[
      shell
    ];
    for (const line of ['which node', ...asks])
      expect([line, realpathSync(await terminal.enter(line))]).toEqual([line, process.execPath]);
    expect(await terminal.enter(`env $(which node) -p '"ran"'`)).toBe('ran');
    for (const line of ['node --test a.test.cjs', 'which npm && npm test', 'type npm >/dev/null && npm test'])
      expect([line, await isGuarded(() => terminal.enter(line))]).toEqual([line, true]);
  });

  test('`npm run serve &` is a background job', async ({ project, needs }) => {
    needs(shell, 'tmux', 'npm');
    project.script('app.cjs');
    project.write('package.json', JSON.stringify({ scripts: { serve: 'exec node app.cjs' } }));
    const terminal = await project.terminal(shell, source);
    terminal.type('npm run -s serve >test 2>&1 &');
    const pid = await project.pid('app.cjs');
    expect(await terminal.enter('echo free')).toBe('free');
    terminal.type(isFish ? 'kill $last_pid' : 'kill %1');
    expect(await survivorsOf([pid])).toEqual([]);
  });
});

test.concurrent.for([
  ['zsh', 'node -v >/dev/null; which node'],
  ['zsh', 'command -v node'],
  ['bash', 'node -v >/dev/null; command -v node'],
  ['bash', 'type -p node'],
])("an editor that asks %s -i -c %j gets Node's path", async ([shell, line], { project, needs }) => {
  needs(shell);
  const rc = project.write(`${project.home}/.zshrc`, sourceFor(shell));
  const start = shell === 'zsh' ? ['zsh', '-d'] : ['bash', '--rcfile', rc];
  const { stdout } = await project.run([...start, '-i', '-c', line]);
  expect(realpathSync(stdout.trim())).toBe(process.execPath);
});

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
