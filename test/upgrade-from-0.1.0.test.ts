// What 0.1.0 wrote still opens, whole, and what it installed still works, upgrades and goes.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { FIXTURES, isAlive, isLinux, ROOT, test } from '#test';

const GONE = { NODE: '/gone/bin/node', ROOT: '/gone/test-orphan-guard' };
const RAN = `console.log('guarded:', 'TEST_ORPHAN_GUARD_RUN' in process.env)`;
const callOf = (command) => ({ input: JSON.stringify({ tool_name: 'Bash', tool_input: { command } }) });

// Digests are made as that release made them. Today's code is not asked, since it must agree with this.
const digest = (text, encoding, length) => createHash('sha256').update(text).digest(encoding).slice(0, length);

function released(project, name, values) {
  const all = { NODE: process.execPath, ROOT, PROJECT: project.dir, HOME: project.home, ...values };
  const text = readFileSync(join(FIXTURES, 'released-0.1.0', name), 'utf8').replace(
    /@@(\w+)@@/g,
    (at, key) => all[key] ?? at,
  );
  return text.replace('@@HASH@@', digest(text.slice(0, text.lastIndexOf('// Written by')), 'hex', 16));
}

describe.concurrent('state and config', () => {
  test("a project's file is read without a warning, and its values apply", async ({ project }) => {
    project.write('.test-orphan-guard.toml', released(project, 'project.toml'));
    project.write('package.json', '{"scripts": {"test:free": "jest"}}');
    expect(await project.cli('run -- true')).toMatchObject({ code: 0, stderr: '' });
    expect((await project.cli('hook pre-tool-use', callOf('jest'))).stderr).toContain('run --memory 3G -- jest');
    expect(await project.cli('hook pre-tool-use', callOf('npm run test:free'))).toMatchObject({ code: 0, stderr: '' });
    project.start(['test-orphan-guard', 'run', '--', 'node', project.script('idle.cjs')]);
    await project.pid('idle.cjs');
    expect((await project.json('ps')).runs).toMatchObject([{ memoryLimitBytes: 2 ** 30 }]);
  });

  test("a command's peak in the history sets its claim", async ({ project }) => {
    const text = released(project, 'history.jsonl', { KEY: digest(`${project.dir}\0node big.cjs`, 'base64url', 22) });
    project.write(join(project.state, 'history.jsonl'), text);
    project.script('big.cjs');
    project.start(['test-orphan-guard', 'run', '--', 'node', 'big.cjs']);
    await project.pid('big.cjs');
    expect((await project.json('ps')).runs).toMatchObject([{ claimBytes: JSON.parse(text).peakBytes * 1.25 }]);
  });

  test('its shims still guard a test and nothing else, also once they are written anew', async ({ project }) => {
    const folder = join(project.state, 'shims');
    project.write(join(folder, '.test-orphan-guard-shims'), '');
    for (const name of ['node', 'npm']) project.write(join(folder, name), released(project, `shim-${name}.txt`), 0o700);
    project.write('a.test.cjs', RAN);
    project.write('package.json', '{"scripts": {"test": "node a.test.cjs"}}');
    const options = { env: { PATH: `${folder}:${project.env.PATH}` } };
    async function guarded() {
      const { stdout } = await project.sh('node --test a.test.cjs; npm test; node a.test.cjs', options);
      return stdout.match(/(?<=guarded: )\w+/g);
    }
    expect(await guarded()).toEqual(['true', 'true', 'false']);
    await project.cli('shims', options);
    expect(await guarded()).toEqual(['true', 'true', 'false']);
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
    const result = await project.run([shell, '-c', `source '${file}'; gtest echo guarded`]);
    expect(result).toMatchObject({ stdout: 'guarded\n', stderr: '' });
  });

  test.for([[['uninstall']], [['install', 'uninstall']]])(
    'gives the file back after %s',
    async ([verbs], { project }) => {
      const file = project.write(join(project.home, name), released(project, fixture, GONE));
      for (const verb of verbs)
        expect(await project.cli(`${verb} shell --shell ${shell}`)).toMatchObject({ code: 0, stderr: '' });
      expect(existsSync(file) ? project.read(file) : undefined).toBe(original);
    },
  );
});

