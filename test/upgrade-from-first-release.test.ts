// What the first release wrote still opens, whole, and what it installed still works, upgrades and goes.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { FIXTURES, isAlive, isLinux, ROOT, test } from '#test';
import { identityOf } from './support/released';

const GONE = { NODE: '/gone/bin/node', ROOT: '/gone/test-orphan-guard' };
const JEST = { input: '{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"jest"}}' };

function released(project, name, values) {
  const all = { NODE: process.execPath, ROOT, PROJECT: project.dir, HOME: project.home, ...values };
  return readFileSync(join(FIXTURES, 'released-first', name), 'utf8').replace(/@@(\w+)@@/g, (_, key) => all[key]);
}

describe.concurrent('state and config', () => {
  test('the config is read without a warning, and its values apply', async ({ project }) => {
    project.config(released(project, 'config.toml'));
    expect(await project.cli('run -- true')).toMatchObject({ code: 0, stderr: '' });
    expect((await project.cli('doctor')).stdout).toMatch(/^ok +config/m);
    expect((await project.json('patterns')).patterns[0]).toMatchObject({
      name: 'my-watcher',
      kind: 'watcher',
      overdueSeconds: 7200,
      signal: 'SIGINT',
      graceSeconds: 3,
    });
    expect((await project.cli('hook pre-tool-use', JEST)).stderr).toContain('run --memory 3G -- jest');
  });

  test('each entry of the log is shown, also after a new one', async ({ project }) => {
    const text = released(project, 'log.jsonl');
    const entriesIn = (lines) =>
      lines
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    project.write(join(project.state, 'log.jsonl'), text);
    await project.cli('hook pre-tool-use', JEST);
    expect(entriesIn((await project.cli('logs --json')).stdout)).toEqual([
      ...entriesIn(text),
      expect.objectContaining({ command: 'jest' }),
    ]);
    expect((await project.cli('logs')).stdout).toMatch(/npm test[\s\S]*sleep 30[\s\S]*a\.test\.cjs[\s\S]*SIGTERM/);
  });

  test("a run's entry shelters its processes while its guard lives, and condemns them after", async ({ project }) => {
    const guard = project.start(['node', project.script('guard.cjs')]);
    const id = String(2 ** 52 + (await project.pid('guard.cjs')));
    project.write(
      join(project.state, `runs/${id}.json`),
      released(project, 'run.json.txt', { ...identityOf(guard.pid), ID: id }),
    );
    const member = await project.abandon(['node', project.script('member.cjs')], 'member.cjs', {
      TEST_ORPHAN_GUARD_RUN: id,
    });
    expect([(await project.json('reap --all')).rows, project.registry()]).toEqual([[], [`${id}.json`]]);
    await project.crash(guard);
    expect((await project.json('reap')).rows).toMatchObject([{ pid: member, rule: 'dead-guard', outcome: 'killed' }]);
    expect([isAlive(member), project.registry()]).toEqual([false, []]);
  });

  test("a daemon's record is shown whole, and that daemon can be stopped", async ({ project }) => {
    const daemon = project.start(['node', project.script('daemon.cjs')]);
    const identity = identityOf(await project.pid('daemon.cjs'));
    const text = released(project, 'daemon.json.txt', identity);
    project.write(
      join(project.state, `daemon/${identity.PID}-${identity.START}-${identity.NAMESPACE.replace(/\D/g, '')}.json`),
      text,
    );
    expect(await project.json('status')).toMatchObject({ running: true, pid: daemon.pid, ...JSON.parse(text).report });
    expect(await project.cli('stop')).toMatchObject({ code: 0 });
    expect(await daemon.ended).toMatchObject({ signal: 'SIGTERM' });
  });
});

describe.concurrent.for([
  ['zsh', 'zshrc', '.zshrc', 'export EDITOR=vi\n'],
  ['bash', 'bashrc', isLinux ? '.bashrc' : '.bash_profile', 'alias l=ls'],
  ['fish', 'config.fish', '.config/fish/config.fish', undefined],
])("%s's block", ([shell, fixture, name, original]) => {
  test('still loads the integration', async ({ project, needs }) => {
    needs(shell);
    const file = project.write(join(project.home, name), released(project, fixture));
    expect(await project.run([shell, '-c', `source '${file}'; gtest echo guarded`])).toMatchObject({
      stdout: 'guarded\n',
      stderr: '',
    });
  });

  test.for([[['uninstall']], [['install', 'uninstall']]])(
    'gives the file back after %s',
    async ([verbs], { project }) => {
      const file = project.write(join(project.home, name), released(project, fixture, GONE));
      for (const verb of verbs) {
        expect(await project.cli(`${verb} shell --shell ${shell}`)).toMatchObject({ code: 0, stderr: '' });
        expect([project.read(file).includes('/gone/'), project.read(file).includes(ROOT)]).toEqual([
          false,
          verb === 'install',
        ]);
      }
      expect(existsSync(file) ? project.read(file) : undefined).toBe(original);
    },
  );
});

