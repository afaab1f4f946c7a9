import { cpSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { BUSY, CLI, isAlive, ROOT, test } from '#test';
import { AGENTS, callsOf, payloadsOf, runInstalled, suggestionIn } from './replay';

const RAN = `console.log('guarded:', 'TEST_ORPHAN_GUARD_RUN' in process.env)`;

describe.concurrent.for(Object.entries(AGENTS))('after `install %s`', ([name, { file, events, reasonIn }]) => {
  const [before, ...endings] = events;
  const silence = name === 'cursor' ? '{}\n' : '';

  test('a test is blocked in its own form, with a line that passes and runs guarded', async ({ project }) => {
    await project.cli(`install ${name} --block`);
    project.write('a.test.cjs', RAN);
    const calls = callsOf(project, name, 'node --test a.test.cjs');
    const answers = await Promise.all(calls.map((input) => runInstalled(project, name, before, input)));
    for (const { code, stderr } of answers) expect([code, stderr]).toEqual([0, '']);
    const suggested = new Set(answers.map(({ stdout }) => suggestionIn(reasonIn(JSON.parse(stdout)))));
    expect([...suggested]).toEqual([
      expect.stringMatching(/^test-orphan-guard run --memory \S+ -- node --test a.test.cjs$/),
    ]);
    for (const command of [...suggested, 'ls']) {
      const [input] = callsOf(project, name, command);
      expect(await runInstalled(project, name, before, input)).toMatchObject({ code: 0, stdout: silence });
    }
    expect((await project.sh([...suggested][0])).stdout).toContain('guarded: true');
  });

  test('the end of a turn and of a session each reap an orphan', async ({ project }) => {
    await project.cli(`install ${name}`);
    for (const [index, input] of payloadsOf(project, name).slice(-2).entries()) {
      const pid = await project.orphanTest(`${index}.test.cjs`);
      const { code, stdout } = await runInstalled(project, name, endings[index], input);
      const told = ['copilot', 'cursor'].includes(name)
        ? {}
        : { systemMessage: expect.stringContaining('ended 1 process') };
      expect([code, JSON.parse(stdout), isAlive(pid)]).toEqual([0, told, false]);
    }
  });

  test('a broken config, and a product that is damaged or gone, block nothing', async ({ project }) => {
    const dist = join(project.dir, "it's $HOME/dist");
    cpSync(dirname(CLI), dist, { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(dist, 'node_modules'));
    await project.run(['node', join(dist, 'test-orphan-guard.js'), 'install', name, '--block']);
    const [input] = callsOf(project, name, 'jest');
    const answer = async () => {
      const { code, stdout } = await runInstalled(project, name, before, input);
      expect(code).toBe(0);
      return JSON.parse(stdout);
    };
    expect(reasonIn(await answer())).toContain('blocked: jest');
    project.config('[hook');
    expect(Object.keys(await answer()).filter((key) => key !== 'systemMessage')).toEqual([]);
    rmSync(join(dist, 'hook.js'));
    expect(await answer()).toEqual({});
    rmSync(join(dist, 'test-orphan-guard.js'));
    expect(await answer()).toEqual({});
    const { code, stdout } = await project.cli('doctor');
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(new RegExp(`FAIL.*${file}.*it's \\$HOME.*has moved.*install ${name}`)),
    ]);
    await project.cli(`uninstall ${name}`);
    expect(existsSync(join(project.home, file))).toBe(false);
  });
});

test("Cursor's command is judged in its workspace, though the hook runs elsewhere", async ({ project }) => {
  project.write('package.json', '{"scripts": {"check": "jest"}}');
  const [input] = callsOf(project, 'cursor', 'npm run check');
  const { stdout } = await project.cli('hook pre-tool-use --agent cursor', { input, cwd: project.home });
  expect(AGENTS.cursor.reasonIn(JSON.parse(stdout))).toContain('It runs jest');
});

test.concurrent.for(['codex', 'gemini', 'cursor'])(
  "%s's command is judged in the folder where it will run",
  async (name, { project }) => {
    project.write('package.json', '{"scripts": {"check": "tsc"}}');
    project.write('sub/package.json', '{"scripts": {"check": "jest"}}');
    const input = callsOf(project, name, 'npm run check').find(
      (call) => call.includes('/sub') || call.includes('"sub"'),
    );
    const { stdout } = await project.cli(`hook pre-tool-use --agent ${name}`, { input });
    expect(AGENTS[name].reasonIn(JSON.parse(stdout))).toContain('It runs jest');
  },
);

describe.concurrent("another agent that runs Claude Code's hooks", () => {
  test.for([
    ['copilot', 'copilot-on-claude-hooks'],
    ['cursor', 'cursor'],
  ])('%s is answered in its own form', async ([name, payloads], { project }) => {
    await project.cli('install claude');
    const [input] = callsOf(project, payloads, 'jest');
    const { code, stdout } = await runInstalled(project, 'claude', 'PreToolUse', input);
    expect([code, AGENTS[name].reasonIn(JSON.parse(stdout))]).toEqual([0, expect.stringContaining('run --memory')]);
  });

  test.for([
    ['codex', 2, ''],
    ['gemini', 2, ''],
    ['copilot-on-claude-hooks', 0, expect.stringContaining('updatedInput')],
  ])('--wrap rewrites only for an agent that would run the rewrite: %s', async ([name, code, stdout], { project }) => {
    const [input] = callsOf(project, name, 'jest');
    expect(await project.cli('hook pre-tool-use --wrap', { input })).toMatchObject({ code, stdout });
  });
});

test("at the end of a turn, a runaway is killed only if it is this session's, and no running background task", async ({
  project,
}) => {
  const stop = JSON.parse(payloadsOf(project, 'claude').at(-2));
  const command = 'node --test spin.test.cjs';
  project.script('spin.test.cjs', BUSY);
  project.start(['sh', '-c', `${command}; true`], {
    env: { CLAUDE_PID: String(process.pid), CLAUDE_CODE_SESSION_ID: stop.session_id },
  });
  const pid = await project.pid('spin.test.cjs');
  const env = { RUNAWAY_AGE_SECONDS: '0.01', CONFIRM_DELAY: '1', CPU_THRESHOLD: '3' };
  async function survives(status, more) {
    const input = JSON.stringify({
      ...stop,
      background_tasks: [{ ...stop.background_tasks[0], command, status }],
      ...more,
    });
    expect(await project.cli('hook stop --agent claude', { input, env })).toMatchObject({ code: 0, stderr: '' });
    return isAlive(pid);
  }
  expect([
    await survives('running'),
    await survives('completed', { session_id: 'another' }),
    await survives('completed'),
  ]).toEqual([true, true, false]);
});

test('the end of a turn is silent where the process table cannot be read', async ({ project }) => {
  const hide = project.write(
    'hide.cjs',
    `const fs = require('fs'), { readdirSync } = fs;
    fs.readdirSync = (path, ...more) => (path === '/proc' ? [] : readdirSync(path, ...more));
    require('child_process').spawnSync = () => ({ error: new Error('EPERM'), status: null, stdout: '', stderr: '' });`,
  );
  const options = { input: payloadsOf(project, 'claude').at(-2), env: { NODE_OPTIONS: `-r ${hide}` } };
  expect((await project.cli('reap', options)).stderr).toContain('cannot read the process table');
  for (const line of ['hook stop', 'hook stop --agent claude'])
    expect(await project.cli(line, options)).toMatchObject({ code: 0, stdout: '', stderr: '' });
});
