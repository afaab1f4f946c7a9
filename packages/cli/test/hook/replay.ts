import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const nested = ({ hookSpecificOutput: output }) =>
  output.permissionDecision === 'deny' && output.permissionDecisionReason;
const copilotReason = (answer) => answer.permissionDecision === 'deny' && answer.permissionDecisionReason;

/** For each agent: its hooks file under HOME, its names for three events, and where it finds the reason of a block. */
export const AGENTS = {
  claude: { file: '.claude/settings.json', events: ['PreToolUse', 'Stop', 'SessionEnd'], reasonIn: nested },
  codex: { file: '.codex/hooks.json', events: ['PreToolUse', 'Stop', 'SessionEnd'], reasonIn: nested },
  gemini: {
    file: '.gemini/settings.json',
    events: ['BeforeTool', 'AfterAgent', 'SessionEnd'],
    reasonIn: ({ decision, reason }) => decision === 'deny' && reason,
  },
  copilot: {
    file: '.copilot/hooks/test-orphan-guard.json',
    events: ['preToolUse', 'agentStop', 'sessionEnd'],
    reasonIn: copilotReason,
  },
  cursor: {
    file: '.cursor/hooks.json',
    events: ['preToolUse', 'stop', 'sessionEnd'],
    reasonIn: ({ permission, agent_message: reason }) => permission === 'deny' && reason,
  },
};

/** An agent's real payloads, moved to this project. */
export function payloadsOf(project, name) {
  const lines = readFileSync(join(import.meta.dirname, 'payloads', `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => line.replaceAll('@@PROJECT@@', project.dir).replaceAll('@@HOME@@', project.home));
}

const COMMAND = /"command":"echo [^"]*"/;

/** Each payload of the agent that announces a command, with this command in its place. */
export const callsOf = (project, name, command) =>
  payloadsOf(project, name)
    .filter((line) => COMMAND.test(line))
    .map((line) => line.replace(COMMAND, () => `"command":${JSON.stringify(command)}`));

/** Runs the line that `install` wrote for this event, as the agent does. */
export function runInstalled(project, agent, event, input, env) {
  const [item] = JSON.parse(project.read(join(project.home, AGENTS[agent].file))).hooks[event];
  const { command, bash } = item.hooks?.[0] ?? item;
  return project.run(['/bin/sh', '-c', command ?? bash], { input, env });
}

export const suggestionIn = (reason) => reason.split('\n\n')[1];
