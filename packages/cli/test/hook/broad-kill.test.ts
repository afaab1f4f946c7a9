import { basename, dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, IDLE, test } from '#test';

/** Its name is this test's alone, so that no pattern matches a process of the contributor's. */
const nameIn = (project) => `server-${basename(dirname(project.dir))}.cjs`;

async function start(project, folder, label, env) {
  project.write(`${folder}/.git/HEAD`, '');
  project.start(['node', project.script(`${folder}/${label}-${nameIn(project)}`, IDLE, label)], {
    cwd: join(project.dir, folder),
    env,
  });
  return project.pid(label);
}

async function ask(project, command, agent = 'claude') {
  const payload = { session_id: 'ours', cwd: join(project.dir, 'mine'), tool_name: 'Bash', tool_input: { command } };
  const { stdout } = await project.cli(`hook pre-tool-use --agent ${agent}`, { input: JSON.stringify(payload) });
  const answer = JSON.parse(stdout || '{}');
  return answer.hookSpecificOutput?.permissionDecisionReason ?? answer.reason ?? answer.systemMessage;
}

const session = (id) => ({ CLAUDE_PID: String(process.pid), CLAUDE_CODE_SESSION_ID: id });

describe.concurrent('a kill by name', () => {
  test.for(['claude', 'codex', 'gemini', 'opencode'])(
    "is refused to %s if it hits another's process, and its own can be ended",
    async (agent, { project }) => {
      const own = [await start(project, 'mine', 'plain'), await start(project, 'elsewhere', 'away', session('ours'))];
      const others = [
        await start(project, 'other', 'outside'),
        await start(project, 'mine', 'beside', session('theirs-123456')),
      ];
      const reason = await ask(project, `pkill -9 -f ${nameIn(project)}`, agent);
      expect(reason).toMatch(
        new RegExp(
          `${others[0]} .*outside this checkout.*\\n +${others[1]} .*another session of Claude Code \\(123456\\)`,
        ),
      );
      expect(aliveOf([...own, ...others])).toHaveLength(4);
      expect(reason.trim().split('\n').at(-1)).toBe(`kill -9 ${own.join(' ')}`);
    },
  );

  test("passes if it hits only the agent's own, or nothing, or cannot be judged in time", async ({ project }) => {
    await start(project, 'mine', 'plain');
    for (const line of [`pkill -f ${nameIn(project)}`, `pkill -f no-${nameIn(project)}`, "pkill -f '(('"])
      expect([line, await ask(project, line)]).toEqual([line, undefined]);
  });

  test("is allowed by the user's file, and not by a project's", async ({ project }) => {
    await start(project, 'other', 'outside');
    const line = `pkill -f ${nameIn(project)}`;
    project.write('mine/.test-orphan-guard.toml', '[hook]\nbroad_kills = "allow"');
    expect(await ask(project, line)).toContain('None of those that it matches is yours');
    project.config('[hook]\nbroad_kills = "Allow"');
    expect(await ask(project, line)).toBeUndefined();
    project.config('[hook]\nbroad_kills = "maybe"');
    expect(await ask(project, line)).toContain('hook.broad_kills must be "refuse" or "allow"');
  });
});
