// Codex and Gemini get the shims from lines in files that they, or their shells, read as they start.

import { appendFileSync, chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from '#test';
import { callsOf } from './replay';

const COMMAND = 'node --test a.test.cjs';
const RAN = `console.log('guarded:', 'TEST_ORPHAN_GUARD_RUN' in process.env)`;
const DISPLACE = `export PATH='${dirname(process.execPath)}':$PATH\n`;
const ZSH = { SHELL: '/bin/zsh' };

const at = (project, name) => join(project.home, name);

/** Codex's session ids begin with the time. */
const sessionAt = (ms) =>
  ms
    .toString(16)
    .padStart(12, '0')
    .replace(/(.{8})(.{4})/, '$1-$2-7000-8000-000000000000');

async function isBlocked(project, agent, env, fields) {
  const payload = { ...JSON.parse(callsOf(project, agent, COMMAND)[0]), session_id: sessionAt(Date.now() + 1000) };
  const input = JSON.stringify({ ...payload, ...fields });
  const { code, stdout, stderr } = await project.cli(`hook pre-tool-use --agent ${agent}`, { input, env });
  expect([code, stderr]).toEqual([0, '']);
  return stdout.includes('"deny"');
}

const runIn = async (project, shell, env) => {
  project.write('a.test.cjs', RAN);
  return (await project.run(['sh', '-c', 'exec "$@" </dev/null', 'sh', ...shell, COMMAND], { env })).stdout;
};

describe.concurrent('in Codex', () => {
  test("a test runs guarded and unblocked in each of its shells, and nobody else's does", async ({
    project,
    needs,
  }) => {
    needs('zsh');
    for (const name of ['.zshenv', '.zprofile', '.profile']) project.write(at(project, name), DISPLACE);
    const env = { ...ZSH, GUARD_STATE_DIR: at(project, "it's $(a) *state") };
    await project.cli('install codex', { env });
    expect(await isBlocked(project, 'codex', env)).toBe(false);
    const BASH_ENV = /^BASH_ENV = "(.*)"/m.exec(project.read(at(project, '.codex/config.toml')))[1];
    for (const shell of ['bash -c', 'bash -lc', 'zsh -c', 'zsh -lc'].map((line) => line.split(' '))) {
      expect(await runIn(project, shell, { ...env, BASH_ENV, CODEX_THREAD_ID: '1' })).toContain('guarded: true');
      expect(await runIn(project, shell, { ...env, BASH_ENV })).toContain('guarded: false');
    }
  });

  test('installing says where the copy of each start-up file is', async ({ project, needs }) => {
    needs('zsh');
    const files = ['.zshenv', '.zlogin'].map((name) => at(project, name));
    for (const file of files) project.write(file, `# ${file}\n`);
    const { stdout } = await project.cli('install codex', { env: ZSH });
    const copies = [...stdout.matchAll(/^Saved a copy of (.*) as (.*)\.$/gm)];
    expect(copies.map(([, file, copy]) => [file, project.read(copy)])).toEqual(
      files.map((file) => [file, `# ${file}\n`]),
    );
  });

  test('it is blocked once a later line displaces the shims', async ({ project, needs }) => {
    needs('zsh');
    await project.cli('install codex', { env: ZSH });
    appendFileSync(at(project, '.zlogin'), DISPLACE);
    expect(await isBlocked(project, 'codex', ZSH)).toBe(true);
  });

  test('it is blocked in a session that is older than the lines, and in a shell that has none', async ({ project }) => {
    await project.cli('install codex');
    const calledWith = (given) => {
      const payload = { type: 'function_call', arguments: JSON.stringify({ cmd: COMMAND, ...given }), call_id: 'c1' };
      return {
        tool_use_id: 'c1',
        transcript_path: project.write('rollout.jsonl', `{}\n${JSON.stringify({ payload })}\n`),
      };
    };
    expect(await isBlocked(project, 'codex', {}, calledWith({ shell: '/bin/bash' }))).toBe(false);
    expect(await isBlocked(project, 'codex', {}, calledWith({ shell: 'sh' }))).toBe(true);
    expect(await isBlocked(project, 'codex', {}, { session_id: sessionAt(Date.now() - 3_600_000) })).toBe(true);
  });

  test("it is blocked where a project's config drops or replaces BASH_ENV, and that file is not run", async ({
    project,
  }) => {
    await project.cli('install codex');
    const theirs = project.write('theirs.bash', `touch '${project.dir}/ran'`);
    for (const line of ['include_only = ["PATH"]', `set.BASH_ENV = "${theirs}"`]) {
      project.write('.codex/config.toml', `[shell_environment_policy]\n${line}\n`);
      expect(await isBlocked(project, 'codex', {}, { cwd: project.dir })).toBe(true);
    }
    expect(existsSync(join(project.dir, 'ran'))).toBe(false);
  });

  test('shims that were cleared with the cache come back', async ({ project }) => {
    await project.cli('install codex');
    rmSync(project.state, { recursive: true });
    expect([await isBlocked(project, 'codex'), existsSync(join(project.state, 'shims/node'))]).toEqual([false, true]);
  });

  test('--block takes the lines away, and doctor offers no upgrade', async ({ project }) => {
    await project.cli('install codex');
    await project.cli('install codex --block');
    expect([await isBlocked(project, 'codex'), existsSync(at(project, '.codex/config.toml'))]).toEqual([true, false]);
    expect((await project.cli('doctor')).stdout).toMatch(/Codex hooks.*is blocked(?!.*To upgrade)/);
  });

  test("a line of the user's that ends in our comment stays", async ({ project }) => {
    const text = 'export TEST_ORPHAN_GUARD_AUTOREAP=1 # test-orphan-guard\n';
    const file = project.write(at(project, '.zshenv'), text);
    await project.cli('install codex', { env: ZSH });
    expect(project.read(file)).toMatch(/^export TEST_ORPHAN_GUARD_AUTOREAP.*\ncase .*\n$/);
    await project.cli('uninstall codex', { env: ZSH });
    expect(project.read(file)).toBe(text);
  });

  test("a project's hook finds the pinned package from a subfolder", async ({ project, needs }) => {
    needs('git');
    await project.sh('git init -q . && mkdir sub && test-orphan-guard install codex --project');
    project.write('node_modules/.bin/test-orphan-guard', '#!/bin/sh\necho pinned', 0o755);
    const { command } = JSON.parse(project.read('.codex/hooks.json')).hooks.PreToolUse[0].hooks[0];
    expect((await project.sh(`cd sub; ${command}`)).stdout).toBe('pinned\n');
  });

  test('a key that the user adds to our table stays in it', async ({ project }) => {
    await project.cli('install codex');
    appendFileSync(at(project, '.codex/config.toml'), 'A = "1"\n');
    await project.cli('uninstall codex');
    expect(project.read(at(project, '.codex/config.toml'))).toBe('[shell_environment_policy.set]\nA = "1"\n');
  });
});

test.concurrent('in Gemini, a test is unblocked only where its .env has been read', async ({ project }) => {
  await project.cli('install gemini');
  const BASH_ENV = /^BASH_ENV="(.*)"/m.exec(project.read(at(project, '.gemini/.env')))[1];
  expect([await isBlocked(project, 'gemini', { BASH_ENV }), await isBlocked(project, 'gemini')]).toEqual([false, true]);
  expect(await runIn(project, ['bash', '-c'], { BASH_ENV, GEMINI_CLI: '1' })).toContain('guarded: true');
});

test.concurrent.for([
  ['codex', '.codex/config.toml', ''],
  ['codex', '.codex/config.toml', 'model = "é"'],
  ['codex', '.codex/config.toml', '\ufeff# mine\r\n[shell_environment_policy]\r\ninherit = "all"\r\n'],
  ['codex', '.codex/config.toml', '[shell_environment_policy.set] # mine\nA = "1"\n\n[features]\n'],
  ['codex', '.zshenv', 'export A=1'],
  ['gemini', '.gemini/.env', 'GEMINI_API_KEY=k\r\n'],
])('%s: %s holding %j gains its lines once, and comes back', async ([agent, name, text], { project }) => {
  const file = project.write(at(project, name), text);
  expect((await project.cli(`install ${agent}`, { env: ZSH })).stdout).toContain('Tests run guarded');
  const once = project.read(file);
  await project.cli(`install ${agent}`, { env: ZSH });
  expect([project.read(file), once]).toEqual([once, expect.stringContaining('# test-orphan-guard')]);
  await project.cli(`uninstall ${agent}`);
  expect([readFileSync(file, 'utf8'), existsSync(at(project, `.${agent}/test-orphan-guard.bash`))]).toEqual([
    text,
    false,
  ]);
});

test.concurrent.for([
  ['codex', '.codex/config.toml', '[shell_environment_policy.set]\nBASH_ENV = "/mine"\n', 'BASH_ENV of your own'],
  ['codex', '.codex/config.toml', '[shell_environment_policy]\nset = { A = "1" }\n', 'Put BASH_ENV = '],
  ['codex', '.codex/config.toml', '[broken', 'line 1'],
  ['codex', '.codex/config.toml', '', 'that your shell sets', { BASH_ENV: '/mine' }],
  ['codex', '.zshenv', 'export A=1\n', 'read-only', ZSH, 0o444],
  ['gemini', '.gemini/.env', 'export BASH_ENV=/mine\n', 'BASH_ENV of your own'],
  ['gemini', '.env', 'GEMINI_API_KEY=k\n', 'no longer read'],
])('%s: %s holding %j is left alone, with the reason', async ([agent, name, text, why, env, mode], { project }) => {
  const file = project.write(at(project, name), text);
  chmodSync(file, mode ?? 0o644);
  const { code, stdout } = await project.cli(`install ${agent}`, { env });
  expect([code, stdout, project.read(file)]).toEqual([0, expect.stringMatching(`is blocked.*\n.*${why}`), text]);
  expect(existsSync(at(project, `.${agent}/test-orphan-guard.bash`))).toBe(false);
});

test.concurrent('doctor tells of a ~/.env that our line has come to hide, and install takes it out', async ({
  project,
}) => {
  await project.cli('install gemini');
  project.write(at(project, '.env'), 'GEMINI_API_KEY=k\n');
  expect((await project.cli('doctor')).stdout).toMatch(/Gemini CLI hooks.*no longer read.*install gemini/);
  await project.cli('install gemini');
  expect(existsSync(at(project, '.gemini/.env'))).toBe(false);
});
