import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { isAlive, ROOT, survivorsOf, test } from '#test';
import { NODE_VALUE_OPTIONS as IN_CORE } from '../../core/src/patterns/node-options';
import { NODE_VALUE_OPTIONS } from '../src/node-options';

test("the shells and the reaper agree on Node's options", () => {
  expect(NODE_VALUE_OPTIONS).toEqual(IN_CORE);
});

/** Writes a.test.cjs, which leaks. Returns a function that types a line, and tells whether the leak was cleaned up. */
function leakyTest(scene) {
  scene.write('setup.cjs', '');
  scene.write(
    'a.test.cjs',
    `const child = require('child_process').spawn('sleep', ['60'], { stdio: 'ignore', detached: true });
    child.unref(); require('fs').writeFileSync('pids/leak', child.pid + '\\n')`,
  );
  return async (action) => {
    scene.write('pids/leak', '');
    await action();
    return !isAlive(await scene.pid('leak'));
  };
}

/** A `node` that notes each start, and then runs the real one. */
const spy = (scene, name) =>
  scene.write(
    `${name}/node`,
    `#!/bin/sh\necho "${name} $*" >>'${scene.dir}/starts'\nexec '${process.execPath}' "$@"\n`,
    0o755,
  );

const sourceFor = (shell) => `source '${ROOT}/shell/test-orphan-guard.${shell}'`;

