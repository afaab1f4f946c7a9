import { appendFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from '#test';
import { callsOf, payloadsOf, runInstalled } from './replay';

const COMMAND = 'node --test a.test.cjs';
const RAN = `console.log('guarded:', 'TEST_ORPHAN_GUARD_RUN' in process.env)`;
const DISPLACE = `PATH='${dirname(process.execPath)}':$PATH`;

/** Starts a session as Claude Code does, and returns the file that it sources before each command. */
async function startSession(project, folder) {
  await project.cli('install claude');
  const [input] = payloadsOf(project, 'claude');
  const file = project.write(
    join(project.home, '.claude/session-env', folder ?? JSON.parse(input).session_id, 'sessionstart-hook-9.sh'),
    '',
  );
  expect(
    await runInstalled(project, 'claude', 'SessionStart', input, {
      CLAUDE_ENV_FILE: file,
      GUARD_STATE_DIR: stateOf(project),
    }),
  ).toMatchObject({ code: 0, stdout: '', stderr: '' });
  return file;
}

const stateOf = (project) => join(project.home, "it's $(a) state");

async function isBlocked(project, command = COMMAND, payloads = 'claude') {
  const { code, stdout } = await runInstalled(project, 'claude', 'PreToolUse', callsOf(project, payloads, command)[0]);
  expect(code).toBe(0);
  return stdout.includes('"deny"');
}

describe.concurrent('in Claude Code', () => {
  test('a session with shims runs its tests guarded and unblocked', async ({ project }) => {
    const file = await startSession(project);
    project.write('a.test.cjs', RAN);
    expect([await isBlocked(project), project.log().at(-1).reasons]).toEqual([false, ['a shim guards it']]);
    expect((await project.run(['sh', '-c', `. "$0"; ${COMMAND}`, file])).stdout).toContain('guarded: true');
  });

  test('what a shim cannot reach is still blocked', async ({ project }) => {
    await startSession(project);
    for (const command of [
      './node_modules/.bin/vitest',
      `PATH=/usr/bin ${COMMAND}`,
      `${COMMAND}; ./node_modules/.bin/jest`,
    ])
      expect([command, await isBlocked(project, command)]).toEqual([command, true]);
  });

  test("the session's file gains one line, however often the hook runs", async ({ project }) => {
    const file = await startSession(project);
    const once = project.read(file);
    await project.cli('hook session-start --agent claude', {
      input: '{}',
      env: { CLAUDE_ENV_FILE: file, GUARD_STATE_DIR: stateOf(project) },
    });
    expect(project.read(file)).toBe(once);
  });

  test("a test is blocked if the hook was given another session's file", async ({ project }) => {
    await startSession(project, 'another-session');
    expect(await isBlocked(project)).toBe(true);
  });

  test('a test is blocked once the shims have been deleted', async ({ project }) => {
    await startSession(project);
    rmSync(join(stateOf(project), 'shims/node'));
    expect(await isBlocked(project)).toBe(true);
  });

  test('a test is blocked once a later hook puts another folder first on PATH', async ({ project }) => {
    const later = project.write(
      (await startSession(project)).replace('hook-9', 'hook-10'),
      'export PATH="$PATH:/last"\n',
    );
    expect(await isBlocked(project)).toBe(false);
    appendFileSync(later, 'export PATH="/first:$PATH"\n');
    expect(await isBlocked(project)).toBe(true);
  });

  test('a hook with no --agent blocks as it always has', async ({ project }) => {
    await startSession(project);
    expect(await project.cli('hook pre-tool-use', { input: callsOf(project, 'claude', COMMAND)[0] })).toMatchObject({
      code: 2,
    });
  });
});

test.concurrent.for([
  ['gemini', false],
  ['copilot', false],
  // Its login shell may set PATH anew, so only its start-up lines count.
  ['codex', true],
])('%s, started with the shims first on PATH, blocks: %s', async ([name, blocks], { project }) => {
  const env = { PATH: `${(await project.cli('shims')).stdout.trim()}:${project.env.PATH}` };
  const { code, stdout } = await project.cli(`hook pre-tool-use --agent ${name}`, {
    input: callsOf(project, name, COMMAND)[0],
    env,
  });
  expect([code, stdout.includes('"deny"')]).toEqual([0, blocks]);
});

test.concurrent.for(['gemini', 'copilot'])(
  '%s blocks once BASH_ENV displaces those shims',
  async (name, { project }) => {
    const PATH = `${(await project.cli('shims')).stdout.trim()}:${project.env.PATH}`;
    const { stdout } = await project.cli(`hook pre-tool-use --agent ${name}`, {
      input: callsOf(project, name, COMMAND)[0],
      env: { PATH, BASH_ENV: project.write('env.bash', DISPLACE) },
    });
    expect(stdout).toContain('"deny"');
  },
);

describe.concurrent('in opencode', () => {
  /** Calls the installed plugin as opencode 1.19.5 does, and runs the command unless it throws. */
  async function throughPlugin(project, file, command, env) {
    const plugin = project.write(file.replace(/\.js$/, '.mjs'), project.read(file));
    const host = project.write(
      'opencode.mjs',
      `import { spawnSync } from 'node:child_process';
      const [create] = Object.values(await import(process.argv[2]));
      const hooks = await create({ directory: process.cwd() });
      const [call, output] = [{ sessionID: 'ses_1', callID: 'call_1' }, { env: {} }];
      try {
        await hooks['tool.execute.before']({ tool: 'bash', ...call }, { args: { command: process.argv[3], description: 'x' } });
        await hooks['shell.env']({ cwd: process.cwd(), ...call }, output);
        spawnSync('sh', ['-c', process.argv[3]], { env: { ...process.env, ...output.env }, stdio: 'inherit' });
      } catch (error) {
        console.log(error.message);
      }
      await hooks.event({ event: { type: 'session.idle', properties: { sessionID: 'ses_1' } } });
      await hooks.dispose();`,
    );
    project.write('a.test.cjs', RAN);
    const { code, stdout } = await project.run(['node', host, plugin, command], { env });
    expect(code).toBe(0);
    return stdout;
  }
  const usersPlugin = (project) => join(project.home, '.config/opencode/plugins/test-orphan-guard.js');

  test('a test runs guarded and unblocked, and the end of the turn reaps', async ({ project }) => {
    await project.cli('install opencode');
    const pid = await project.orphanTest('left.test.cjs');
    expect(await throughPlugin(project, usersPlugin(project), COMMAND)).toContain('guarded: true');
    expect(project.log()).toContainEqual(expect.objectContaining({ event: 'kill', by: 'hook', pid }));
  });

  test('it is blocked with --block, and where the shims cannot be written', async ({ project }) => {
    await project.cli('install opencode');
    const env = { GUARD_STATE_DIR: join(project.write('file', ''), 'state') };
    expect(await throughPlugin(project, usersPlugin(project), COMMAND, env)).toContain('Run this instead');
    await project.cli('install opencode --block');
    expect(await throughPlugin(project, usersPlugin(project), COMMAND)).toContain('Run this instead');
  });

  test('it is blocked once ~/.zshenv puts another node before the shim', async ({ project, needs }) => {
    needs('zsh');
    await project.cli('install opencode');
    const env = { SHELL: 'zsh' };
    project.write(join(project.home, '.zshenv'), 'echo hello; PATH=/no/node/here:$PATH');
    expect(await throughPlugin(project, usersPlugin(project), COMMAND, env)).toContain('guarded: true');
    project.write(join(project.home, '.zshenv'), DISPLACE);
    expect(await throughPlugin(project, usersPlugin(project), COMMAND, env)).toContain('Run this instead');
  });

  test("a project's plugin finds the product on PATH, and blocks nothing without it", async ({ project }) => {
    await project.cli('install opencode --project');
    const file = '.opencode/plugins/test-orphan-guard.js';
    expect(await throughPlugin(project, file, COMMAND)).toContain('guarded: true');
    project.write(file, project.read(file).replace(": 'test-orphan-guard']", ": 'no-such-program']"));
    expect(await throughPlugin(project, file, COMMAND)).toContain('guarded: false');
  });
});
