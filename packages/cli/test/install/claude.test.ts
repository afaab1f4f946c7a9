import { existsSync, lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect } from 'vitest';
import { ROOT, test } from '#test';

const THEIRS = { matcher: 'Bash', hooks: [{ type: 'command', command: 'their-hook' }] };
const SETTINGS = { model: 'x', hooks: { PreToolUse: [THEIRS] }, env: { KEY: 'hunter2' } };
const BLOCKED = { input: '{"tool_input":{"command":"jest"}}' };
const DENIED = { code: 0, stdout: expect.stringContaining('"permissionDecision":"deny"') };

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
    ['only a comment', '// mine'],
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
    expect(commandsIn(once).filter((command) => command !== 'their-hook')).toHaveLength(4);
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
    expect(await runHook()).toMatchObject(DENIED);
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
    expect(await project.sh(commandsIn(texts[0])[0], BLOCKED)).toMatchObject(DENIED);
  });

  test('--block takes the SessionStart hook away, and a plain install brings it back', async ({ project }) => {
    const events = async (words) => {
      await project.cli(words);
      return Object.keys(JSON.parse(project.read(join(project.home, '.claude/settings.json'))).hooks).sort();
    };
    const all = ['PreToolUse', 'SessionEnd', 'SessionStart', 'Stop'];
    expect(await events('install claude')).toEqual(all);
    expect(await events('install claude --block')).toEqual(['PreToolUse', 'SessionEnd', 'Stop']);
    expect(await events('install claude')).toEqual(all);
  });

  test.for([
    './backup.sh && TEST_ORPHAN_GUARD_WITHIN=~/work test-orphan-guard hook stop; say done',
    'TEST_ORPHAN_GUARD_WITHIN=/work /usr/bin/node /opt/test-orphan-guard.js hook stop',
    '/usr/bin/nice /opt/test-orphan-guard.js hook stop',
    'test-orphan-guard hook stop 2>>log',
  ])("the user's own line stays, and no wider reap is put beside it: %s", async (command, { project }) => {
    const text = JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
    const file = project.write(join(project.home, '.claude/settings.json'), text);
    expect(await project.cli('install claude')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('your own Stop hook'),
    });
    expect(commandsIn(project.read(file)).filter((line) => line.includes('hook stop'))).toEqual([command]);
    await project.cli('uninstall claude');
    expect(project.read(file)).toBe(text);
  });

  test('a timeout and a matcher that the user set outlive the next install', async ({ project }) => {
    const file = join(project.home, '.claude/settings.json');
    await project.cli('install claude');
    const edited = project.read(file).replace('Bash|Monitor', 'Bash').replace('"timeout": 30', '"timeout": 5');
    project.write(file, edited);
    expect([(await project.cli('install claude')).stdout, project.read(file)]).toEqual([
      expect.stringContaining('already'),
      edited,
    ]);
  });

  test('an edited skill is kept, and one with other line ends is not taken for edited', async ({ project }) => {
    const skill = join(project.home, '.claude/skills/test-orphan-guard/SKILL.md');
    await project.cli('install claude');
    const written = project.read(skill);
    for (const edited of [written.replace('## Running', 'Mine.\n\n## Running'), `${written}Mine.\n`]) {
      project.write(skill, edited);
      for (const words of ['install claude', 'uninstall claude']) {
        const { code, stderr } = await project.cli(words);
        expect([code, stderr, project.read(skill)]).toEqual([0, expect.stringContaining('has been edited'), edited]);
      }
    }
    project.write(skill, `\ufeff${written.replaceAll('\n', '\r\n')}`);
    await project.cli('uninstall claude');
    expect(existsSync(skill)).toBe(false);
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