describe.concurrent.for(['zsh', 'bash', 'fish'])('%s', (shell) => {
  const isFish = shell === 'fish';
  const source = sourceFor(shell);
  const status = isFish ? '$status' : '$?';
  const set = (name, value) => (isFish ? `set -gx ${name} ${value}` : `export ${name}=${value}`);
  const prepend = (folder) => (isFish ? `set -p PATH ${folder}` : `PATH=${folder}:$PATH`);

  test('routes `node --test` and nothing else, silently', async ({ scene, needs }) => {
    needs(shell, 'tmux');
    const isGuarded = leakyTest(scene);
    spy(scene, 'first');
    const terminal = await scene.terminal(
      shell,
      [isFish ? '' : 'set -u', prepend(`${scene.dir}/first`), source, source].join('\n'),
    );
    expect([terminal.screen(), scene.read('starts')]).toEqual(['ready>', '']);
    const lines = {
      'node --test a.test.cjs': true,
      'node -r ./setup.cjs --test-reporter tap --test a.test.cjs': true,
      'gtest node a.test.cjs': true,
      'node a.test.cjs': false,
      'node a.test.cjs --test': false,
      'node -- a.test.cjs --test': false,
    };
    for (const [line, expected] of Object.entries(lines))
      expect([line, await isGuarded(() => terminal.enter(line))]).toEqual([line, expected]);
    scene.write('fails.test.cjs', 'process.exitCode = 1');
    const statuses = `node --test fails.test.cjs >/dev/null; echo ${status}; node -e 'process.exit(9)'; echo ${status}; reap-tests --nope 2>/dev/null; echo ${status}`;
    expect(await terminal.enter(statuses)).toBe('1\n9\n2');
  });

  test('a new Node runs the tests, even one too old for the guard, and NODE_OPTIONS skip the guard', async ({
    scene,
    needs,
  }) => {
    needs(shell, 'tmux');
    const isGuarded = leakyTest(scene);
    scene.write(
      'old/node',
      `#!/bin/sh\ncase $1 in *test-orphan-guard*) exit 99 ;; esac\necho "old $*" >>starts\nexec '${process.execPath}' "$@"\n`,
      0o755,
    );
    const terminal = await scene.terminal(shell, source);
    expect(await isGuarded(() => terminal.enter(`${prepend(`${scene.dir}/old`)}; node --test a.test.cjs`))).toBe(true);
    expect(scene.read('starts')).toBe('old --test a.test.cjs\n');
    scene.write('preload.cjs', `require('fs').appendFileSync('preloads', '.')`);
    await terminal.enter(`NODE_OPTIONS='-r ./preload.cjs' gtest node -e 0`);
    expect(scene.read('preloads')).toBe('.');
  });

  test.for(['node -e 0', 'node --test a.test.cjs'])(
    'a lazy loader still runs when `%s` comes first',
    async (first, { scene, needs }) => {
      needs(shell, 'tmux');
      const isGuarded = leakyTest(scene);
      spy(scene, 'managed');
      const loader = {
        zsh: `autoload -U run-help; folder=${scene.dir}/managed; _load() { PATH=$folder:$PATH; }; node() { unfunction $0; _load; $0 "$@"; }`,
        bash: `folder=${scene.dir}/managed; _load() { PATH=$folder:$PATH; }; node() { unset -f node; _load; node "$@"; }`,
        fish: `set -g folder ${scene.dir}/managed; function _load; set -gp PATH $folder; end; function node; functions -e node; _load; node $argv; end`,
      }[shell];
      const terminal = await scene.terminal(shell, `${loader}\n${source}`);
      await terminal.enter(first);
      expect(scene.read('starts')).toContain(`managed ${first.slice(5)}`);
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
      expect(scene.read('starts').trim().split('\n').at(-1)).toBe('managed --test a.test.cjs');
    },
  );

  test.for(['node --no-warnings', './aliased/node --no-warnings'])(
    'an earlier alias for `%s` still runs, guarded',
    async (text, { scene, needs }) => {
      needs(shell, 'tmux');
      const isGuarded = leakyTest(scene);
      spy(scene, 'aliased');
      const terminal = await scene.terminal(shell, `alias node='${text}'\n${source}`);
      expect(await terminal.enter('node -p process.execArgv.at\\(0\\)')).toBe('--no-warnings');
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
    },
  );

  test('`node app.js &` is a background job, and killing it ends Node', async ({ scene, needs }) => {
    needs(shell, 'tmux', 'pkill');
    scene.script('app.cjs');
    const terminal = await scene.terminal(shell, source);
    terminal.type('node app.cjs &');
    const pid = await scene.pid('app.cjs');
    await terminal.prompt();
    // With job control on, bash runs no trap in a background function.
    terminal.type({ zsh: 'kill $!', bash: 'kill %1', fish: 'kill $last_pid' }[shell]);
    expect(await survivorsOf([pid])).toEqual([]);
  });

  test('in a script, `kill $!` ends Node', async ({ scene, needs }) => {
    needs(shell, 'pkill');
    scene.script('app.cjs');
    const start = isFish ? 'command node app.cjs &' : 'node app.cjs &';
    const script = `${source}; ${start} sh -c 'until [ -s pids/app.cjs ]; do sleep 0.1; done'; kill ${isFish ? '$last_pid' : '$!'}`;
    await scene.run([shell, '-c', script]);
    expect(await survivorsOf([await scene.pid('app.cjs')])).toEqual([]);
  });

  test('package managers are routed only on request', async ({ scene, needs }) => {
    needs(shell, 'tmux', 'npm');
    const isGuarded = leakyTest(scene);
    scene.write('package.json', JSON.stringify({ scripts: { test: 'node a.test.cjs', dev: 'node a.test.cjs' } }));
    const terminal = await scene.terminal(shell, source);
    expect(await isGuarded(() => terminal.enter('npm test'))).toBe(false);
    await terminal.enter(`${set('TEST_ORPHAN_GUARD_PACKAGE_MANAGERS', 1)}; ${source}`);
    expect(await isGuarded(() => terminal.enter('npm --silent run test'))).toBe(true);
    expect(await isGuarded(() => terminal.enter('npm run dev'))).toBe(false);
  });

  test("autoreap is off by default; on, it is silent, keeps the user's hook's status and runs once a minute", async ({
    scene,
    needs,
  }) => {
    needs(shell, 'tmux');
    const orphan = await scene.orphanTest('a.test.cjs');
    expect(await (await scene.terminal(shell, source)).enter('reap-tests --dry-run')).toContain(`${orphan} `);
    expect(scene.read(join(scene.state, 'autoreap'))).toBe('');

    const hook = {
      zsh: 'precmd() { last=$?; }',
      bash: "PROMPT_COMMAND='last=$?'",
      fish: 'function note --on-event fish_prompt; set -g last $status; end',
    }[shell];
    const rc = [set('TEST_ORPHAN_GUARD_AUTOREAP', 1), hook, source].join('\n');
    const terminal = await scene.terminal(shell, rc);
    expect(await survivorsOf([orphan])).toEqual([]);
    const stamp = scene.read(join(scene.state, 'autoreap'));
    terminal.type("sh -c 'exit 5'");
    await terminal.prompt();
    expect(await terminal.enter('echo $last')).toBe('5');
    expect(
      terminal
        .screen()
        .split('\n')
        .filter((line) => !line.startsWith('ready>')),
    ).toEqual(['5']);

    const second = await scene.orphanTest('b.test.cjs');
    expect(await (await scene.terminal(shell, rc)).enter('reap-tests --dry-run')).toContain(`${second} `);
    expect([scene.read(join(scene.state, 'autoreap')), isAlive(second)]).toEqual([stamp, true]);
  });

  test('works from a path with spaces, sourced or through init, and node still runs once it is removed', async ({
    scene,
    needs,
  }) => {
    needs(shell, 'tmux');
    const isGuarded = leakyTest(scene);
    const copy = join(scene.home, "my 'tools' $x");
    for (const folder of ['shell', 'packages/cli/dist'])
      cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    scene.env.COPY = copy;
    const init = `"$COPY/packages/cli/dist/test-orphan-guard.js" init ${shell}`;
    const terminals = [
      await scene.terminal(shell, `source "$COPY/shell/test-orphan-guard.${shell}"`),
      await scene.terminal(shell, isFish ? `${init} | source` : `eval "$(${init})"`),
    ];
    for (const terminal of terminals)
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
    rmSync(copy, { recursive: true });
    for (const terminal of terminals) {
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(false);
      expect(await terminal.enter('gtest true')).toContain('install it again');
    }
  });

  test('completions cover the commands and the aliases', async ({ scene, needs }) => {
    needs(shell, 'tmux');
    const load = isFish
      ? 'test-orphan-guard completions fish | source'
      : `eval "$(test-orphan-guard completions ${shell})"`;
    const terminal = await scene.terminal(
      shell,
      [shell === 'zsh' ? 'autoload compinit; compinit -uD' : '', source, load].join('\n'),
    );
    for (const [typed, completed] of [
      ['test-orphan-guard doc', 'test-orphan-guard doctor'],
      ['gtest --fail', 'gtest --fail-on-leak'],
      ['reap-tests --dr', 'reap-tests --dry-run'],
    ]) {
      terminal.tmux('send-keys', '-l', `${typed}\t`);
      await terminal.expect(completed);
      terminal.press('C-u');
    }
    expect(terminal.screen()).not.toContain('not found');
  });
});

test.concurrent.for(['zsh', 'bash'])(
  "in %s, an agent's replay of the functions is guarded and does not recurse",
  async (shell, { scene, needs }) => {
    needs(shell, 'tmux');
    const isGuarded = leakyTest(scene);
    const dump = {
      bash: "for f in $(compgen -A function | grep -v '^_'); do declare -f $f; done >snapshot",
      zsh: 'functions ${(k)functions:#_*} >snapshot',
    }[shell];
    await (
      await scene.terminal(shell, `_load() { :; }; node() { _load 2>/dev/null; node "$@"; }\n${sourceFor(shell)}`)
    ).enter(dump);
    const replay = async () =>
      expect(
        await scene.run([shell, '-c', 'source ./snapshot; node -p 40+2; node --test a.test.cjs >/dev/null']),
      ).toMatchObject({ code: 0, stdout: '42\n', stderr: '' });
    expect(await isGuarded(replay)).toBe(true);
  },
);