describe.concurrent.for([
  [
    'user',
    '',
    { code: 2, stdout: '', stderr: expect.stringContaining('Run this instead') },
    '{\n  "model": "opus",\n  "hooks": {\n    "Stop": []\n  }\n}\n',
  ],
  ['project', ' --project', { code: 0, stdout: expect.stringContaining('updatedInput') }, undefined],
])("the %s's hooks for Claude Code", ([scope, flag, answer, original]) => {
  function prepare(project, values) {
    const folder = join(scope === 'user' ? project.home : project.dir, '.claude');
    const skill = project.write(
      join(folder, 'skills/test-orphan-guard/SKILL.md'),
      released(project, `${scope}-skill.md`, values),
    );
    return {
      skill,
      file: project.write(join(folder, 'settings.json'), released(project, `${scope}-settings.json.txt`, values)),
    };
  }

  test('answer as they did, and doctor offers the upgrade', async ({ project }) => {
    const { hooks } = JSON.parse(project.read(prepare(project).file));
    expect(await project.sh(hooks.PreToolUse[0].hooks[0].command, JEST)).toMatchObject(answer);
    const pid = await project.orphanTest('a.test.cjs');
    const { stdout } = await project.sh(hooks.Stop[0].hooks[0].command, { input: '{"hook_event_name":"Stop"}' });
    expect([JSON.parse(stdout), isAlive(pid)]).toEqual([
      { systemMessage: expect.stringContaining('ended 1 process') },
      false,
    ]);
    expect((await project.cli('doctor')).stdout).toMatch(
      new RegExp(`^ok +Claude Code hooks.*To upgrade.*install claude${flag}`, 'm'),
    );
  });

  test('are upgraded in place, with the skill', async ({ project }) => {
    const { file, skill } = prepare(project, GONE);
    expect(await project.cli(`install claude${flag}`)).toMatchObject({ code: 0, stderr: '' });
    const group = (words, more) => [
      {
        ...more,
        hooks: [expect.objectContaining({ command: expect.stringContaining(`hook ${words} --agent claude`) })],
      },
    ];
    expect(JSON.parse(project.read(file)).hooks).toEqual({
      PreToolUse: group('pre-tool-use', { matcher: 'Bash|Monitor' }),
      Stop: group('stop'),
      SessionEnd: group('stop'),
      SessionStart: group('session-start'),
    });
    expect(project.read(skill)).toContain('--trace');
  });

  test.for([[['uninstall']], [['install', 'uninstall']]])(
    'give the file back after %s',
    async ([verbs], { project }) => {
      const { file, skill } = prepare(project, GONE);
      for (const verb of verbs)
        expect(await project.cli(`${verb} claude${flag}`)).toMatchObject({ code: 0, stderr: '' });
      expect([existsSync(file) ? project.read(file) : undefined, existsSync(skill)]).toEqual([original, false]);
    },
  );

  test('keep a skill that was edited', async ({ project }) => {
    const { skill } = prepare(project);
    const edited = project.read(skill).replace('--memory 2G', '--memory 8G');
    project.write(skill, edited);
    expect([(await project.cli(`install claude${flag}`)).stderr, project.read(skill)]).toEqual([
      expect.stringContaining('has been edited'),
      edited,
    ]);
  });
});

test.concurrent.for([
  ['linux', 'test-orphan-guard.service', 'systemctl', '.config/systemd/user/test-orphan-guard.service'],
  ['darwin', 'daemon.plist', 'launchctl', 'Library/LaunchAgents/dev.test-orphan-guard.daemon.plist'],
])(
  'the service file of %s is upgraded with its variables, and removed',
  async ([platform, fixture, manager, name], { project }) => {
    // The contributor's own service manager must not be touched.
    project.write(join(project.home, 'bin', manager), '#!/bin/sh\n', 0o755);
    const preload = project.write(
      'platform.cjs',
      `Object.defineProperty(process, 'platform', { value: '${platform}' })`,
    );
    const options = { env: { NODE_OPTIONS: `-r ${preload}`, TEST_ORPHAN_GUARD_WITHIN: '' } };
    const file = project.write(join(project.home, name), released(project, fixture, GONE));
    expect(await project.cli('install service', options)).toMatchObject({ code: 0, stderr: '' });
    for (const part of [process.execPath, ROOT, project.dir]) expect(project.read(file)).toContain(part);
    expect(project.read(file)).not.toContain('/gone/');
    expect([(await project.cli('uninstall service', options)).code, existsSync(file)]).toEqual([0, false]);
  },
);
