import { existsSync, lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect } from 'vitest';
import { ROOT, test } from '#test';

const THEIRS = { matcher: 'Bash', hooks: [{ type: 'command', command: 'their-hook' }] };
const SETTINGS = { model: 'x', hooks: { PreToolUse: [THEIRS] }, env: { KEY: 'hunter2' } };
const BLOCKED = { input: '{"tool_input":{"command":"jest"}}' };

const commandsIn = (text) =>
  Object.values(parse(text.replace('\ufeff', '')).hooks)
    .flat()
    .flatMap(({ hooks }) => hooks.map(({ command }) => command));

describe.concurrent('install claude', () => {
  test.for([
    ['two spaces', `${JSON.stringify(SETTINGS, null, 2)}\n`],
    ['tabs, CRLF and a BOM', `\ufeff${JSON.stringify(SETTINGS, null, '\t').replaceAll('\n', '\r\n')}`],
    ['one line', JSON.stringify(SETTINGS)],
    ['comments and a trailing comma', '{\n  // mine\n  "model": "x", // why\n}\n'],
    ['empty containers', '{\n  "hooks": {\n    "Stop": []\n  }\n}\n'],
    ['an empty object', '{}'],
    ['an empty object on two lines', '{\n}\n'],
    ['nothing', ''],
  ])('settings with %s are restored exactly, through a link', async ([, text], { project }) => {
    const real = project.write('dotfiles/settings.json', text);
    mkdirSync(join(project.home, '.claude'));
    symlinkSync(real, join(project.home, '.claude/settings.json'));
    expect([(await project.cli('install claude --dry-run')).stdout, project.read(real)]).toEqual([
      expect.stringContaining('hook pre-tool-use'),
      text,
    ]);
    await project.cli('install claude');
    const once = project.read(real);
    expect(commandsIn(once).filter((command) => command !== 'their-hook')).toHaveLength(3);
    await project.cli('install claude');
    expect(project.read(real)).toBe(once);
    await project.cli('uninstall claude');
    expect([project.read(real), lstatSync(join(project.home, '.claude/settings.json')).isSymbolicLink()]).toEqual([
      text,
      true,
    ]);
  });

  test("the user's hooks work without PATH, --wrap replaces them, and uninstall leaves nothing", async ({
    project,
  }) => {
    const folder = join(project.home, '.claude');
    const runHook = () =>
      project.run(['/bin/sh', '-c', commandsIn(project.read(join(folder, 'settings.json')))[0]], {
        ...BLOCKED,
        env: { PATH: '' },
      });
    await project.cli('install claude');
    expect(await runHook()).toMatchObject({ code: 2 });
    expect(project.read(join(folder, 'skills/test-orphan-guard/SKILL.md'))).toMatch(
      /^---\nname: test-orphan-guard\n[\s\S]* {4}test-orphan-guard run --memory/,
    );
    await project.cli('install claude --wrap');
    expect(await runHook()).toMatchObject({ code: 0, stdout: expect.stringContaining('updatedInput') });
    await project.cli('uninstall claude');
    expect(existsSync(folder)).toBe(false);
  });

  test("a project's settings hold no path of this machine", async ({ project }) => {
    await project.cli('install claude --project');
    const texts = ['settings.json', 'skills/test-orphan-guard/SKILL.md'].map((name) => project.read(`.claude/${name}`));
    for (const path of [ROOT, project.home, process.execPath]) expect(texts.join()).not.toContain(path);
    expect(await project.sh(commandsIn(texts[0])[0], BLOCKED)).toMatchObject({ code: 2 });
  });

  test.for(['{ "hooks": ', '[]', '{ "hooks": [] }', '{ "hooks": {}, "hooks": {} }'])(
    '%s is named and left untouched',
    async (text, { project }) => {
      const file = project.write('config/settings.json', text);
      const result = await project.cli('install claude', { env: { CLAUDE_CONFIG_DIR: join(project.dir, 'config') } });
      expect([result.code, result.stderr, project.read(file)]).toEqual([1, expect.stringContaining(file), text]);
    },
  );
});
