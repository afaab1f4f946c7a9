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
  ])('settings with %s are restored exactly, through a link', async ([, text], { scene }) => {
    const real = scene.write('dotfiles/settings.json', text);
    mkdirSync(join(scene.home, '.claude'));
    symlinkSync(real, join(scene.home, '.claude/settings.json'));
    expect([(await scene.cli('install claude --dry-run')).stdout, scene.read(real)]).toEqual([
      expect.stringContaining('hook pre-tool-use'),
      text,
    ]);
    await scene.cli('install claude');
    const once = scene.read(real);
    expect(commandsIn(once).filter((command) => command !== 'their-hook')).toHaveLength(3);
    await scene.cli('install claude');
    expect(scene.read(real)).toBe(once);
    await scene.cli('uninstall claude');
    expect([scene.read(real), lstatSync(join(scene.home, '.claude/settings.json')).isSymbolicLink()]).toEqual([
      text,
      true,
    ]);
  });

  test("the user's hooks work without PATH, --wrap replaces them, and uninstall leaves nothing", async ({ scene }) => {
    const folder = join(scene.home, '.claude');
    const runHook = () =>
      scene.run(['/bin/sh', '-c', commandsIn(scene.read(join(folder, 'settings.json')))[0]], {
        ...BLOCKED,
        env: { PATH: '' },
      });
    await scene.cli('install claude');
    expect(await runHook()).toMatchObject({ code: 2 });
    expect(scene.read(join(folder, 'skills/test-orphan-guard/SKILL.md'))).toMatch(
      /^---\nname: test-orphan-guard\n[\s\S]* {4}test-orphan-guard run --memory/,
    );
    await scene.cli('install claude --wrap');
    expect(await runHook()).toMatchObject({ code: 0, stdout: expect.stringContaining('updatedInput') });
    await scene.cli('uninstall claude');
    expect(existsSync(folder)).toBe(false);
  });

  test("a project's settings hold no path of this machine", async ({ scene }) => {
    await scene.cli('install claude --project');
    const texts = ['settings.json', 'skills/test-orphan-guard/SKILL.md'].map((name) => scene.read(`.claude/${name}`));
    for (const path of [ROOT, scene.home, process.execPath]) expect(texts.join()).not.toContain(path);
    expect(await scene.sh(commandsIn(texts[0])[0], BLOCKED)).toMatchObject({ code: 2 });
  });

  test.for(['{ "hooks": ', '[]', '{ "hooks": [] }', '{ "hooks": {}, "hooks": {} }'])(
    '%s is named and left untouched',
    async (text, { scene }) => {
      const file = scene.write('config/settings.json', text);
      const result = await scene.cli('install claude', { env: { CLAUDE_CONFIG_DIR: join(scene.dir, 'config') } });
      expect([result.code, result.stderr, scene.read(file)]).toEqual([1, expect.stringContaining(file), text]);
    },
  );
});
