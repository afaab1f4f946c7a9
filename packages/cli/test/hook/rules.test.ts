import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { CLI, test } from '#test';
import { callsOf } from './replay';

/** Whether the hook suggests, or rewrites to, a command with the guard in front. */
async function offersGuard(project, agent, command, flags = `--agent ${agent}`) {
  const [input] = callsOf(project, agent === 'opencode' ? 'claude' : agent, command);
  const { code, stdout, stderr } = await project.cli(`hook pre-tool-use ${flags}`.trim(), { input });
  const offers = (stdout + stderr).includes('run --memory');
  if (!offers) expect([code, stdout, stderr]).toEqual([0, '', '']);
  return offers;
}

const permissions = (rules) => JSON.stringify({ permissions: rules });

describe.concurrent("Claude Code's permission rules", () => {
  test.for([
    ['Bash(npm test)', 'npm test', false],
    ['Bash(npm test)', 'cd . && CI=1 timeout 60 npm "test" 2>&1 | tail', false],
    ['Bash(npm test:*)', 'npm test -- --bail', false],
    ['Bash(npm *)', 'npm test', false],
    ['Bash(*jest*)', 'npx jest a', false],
    ['Bash(./node_modules/.bin/jest *)', 'nice ./node_modules/.bin/jest', false],
    ['Bash(cd app && jest)', 'cd app && jest', false],
    // The guard would go around the whole line, and hide the other command too.
    ['Bash(rm *)', 'eval jest; rm -rf build', false],
    ['Bash(git push *)', 'git push && npm test', true],
    ['Bash(npm test)', 'npm test -- --bail', true],
    ['Bash(npm t *)', 'npm test', true],
    ['Bash(test *)', 'npm test', true],
    ['Bash(n.m test)', 'npm test', true],
    ['Read(npm test)', 'npm test', true],
    ['Bash', 'npm test', true],
    ['Bash(*)', 'npm test', true],
  ])('with %s, `%s` gets the guard offered: %s', async ([rule, command, offers], { project }) => {
    project.write(join(project.home, '.claude/settings.json'), permissions({ ask: [rule] }));
    expect(await offersGuard(project, 'claude', command)).toBe(offers);
  });

  test.for(['', '--wrap', '--agent claude --wrap'])(
    'a deny rule holds for `hook pre-tool-use %s`',
    async (flags, { project }) => {
      expect(await offersGuard(project, 'claude', 'npm test', flags)).toBe(true);
      project.write('.claude/settings.local.json', `\ufeff// mine\r\n${permissions({ deny: [7, 'Bash(npm test)'] })}`);
      expect(await offersGuard(project, 'claude', 'npm test', flags)).toBe(false);
      expect(project.log().at(-1).reasons).toEqual(['it is left to the permission rule Bash(npm test)']);
    },
  );

  test("a worktree has its main checkout's rules", async ({ project }) => {
    project.write('.git', `gitdir: ${project.home}/main/.git/worktrees/w\n`);
    project.write(join(project.home, 'main/.claude/settings.local.json'), permissions({ deny: ['Bash(jest)'] }));
    expect(await offersGuard(project, 'claude', 'jest')).toBe(false);
  });

  test("an allow rule, and another agent's hook, change nothing", async ({ project }) => {
    project.write(
      join(project.home, '.claude/settings.json'),
      permissions({ allow: ['Bash(jest)'], deny: ['Bash(ava)'] }),
    );
    expect([await offersGuard(project, 'claude', 'jest'), await offersGuard(project, 'codex', 'ava')]).toEqual([
      true,
      true,
    ]);
  });
});

test.concurrent.for([
  [
    'codex',
    '.codex/rules/default.rules',
    `prefix_rule(\n  pattern = ["npm", ["test", "t"]],\n  decision = "forbidden",\n)\nprefix_rule(pattern=["jest"], decision="allow")\n# prefix_rule(pattern=["jest"], decision="prompt")`,
  ],
  [
    'gemini',
    '.gemini/policies/mine.toml',
    '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "npm test"\ndecision = "deny"\n[[rule]]\ncommandPrefix = "jest"\ndecision = "allow"',
  ],
  [
    'opencode',
    '.config/opencode/opencode.json',
    '{"permission": {"bash": {"*": "ask", "npm test *": "deny", "jest": "allow"}}}',
  ],
])("%s's rules are left to decide on the commands that they name", async ([agent, file, text], { project }) => {
  project.write(join(project.home, file), text);
  expect([await offersGuard(project, agent, 'npm test -- --bail'), await offersGuard(project, agent, 'jest')]).toEqual([
    false,
    true,
  ]);
});

test.concurrent.for([
  ['claude', ['--disallowedTools', 'Edit', 'Bash(npm test)', '--allowedTools', 'Bash(jest)']],
  ['copilot', ['--deny-tool=shell(npm test)', '--allow-tool', 'shell(jest)']],
])("a rule on %s's command line holds", async ([agent, options], { project }) => {
  const hook = JSON.stringify([CLI, 'hook', 'pre-tool-use', '--agent', agent]);
  const host = project.write(
    'agent.cjs',
    `require('child_process').spawnSync('sh', ['-c', '"$@" || :', 'sh', ...${hook}], { stdio: 'inherit' })`,
  );
  const answerTo = async (command) =>
    (await project.run(['node', host, ...options], { input: callsOf(project, agent, command)[0] })).stdout;
  expect([await answerTo('npm test'), await answerTo('jest')]).toEqual(['', expect.stringContaining('run --memory')]);
});
