import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, isLinux, test } from '#test';

describe.concurrent('doctor', () => {
  test('a new user passes, with notes on what is not set up', async ({ project }) => {
    project.write(join(project.home, '.codex/config.toml'), '[mcp_servers.docs]\ncommand = "docs-server"');
    const { code, stdout } = await project.cli('doctor');
    expect([
      code,
      stdout
        .match(/^\w+ +[^:]+/gm)
        .map((start) => start.replace(/ +/, ' '))
        .filter((line) => !line.endsWith('marks'))
        // Which other agents are listed depends on the machine's PATH.
        .filter((line) => !/Gemini|opencode|Copilot|Cursor/.test(line)),
    ]).toEqual([
      0,
      [
        'ok process table',
        ...Array(3).fill('ok trial'),
        'ok config',
        'ok MCP config',
        'ok IDEs and agents',
        'ok state and log',
        'note shell integration',
        'note Claude Code hooks',
        'note Codex hooks',
        'note service',
        'note daemon',
      ],
    ]);
    expect(stdout).toContain('(Codex): docs');
  });

  test.runIf(isLinux)('says which marks are in force', async ({ project, needs }) => {
    needs('prlimit');
    expect((await project.cli('doctor')).stdout).toContain('marks: rlimit,');
    expect((await project.cli('doctor', { env: { TEST_ORPHAN_GUARD_NO_RLIMIT: '1' } })).stdout).toContain(
      'but no rlimit',
    );
  });

  test('each failure has its remedy', async ({ project }) => {
    await project.cli('install shell claude --shell zsh --wrap');
    for (const file of ['.zshrc', '.claude/settings.json'].map((name) => join(project.home, name))) {
      project.write(
        file,
        project.read(file).replaceAll(process.execPath, '/gone/node').replaceAll(CLI, '/gone/test-orphan-guard.js'),
      );
    }
    project.config('threshold = "high"');
    project.write('.mcp.json', '{');
    const { code, stdout } = await project.cli('doctor', {
      env: { GUARD_STATE_DIR: join(project.write('file', ''), 'state') },
    });
    expect([code, stdout.match(/^FAIL.*/gm)]).toEqual([
      1,
      [
        /config: .*threshold.*Mend it/,
        /MCP config: .*\.mcp\.json.*Mend/,
        /state and log: .*GUARD_STATE_DIR/,
        /shell integration: .*has moved.*install shell --shell zsh/,
        /hooks: .*has moved.*install claude --wrap/,
      ].map((pattern) => expect.stringMatching(pattern)),
    ]);
  });
});