/** Each agent's file for the user and for a project, and the folder of its skills. */
const PLACES = {
  claude: ['.claude/settings.json', '.claude/settings.json', '.claude'],
  codex: ['.codex/hooks.json', '.codex/hooks.json', '.agents'],
  gemini: ['.gemini/settings.json', '.gemini/settings.json', '.agents'],
  opencode: ['.config/opencode/plugins/test-orphan-guard.js', '.opencode/plugins/test-orphan-guard.js', '.agents'],
  copilot: ['.copilot/hooks/test-orphan-guard.json', '.github/hooks/test-orphan-guard.json', '.agents'],
  cursor: ['.cursor/hooks.json', '.cursor/hooks.json', '.cursor'],
};
/** What the user's files held before that install. */
const ORIGINALS = {
  '.claude/settings.json': '{\n  "model": "opus"\n}\n',
  '.gemini/settings.json': '{\n  // mine\n  "hooks": {}\n}\n',
};

describe.concurrent.for([
  ['user', '', ORIGINALS],
  ['project', ' --project', {}],
])("the %s's agents", ([scope, flag, originals]) => {
  const rootOf = (project) => (scope === 'user' ? project.home : project.dir);
  const fileOf = (project, agent) => join(rootOf(project), PLACES[agent][scope === 'user' ? 0 : 1]);

  function prepare(project, values) {
    project.write(join(project.state, 'installed.json'), released(project, 'installed.json.txt'));
    for (const [agent, [file, , skills]] of Object.entries(PLACES)) {
      project.write(fileOf(project, agent), released(project, `${scope}-${agent}${extname(file)}.txt`, values));
      project.write(join(rootOf(project), skills, 'skills/test-orphan-guard/SKILL.md'), released(project, 'skill.md'));
    }
  }

  test.for(['claude', 'codex', 'gemini', 'copilot', 'cursor'])(
    "%s's hooks block a test, and reap",
    async (agent, { project }) => {
      prepare(project);
      const lineOf = (hook) =>
        JSON.parse(new RegExp(`(?<=: )".* hook ${hook} .*"`).exec(project.read(fileOf(project, agent)))[0]);
      expect(await project.sh(lineOf('pre-tool-use'), callOf('jest'))).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/Run this instead.*-- jest/),
      });
      const pid = await project.orphanTest('a.test.cjs');
      await project.sh(lineOf('stop'), { input: '{}' });
      expect(isAlive(pid)).toBe(false);
    },
  );

  test("opencode's plugin gives the shims, and blocks what they miss", async ({ project }) => {
    prepare(project);
    const plugin = fileOf(project, 'opencode');
    const host = `const hooks = await (await import(process.argv[2])).TestOrphanGuard({ directory: process.cwd() });
      for (const command of ['node --test', './node_modules/.bin/jest'])
        console.log(await hooks['tool.execute.before']({ tool: 'bash' }, { args: { command } }).then(() => 'runs', () => 'blocked'));`;
    const files = [project.write('host.mjs', host), project.write(`${plugin}.mjs`, project.read(plugin))];
    expect((await project.run(['node', ...files])).stdout).toBe('runs\nblocked\n');
  });

  test("doctor finds each, and an upgrade leaves the user's hooks as Codex trusted them", async ({ project }) => {
    prepare(project);
    const { stdout } = await project.cli('doctor');
    for (const agent of Object.keys(PLACES)) expect(stdout).toContain(`installed in ${fileOf(project, agent)}`);
    expect(/To upgrade.*install gemini/.test(stdout)).toBe(scope === 'user');
    const trusted = project.read(fileOf(project, 'codex'));
    expect(await project.cli(`install codex${flag}`)).toMatchObject({ code: 0, stderr: '' });
    // A project's line has to change, so that it finds the package from a subfolder.
    expect(project.read(fileOf(project, 'codex')) === trusted).toBe(scope === 'user');
  });

  test.for([[['uninstall']], [['install', 'uninstall']]])(
    'leave only what was there after %s',
    async ([verbs], { project }) => {
      prepare(project, GONE);
      for (const verb of verbs) {
        const result = await project.cli(`${verb} ${Object.keys(PLACES).join(' ')}${flag}`);
        expect(result).toMatchObject({ code: 0, stderr: '' });
        for (const agent of Object.keys(PLACES)) expect(project.read(fileOf(project, agent))).not.toContain('/gone/');
      }
      const left = readdirSync(rootOf(project), { recursive: true }).filter((name) => /^\.(?!cache)/.test(name));
      expect(left.sort()).toEqual(Object.keys(originals).flatMap((name) => [name.split('/')[0], name]));
      for (const [name, text] of Object.entries(originals))
        expect(project.read(join(rootOf(project), name))).toBe(text);
    },
  );
});
