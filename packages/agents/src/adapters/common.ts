// Claude Code's protocol, from which each other agent departs in places.

import { resolve } from 'node:path';
import { fieldsOf, nonEmptyString, type Payload, toolInputOf } from './event';
import type { ShellCall, TurnEnd } from './types';

const SHELL_TOOLS: unknown[] = ['Bash', 'Monitor', 'Shell', 'run_shell_command'];
const BEFORE_TOOL: unknown[] = ['PreToolUse', 'preToolUse', 'BeforeTool'];

/** In seconds. A reap may wait for a CPU sample and a grace period. */
export const TIMEOUTS = { quick: 10, reap: 30, lastReap: 10 };

export const commandFields = (timeout: number): Record<string, unknown> => ({ type: 'command', timeout });

/** The skills folder that several agents read, under the home folder or a project's root. */
export const SHARED_SKILLS = '.agents/skills';

/** `folderKeys` name the argument by which a tool runs its command somewhere other than `cwd`. */
export function callOf(payload: Payload, ...folderKeys: string[]): ShellCall | undefined {
  const input = toolInputOf(payload);
  const command = nonEmptyString(input.command);
  // Cursor's `cwd` is usually empty, and its hooks run in a folder of its own.
  const cwd = nonEmptyString(payload.cwd) ?? nonEmptyString(fieldsOf(payload.workspace_roots)[0]);
  const folder = folderKeys.map((key) => nonEmptyString(input[key])).find(Boolean);
  const sessionId = nonEmptyString(payload.session_id ?? payload.sessionId);
  return command ? { command, cwd: folder ? resolve(cwd ?? '.', folder) : cwd, sessionId, input } : undefined;
}

export function decodeToolCall(payload: Payload, ...folderKeys: string[]): ShellCall | undefined {
  const { tool_name: tool = 'Bash', hook_event_name: event = 'PreToolUse', tool_input: input } = payload;
  return input && SHELL_TOOLS.includes(tool) && BEFORE_TOOL.includes(event)
    ? callOf(payload, ...folderKeys)
    : undefined;
}

export function decodeTurnEnd(payload: Payload): TurnEnd {
  const tasks = Array.isArray(payload.background_tasks) ? payload.background_tasks.map(fieldsOf) : [];
  return {
    sessionId: nonEmptyString(payload.session_id),
    endsSession: /^sessionEnd$/i.test(nonEmptyString(payload.hook_event_name) ?? ''),
    backgroundTasks: tasks
      .filter(({ status = 'running' }) => status === 'running')
      .map(({ id, command }) => ({ id: nonEmptyString(id), command: nonEmptyString(command) })),
  };
}

export const deny = (reason: string): object => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
});

/** It has no permissionDecision, so the user is asked about the new command as about any other. */
export const rewriteAnswer = ({ input }: ShellCall, command: string): object => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput: { ...input, command } },
});

export const notify = (message: string): object => ({ systemMessage: message });
