import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { AGENT_NAMES } from '@test-orphan-guard/agents/event';
import { describe, expect } from 'vitest';
import { CLI, ROOT, test } from '#test';

/** A PATH with none of the contributor's own agents or service manager. */
function barePath(project) {
  const folder = join(project.home, 'bin');
  symlinkSync(process.execPath, join(folder, 'node'));
  return folder;
}

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => !/^(\.cache|bin|pids)\b/.test(name))
    .sort();

describe.concurrent('install agents', () => {
  test('takes those that have a folder or a program, and uninstall leaves what was there', async ({ project }) => {
    const options = { env: { PATH: barePath(project) } };
    expect(await project.cli('install agents', options)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('found no coding agent'),
    });
    mkdirSync(join(project.home, '.codex'));
    project.write(join(project.home, 'bin/gemini'), '', 0o755);
    const { code, stdout } = await project.cli('install agents', options);
    expect([code, stdout.match(/^\w[^:]+(?=: put)/gm)]).toEqual([0, ['Codex', 'Gemini CLI']]);
    expect(await project.cli('uninstall agents', options)).toMatchObject({ code: 0 });
    expect(filesUnder(project.home)).toEqual(['.codex']);
  });

  test('the shared skill goes with the last agent that reads it', async ({ project }) => {
    const hasSkill = () => existsSync(join(project.home, '.agents/skills/test-orphan-guard/SKILL.md'));
    await project.cli('install codex opencode');
    await project.cli('uninstall codex');
    expect(hasSkill()).toBe(true);
    mkdirSync(join(project.home, '.claude'));
    symlinkSync(join(project.home, '.agents/skills'), join(project.home, '.claude/skills'));
    await project.cli('install claude');
    await project.cli('uninstall opencode');
    expect(hasSkill()).toBe(true);
    await project.cli('uninstall claude');
    expect(hasSkill()).toBe(false);
  });

  test("a project's files hold no path of this machine, doctor finds them, and all of them go again", async ({
    project,
  }) => {
    expect(await project.cli(`install ${AGENT_NAMES.join(' ')} --project`)).toMatchObject({ code: 0, stderr: '' });
    const files = filesUnder(project.dir).filter((name) => /\.(json|js|md)$/.test(name));
    expect(files).toHaveLength(AGENT_NAMES.length + 3);
    for (const path of [ROOT, project.home, process.execPath])
      expect(files.map((name) => project.read(name)).join()).not.toContain(path);
    const { code, stdout } = await project.cli('doctor');
    expect([code, stdout.match(/(hooks|plugin): installed in/g).length]).toEqual([0, AGENT_NAMES.length]);
    await project.cli('uninstall agents --project');
    expect(filesUnder(project.dir)).toEqual([]);
  });

  test('it says that Codex needs trust until it has it, and that Cursor is untried', async ({ project }) => {
    const caveats = /Hooks need review[\s\S]*not been tried in Cursor/;
    expect((await project.cli('install codex cursor')).stdout).toMatch(caveats);
    expect((await project.cli('doctor')).stdout).toMatch(caveats);
    const state = `[hooks.state."${project.home}/.codex/hooks.json:pre_tool_use:0:0"]\ntrusted_hash = "sha256:0"\n`;
    project.write(join(project.home, '.codex/config.toml'), state);
    expect((await project.cli('doctor')).stdout).toContain('ok    Codex hooks');
  });

  test('an edited plugin is neither replaced nor removed', async ({ project }) => {
    await project.cli('install opencode');
    const file = join(project.home, '.config/opencode/plugins/test-orphan-guard.js');
    const edited = `// mine\n${project.read(file)}`;
    project.write(file, edited);
    for (const verb of ['install', 'uninstall']) {
      const { code, stderr } = await project.cli(`${verb} opencode`);
      expect([code, stderr, project.read(file)]).toEqual([1, expect.stringContaining('edits would be lost'), edited]);
    }
  });
});

describe.concurrent('install with no argument', () => {
  test('is a usage error away from a terminal', async ({ project }) => {
    expect(await project.cli('install', { input: 'y\n' })).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('say what to install'),
    });
    expect(filesUnder(project.home)).toEqual([]);
  });

  test('at a terminal, shows what it found and asks before each', async ({ project, needs }) => {
    needs('tmux');
    for (const folder of ['.claude', '.gemini']) mkdirSync(join(project.home, folder));
    // The contributor's own service manager must not be touched.
    for (const name of ['systemctl', 'launchctl']) project.write(join(project.home, 'bin', name), '#!/bin/sh\n', 0o755);
    const terminal = await project.terminal();
    terminal.type(`PATH='${barePath(project)}' SHELL=/bin/zsh ZDOTDIR= '${CLI}' install; echo "exit $?"`);
    for (const [question, reply] of [
      ['you type in zsh', ''],
      ['Claude Code runs', 'No'],
      ['Gemini CLI runs', 'maybe\ry'],
      ['Run the daemon', ''],
    ]) {
      await terminal.expect(question);
      terminal.type(reply);
    }
    await terminal.expect('exit 0');
    expect(terminal.screen()).toMatch(
      /Shell: +zsh\nAgents: +Claude Code, Gemini CLI\nService manager: (systemd|launchd)/,
    );
    expect(filesUnder(project.home).filter((name) => /^\.zshrc|\.(json|service|plist)$/.test(name))).toEqual([
      '.gemini/settings.json',
      '.zshrc',
    ]);
  });
});
