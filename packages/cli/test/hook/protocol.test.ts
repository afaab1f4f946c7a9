import { describe, expect } from 'vitest';
import { isAlive, test } from '#test';

const event = (command, more) => ({ input: JSON.stringify({ tool_input: { command, ...more } }) });

describe.concurrent('hook pre-tool-use', () => {
  test('blocks with a command that is ready to run, and logs each decision', async ({ project }) => {
    project.config('[hook]\nmemory = "1.5 GB"');
    project.write(
      'a.test.cjs',
      `require('fs').writeFileSync('ran', process.env.TEST_ORPHAN_GUARD_RUN + process.env.API_TOKEN)`,
    );
    const { code, stdout, stderr } = await project.cli(
      'hook pre-tool-use',
      event('API_TOKEN=hunter2 node --test a.test.cjs'),
    );
    const suggested = stderr.split('\n\n')[1];
    expect([code, stdout, suggested]).toEqual([
      2,
      '',
      'API_TOKEN=hunter2 test-orphan-guard run --memory 1.5GB -- node --test a.test.cjs',
    ]);
    expect(await project.cli('hook pre-tool-use', event(suggested))).toEqual({
      code: 0,
      signal: null,
      stdout: '',
      stderr: '',
    });
    await project.sh(suggested);
    expect(project.read('ran')).toMatch(/^\d+hunter2$/);
    expect(stderr).not.toContain('max-old-space-size');
    await project.cli('hook pre-tool-use', event('npm run build'));
    expect(project.log()).toMatchObject([
      { event: 'hook', rule: 'block', command: 'API_TOKEN=*** node --test a.test.cjs' },
      { rule: 'allow' },
    ]);
  });

  test('its command runs even after the line has taken this program off PATH', async ({ project }) => {
    project.write('a.test.cjs', `require('fs').writeFileSync('ran', process.env.TEST_ORPHAN_GUARD_RUN)`);
    const { stderr } = await project.cli('hook pre-tool-use', event('nvm use 24 && node --test a.test.cjs'));
    await project.sh(`nvm() { PATH='${project.scratch.env.PATH}'; }; ${stderr.split('\n\n')[1]}`);
    expect(project.read('ran')).toMatch(/^\d+$/);
  });

  test('--wrap keeps the other fields and grants nothing', async ({ project }) => {
    project.config('[hook]\nmemory = "2G"');
    const { code, stdout } = await project.cli(
      'hook pre-tool-use --wrap',
      event('jest', { timeout: 5000, run_in_background: true }),
    );
    const updatedInput = {
      command: 'test-orphan-guard run --memory 2G -- jest',
      timeout: 5000,
      run_in_background: true,
    };
    expect([code, JSON.parse(stdout)]).toEqual([
      0,
      { hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput } },
    ]);
  });

  test('--wrap blocks what it cannot rewrite, with a limit on the whole line', async ({ project }) => {
    project.config('[hook]\nmemory = "2G"');
    const { code, stderr } = await project.cli('hook pre-tool-use --wrap', event('eval jest'));
    expect([code, stderr.split('\n\n')[1]]).toEqual([2, "test-orphan-guard run --memory 2G -- bash -c 'eval jest'"]);
  });

  test('a script in allow_scripts passes, also through another script', async ({ project }) => {
    project.config('[hook]\nallow_scripts = ["test"]');
    project.write('package.json', JSON.stringify({ scripts: { test: 'jest', check: 'npm test', other: 'jest' } }));
    const codes = await Promise.all(
      ['test', 'check', 'other'].map(
        async (name) => (await project.cli('hook pre-tool-use', event(`npm run ${name}`))).code,
      ),
    );
    expect(codes).toEqual([0, 0, 2]);
  });

  test.for([
    ['no input', ''],
    ['broken JSON', '{'],
    ['null', 'null'],
    ['another tool', '{"tool_name":"Read","tool_input":{"command":"npm test"}}'],
    ['another event', '{"hook_event_name":"PostToolUse","tool_input":{"command":"npm test"}}'],
    ['a command that is no string', '{"tool_input":{"command":7}}'],
    ['oversized input', event('npm test', { description: 'x'.repeat(2e6) }).input],
    ['endless nesting', event(`${'$('.repeat(20_000)}jest`).input],
  ])('%s blocks nothing', async ([, input], { project }) => {
    const { code, stderr } = await project.cli('hook pre-tool-use', { input });
    expect([[0, 1].includes(code), stderr]).toEqual([true, expect.not.stringContaining('    at ')]);
  });

  test('a broken config and bad usage are exit 1', async ({ project }) => {
    for (const words of ['hook', 'hook nope', 'hook pre-tool-use --nope', 'hook stop --nope'])
      expect(await project.cli(words, event('jest'))).toMatchObject({ code: 1 });
    project.config('[hook');
    for (const words of ['hook pre-tool-use', 'hook stop'])
      expect(await project.cli(words, event('jest'))).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('config.toml'),
      });
  });

  test('Cursor gets an empty object where others get silence', async ({ project }) => {
    const input = JSON.stringify({ cursor_version: '2', tool_name: 'Shell', tool_input: { command: 'ls' } });
    expect(await project.cli('hook pre-tool-use', { input })).toMatchObject({ code: 0, stdout: '{}\n' });
  });
});

test.concurrent.for(['Stop', 'SessionEnd'])(
  'hook stop on %s leaves a live run, and reaps it once it is orphaned',
  async (name, { project }) => {
    const options = { input: JSON.stringify({ hook_event_name: name }) };
    project.script('a.test.cjs');
    const runner = project.start(['node', '--test', 'a.test.cjs']);
    const pid = await project.pid('a.test.cjs');
    expect([await project.cli('hook stop', options), isAlive(pid)]).toEqual([
      { code: 0, signal: null, stdout: '', stderr: '' },
      true,
    ]);
    await project.crash(runner);
    const { code, stdout } = await project.cli('hook stop', options);
    expect([code, JSON.parse(stdout), isAlive(pid)]).toEqual([
      0,
      { systemMessage: expect.stringMatching(/^.*ended 1 process.*$/) },
      false,
    ]);
  },
);
