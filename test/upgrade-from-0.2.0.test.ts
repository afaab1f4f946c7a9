// What 0.2.0 wrote still opens, whole, and what it installed still works, upgrades and goes.
// Its hooks, its plugin and zsh's block are those of 0.1.0, byte for byte: see upgrade-from-0.1.0.test.ts.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { FIXTURES, isLinux, ROOT, test } from '#test';

const STATE = '.cache/test-orphan-guard';
const BASHRC = isLinux ? '.bashrc' : '.bash_profile';
const FILES = {
  [BASHRC]: 'bashrc',
  '.config/fish/config.fish': 'config.fish',
  '.codex/hooks.json': '../released-0.1.0/user-codex.json.txt',
  '.codex/config.toml': 'codex-config.toml',
  '.codex/test-orphan-guard.bash': 'codex-start-up.txt',
  '.gemini/settings.json': '../released-0.1.0/user-gemini.json.txt',
  '.gemini/.env': 'gemini-env.txt',
  '.gemini/test-orphan-guard.bash': 'gemini-start-up.txt',
  '.agents/skills/test-orphan-guard/SKILL.md': 'skill.md',
  [`${STATE}/installed.json`]: 'installed.json.txt',
  [`${STATE}/last-run.json`]: 'last-run.json.txt',
  [`${STATE}/shims/node`]: 'shim-node.txt',
  [`${STATE}/shims/npm`]: 'shim-npm.txt',
};

function prepare(project) {
  const values = { NODE: process.execPath, ROOT, PROJECT: project.dir, HOME: project.home };
  for (const [name, fixture] of Object.entries(FILES)) {
    const text = readFileSync(join(FIXTURES, 'released-0.2.0', fixture), 'utf8');
    project.write(
      join(project.home, name),
      text.replace(/@@(\w+)@@/g, (_, key) => values[key]),
      0o700,
    );
  }
  project.write(join(project.state, 'shims/.test-orphan-guard-shims'), '');
}

describe.concurrent('what 0.2.0 left', () => {
  test('the last run is told', async ({ project }) => {
    prepare(project);
    expect((await project.cli('ps')).stdout).toMatch(/`sh -c sleep 40 & exit 3` in .* left 1 process/);
  });

  test.for([
    ['codex', 'CODEX_THREAD_ID', '.codex/config.toml'],
    ['gemini', 'GEMINI_CLI', '.gemini/.env'],
  ])(
    "%s's start-up lines and shims guard a test and nothing else, also after an upgrade",
    async ([agent, variable, file], { project }) => {
      prepare(project);
      project.write('a.test.cjs', `console.log('guarded:', 'TEST_ORPHAN_GUARD_RUN' in process.env)`);
      project.write('package.json', '{"scripts": {"test": "node a.test.cjs"}}');
      async function guarded() {
        const [, BASH_ENV] = /BASH_ENV ?= ?"(.*)"/.exec(project.read(join(project.home, file)));
        const line = `bash -c 'node --test a.test.cjs; npm test; node a.test.cjs' </dev/null`;
        const { stdout } = await project.sh(line, { env: { BASH_ENV, [variable]: '1' } });
        return stdout.match(/(?<=guarded: )\w+/g);
      }
      expect(await guarded()).toEqual(['true', 'true', 'false']);
      expect(await project.cli(`install ${agent}`)).toMatchObject({ code: 0, stderr: '' });
      expect(await guarded()).toEqual(['true', 'true', 'false']);
    },
  );

  test.for([
    ['bash', BASHRC],
    ['fish', '.config/fish/config.fish'],
  ])("%s's block still loads the integration", async ([shell, name], { project, needs }) => {
    needs(shell);
    prepare(project);
    const result = await project.run([shell, '-c', `source '${join(project.home, name)}'; gtest echo guarded`]);
    expect(result).toMatchObject({ stdout: 'guarded\n', stderr: '' });
  });

  test.for([[['uninstall']], [['install', 'uninstall']]])(
    'only what was there stays after %s',
    async ([verbs], { project }) => {
      prepare(project);
      for (const verb of verbs)
        for (const what of ['codex gemini', 'shell --shell bash', 'shell --shell fish'])
          expect(await project.cli(`${verb} ${what}`)).toMatchObject({ code: 0, stderr: '' });
      const left = readdirSync(project.home, { recursive: true }).filter((name) => /^\.(?!cache)/.test(name));
      expect(left.sort()).toEqual([BASHRC, '.gemini', '.gemini/settings.json']);
      expect(project.read(join(project.home, BASHRC))).toBe('alias l=ls');
      expect(project.read(join(project.home, '.gemini/settings.json'))).toBe('{\n  // mine\n  "hooks": {}\n}\n');
    },
  );
});
