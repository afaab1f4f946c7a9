import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, isLinux, test } from '#test';

describe.concurrent('doctor', () => {
  const withoutTrials = ({ checks }) => checks.filter(({ name }) => name !== 'trial');

  test('a new user passes, with notes only on what this machine has and is not set up', async ({ project }) => {
    project.write(join(project.home, '.codex/config.toml'), '[mcp_servers.docs]\ncommand = "docs-server"');
    const { code, stdout } = await project.cli('doctor --json');
    expect(JSON.parse(stdout).checks.filter(({ state }) => /fail/i.test(state))).toEqual([]);
    const lines = withoutTrials(JSON.parse(stdout)).map(({ state, name }) => `${state} ${name}`);
    // The other agents and the service depend on the machine.
    expect([code, lines.filter((line) => !/Claude|Gemini|opencode|Copilot|Cursor|service/.test(line))]).toEqual([
      0,
      [
        ...['processes', 'tracking', 'memory', 'config', 'MCP config', 'IDEs and agents', 'state and log'].map(
          (name) => `ok ${name}`,
        ),
        ...['last guarded run', 'shell integration', 'Codex hooks', 'daemon'].map((name) => `note ${name}`),
      ],
    ]);
    expect(stdout).toContain('(Codex): docs');
  });

  test('it and ps tell of the last guarded run, and its JSON holds no command, value or home folder', async ({
    project,
  }) => {
    await project.cli('run true hunter2');
    expect((await project.cli('ps')).stdout).toMatch(/last.*`true hunter2`/i);
    project.config('threshold = "hunter2"');
    const { stdout } = await project.cli('doctor --json');
    expect(withoutTrials(JSON.parse(stdout))).toContainEqual(
      expect.objectContaining({ name: 'last guarded run', state: 'ok' }),
    );
    expect([stdout.includes('hunter2'), stdout.includes(project.home)]).toEqual([false, false]);
  });

  test.runIf(isLinux)('says when a run has less to go by', async ({ project }) => {
    const { stdout } = await project.cli('doctor', { env: { TEST_ORPHAN_GUARD_NO_RLIMIT: '1' } });
    expect(stdout).toMatch(/^note +tracking: /m);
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
