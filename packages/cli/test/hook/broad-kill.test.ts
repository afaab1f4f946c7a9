import { basename, dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, eventually, IDLE, test } from '#test';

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

describe.concurrent("an agent's kill", () => {
  test.for(['claude', 'codex', 'gemini', 'opencode'])(
    "is refused to %s if it hits another's process, and its own can be ended",
    async (agent, { project }) => {
      const own = [await start(project, 'elsewhere', 'away', session('ours'))];
      const unknown = await start(project, 'mine', 'plain');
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
      expect(reason).toMatch(new RegExp(`nothing shows that you started them:\\n +${unknown} `));
      expect(aliveOf([...own, unknown, ...others])).toHaveLength(4);
      expect(reason.trim().split('\n').at(-1)).toBe(`kill -9 ${own.join(' ')}`);
    },
  );

  test("passes if it hits only the agent's own, or nothing, or cannot be judged in time", async ({ project }) => {
    await start(project, 'mine', 'plain');
    for (const line of [`pkill -f ${nameIn(project)}`, `pkill -f no-${nameIn(project)}`, "pkill -f '(('"])
      expect([line, await ask(project, line)]).toEqual([line, undefined]);
  });

  test("by port is refused for the port's client, and each own process keeps its signal", async ({ project }) => {
    const listen =
      "const s = require('net').createServer().listen(0, '127.0.0.1', () => require('fs').writeFileSync('port', `${s.address().port}`));";
    project.start(['node', project.script('server.cjs', listen + IDLE, 'server')], { env: session('ours') });
    const [server, port] = [await project.pid('server'), await eventually(() => Number(project.read('port')))];
    const connect = `require('net').connect(${port}, '127.0.0.1', () => require('fs').writeFileSync('connected', 'yes'));`;
    project.start(['node', project.script('client.cjs', connect + IDLE, 'client')]);
    const proxy = await start(project, 'mine', 'proxy', session('ours'));
    await eventually(() => project.read('connected'));
    expect(await ask(project, `lsof -ti:${port} -sTCP:LISTEN | xargs kill`)).toBeUndefined();
    const reason = await ask(project, `lsof -ti:${port} | xargs kill -9; pkill -HUP -f ${nameIn(project)}`);
    expect(reason).toMatch(
      new RegExp(`not yours:\\n +${await project.pid('client')} [^]*\\nkill -9 ${server}; kill -HUP ${proxy}\\n$`),
    );
  });

  test("reads Copilot's own name for the session", async ({ project }) => {
    await start(project, 'mine', 'beside', session('theirs'));
    await start(project, 'elsewhere', 'away', { COPILOT_AGENT_SESSION_ID: 'ours' });
    const call = (command) => ({ sessionId: 'ours', cwd: project.dir, toolName: 'bash', toolArgs: { command } });
    const answerTo = async (label) =>
      (
        await project.cli('hook pre-tool-use --agent copilot', {
          input: JSON.stringify(call(`pkill -f ${label}-${nameIn(project)}`)),
        })
      ).stdout;
    expect([await answerTo('beside'), await answerTo('away')]).toEqual([expect.stringContaining('"deny"'), '']);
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
