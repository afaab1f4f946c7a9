import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { isAlive, ROOT, survivorsOf, test } from '#test';
import { leakyTest, sourceFor, spy, syntaxOf, TESTED_SHELLS } from './support';

describe.concurrent.for(TESTED_SHELLS)('$name', ({ name, shell, program }) => {
  const { isFish, source, status, set, prepend } = syntaxOf(shell);

  test('loads silently, and routes `node --test` and no other node', async ({ project, needs }) => {
    needs(program, 'tmux');
    const isGuarded = leakyTest(project);
    spy(project, 'first');
    const terminal = await project.terminal(
      name,
      [isFish ? '' : 'set -u', prepend(`${project.dir}/first`), source, source].join('\n'),
    );
    expect([terminal.screen(), project.read('starts')]).toEqual(['ready>', '']);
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
    project.write('fails.test.cjs', 'process.exitCode = 1');
    const statuses = `node --test fails.test.cjs >/dev/null; echo ${status}; node -e 'process.exit(9)'; echo ${status}; reap-tests --nope 2>/dev/null; echo ${status}`;
    expect(await terminal.enter(statuses)).toBe('1\n9\n2');
  });

  test('a new Node runs the tests, even one too old for the guard, and NODE_OPTIONS skip the guard', async ({
    project,
    needs,
  }) => {
    needs(program, 'tmux');
    const isGuarded = leakyTest(project);
    project.write(
      'old/node',
      `#!/bin/sh\ncase $1 in *test-orphan-guard*) exit 99 ;; esac\necho "old $*" >>starts\nexec '${process.execPath}' "$@"\n`,
      0o755,
    );
    const terminal = await project.terminal(name, source);
    expect(await isGuarded(() => terminal.enter(`${prepend(`${project.dir}/old`)}; node --test a.test.cjs`))).toBe(
      true,
    );
    expect(project.read('starts')).toBe('old --test a.test.cjs\n');
    project.write('preload.cjs', `require('fs').appendFileSync('preloads', '.')`);
    await terminal.enter(`NODE_OPTIONS='-r ./preload.cjs' gtest node -e 0`);
    expect(project.read('preloads')).toBe('.');
  });

  test.for(['node -e 0', 'node --test a.test.cjs'])(
    'a lazy loader still runs when `%s` comes first',
    async (first, { project, needs }) => {
      needs(program, 'tmux');
      const isGuarded = leakyTest(project);
      spy(project, 'managed');
      const loader = {
        zsh: `autoload -U run-help; folder=${project.dir}/managed; _load() { PATH=$folder:$PATH; }; node() { unfunction $0; _load; $0 "$@"; }`,
        bash: `folder=${project.dir}/managed; _load() { PATH=$folder:$PATH; }; node() { unset -f node; _load; node "$@"; }`,
        fish: `set -g folder ${project.dir}/managed; function _load; set -gp PATH $folder; end; function node; functions -e node; _load; node $argv; end`,
      }[shell];
      const terminal = await project.terminal(name, `${loader}\n${source}`);
      await terminal.enter(first);
      expect(project.read('starts')).toContain(`managed ${first.slice(5)}`);
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
      expect(project.read('starts').trim().split('\n').at(-1)).toBe('managed --test a.test.cjs');
    },
  );

  test.for(['node --no-warnings', './aliased/node --no-warnings'])(
    'an earlier alias for `%s` still runs, guarded',
    async (text, { project, needs }) => {
      needs(program, 'tmux');
      const isGuarded = leakyTest(project);
      spy(project, 'aliased');
      const terminal = await project.terminal(name, `alias node='${text}'\n${source}`);
      expect(await terminal.enter('node -p process.execArgv.at\\(0\\)')).toBe('--no-warnings');
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
    },
  );

  test("autoreap is off by default; on, it is silent, keeps the user's hook's status and runs once a minute", async ({
    project,
    needs,
  }) => {
    needs(program, 'tmux');
    const orphan = await project.orphanTest('a.test.cjs');
    expect(await (await project.terminal(name, source)).enter('reap-tests --dry-run')).toContain(`${orphan} `);
    expect(project.read(join(project.state, 'autoreap'))).toBe('');

    const hook = {
      zsh: 'precmd() { last=$?; }',
      bash: "PROMPT_COMMAND='last=$?'",
      fish: 'function note --on-event fish_prompt; set -g last $status; end',
    }[shell];
    const rc = [set('TEST_ORPHAN_GUARD_AUTOREAP', 1), hook, source].join('\n');
    const terminal = await project.terminal(name, rc);
    expect(await survivorsOf([orphan])).toEqual([]);
    const stamp = project.read(join(project.state, 'autoreap'));
    terminal.type("sh -c 'exit 5'");
    await terminal.prompt();
    expect(await terminal.enter('echo $last')).toBe('5');
    expect(
      terminal
        .screen()
        .split('\n')
        .filter((line) => !line.startsWith('ready>')),
    ).toEqual(['5']);

    const second = await project.orphanTest('b.test.cjs');
    expect(await (await project.terminal(name, rc)).enter('reap-tests --dry-run')).toContain(`${second} `);
    expect(stamp).toMatch(/^\d+\n$/);
    expect([project.read(join(project.state, 'autoreap')), isAlive(second)]).toEqual([stamp, true]);
  });

  test('works from a path with spaces, sourced or through init, and node still runs once it is removed', async ({
    project,
    needs,
  }) => {
    needs(program, 'tmux');
    const isGuarded = leakyTest(project);
    const copy = join(project.home, "my 'tools' $x");
    for (const folder of ['shell', 'packages/cli/dist'])
      cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    project.env.COPY = copy;
    const init = `"$COPY/packages/cli/dist/test-orphan-guard.js" init ${shell}`;
    const terminals = [
      await project.terminal(name, `source "$COPY/shell/test-orphan-guard.${shell}"`),
      await project.terminal(name, isFish ? `${init} | source` : `eval "$(${init})"`),
    ];
    for (const terminal of terminals)
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(true);
    rmSync(copy, { recursive: true });
    for (const terminal of terminals) {
      expect(await isGuarded(() => terminal.enter('node --test a.test.cjs'))).toBe(false);
      expect(await terminal.enter('gtest true')).toContain('install it again');
    }
  });

  test('completions cover the commands and the aliases', async ({ project, needs }) => {
    needs(program, 'tmux');
    const load = isFish
      ? 'test-orphan-guard completions fish | source'
      : `eval "$(test-orphan-guard completions ${shell})"`;
    const terminal = await project.terminal(
      name,
      [shell === 'zsh' ? 'autoload compinit; compinit -uD' : '', source, load].join('\n'),
    );
    for (const [typed, completed] of [
      ['test-orphan-guard doc', 'test-orphan-guard doctor'],
      ['gtest --fail-on-l', 'gtest --fail-on-leak'],
      ['reap-tests --dr', 'reap-tests --dry-run'],
      ['test-orphan-guard install --shell fi', 'install --shell fish'],
    ]) {
      terminal.tmux('send-keys', '-l', `${typed}\t`);
      await terminal.expect(completed);
      terminal.press('C-u');
    }
    expect(terminal.screen()).not.toContain('not found');
    const { stdout } = await project.cli(['completions', shell]);
    expect(stdout).toContain('shims');
    expect(stdout).not.toMatch(/classify|for-agent/);
  });
});

test.concurrent.for(TESTED_SHELLS.filter(({ shell }) => shell !== 'fish'))(
  "in $name, an agent's replay of the functions is guarded and does not recurse",
  async ({ name, shell, program }, { project, needs }) => {
    needs(program, 'tmux');
    const isGuarded = leakyTest(project);
    const dump = {
      bash: "for f in $(compgen -A function | grep -v '^_'); do declare -f $f; done >snapshot",
      zsh: 'functions ${(k)functions:#_*} >snapshot',
    }[shell];
    await (
      await project.terminal(name, `_load() { :; }; node() { _load 2>/dev/null; node "$@"; }\n${sourceFor(shell)}`)
    ).enter(dump);
    const replay = async () =>
      expect(
        await project.run([program, '-c', 'source ./snapshot; node -p 40+2; node --test a.test.cjs >/dev/null']),
      ).toMatchObject({ code: 0, stdout: '42\n', stderr: expect.stringMatching(/^test-orphan-guard: .*\n.*sleep 60/) });
    expect(await isGuarded(replay)).toBe(true);
  },
);
