import { claude } from './claude/adapter';
import { codex } from './codex';
import { copilot } from './copilot';
import { cursor } from './cursor';
import type { AgentName, Payload } from './event';
import { gemini } from './gemini';
import { opencode } from './opencode';
import type { Adapter } from './types';

export { putFirstOnPath } from './claude/session-path';
export { rewriteAnswer } from './common';
export { ruleEscaped } from './rules';
export type { Adapter, HookEntry, HookName, HooksFormat, Places, ShellCall } from './types';

export const ADAPTERS: Record<AgentName, Adapter> = { claude, codex, gemini, opencode, copilot, cursor };

/** Other agents run Claude Code's hooks too, so for those the payload decides. The surest signs come first. */
export function adapterFor(payload: Payload, named: AgentName = 'claude'): Adapter {
  if (named !== 'claude') return ADAPTERS[named];
  return [cursor, claude, gemini, codex, copilot].find((adapter) => adapter.sent(payload)) ?? claude;
}
