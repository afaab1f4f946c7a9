import { AGENTS } from '@test-orphan-guard/core/catalog';
import type { AgentName, Payload } from './event';
import * as protocols from './protocols';
import type { Adapter, Protocol } from './types';

export { putFirstOnPath } from './claude/session-path';
export { rewriteAnswer } from './common';
export { ruleEscaped } from './rules';
export { withoutLines } from './startup-lines';
export type { Adapter, HookEntry, HookName, HooksFormat, Places, ShellCall, StartupFile } from './types';

const PROTOCOLS: Record<AgentName, Protocol> = protocols;

const adapters = AGENTS.flatMap(({ name, label, programs, editor }): Adapter | [] => {
  const commands = [programs.slice(0, 1), editor?.toLowerCase() ?? []].flat();
  return name ? { ...PROTOCOLS[name], name, label: editor ?? label, programs: commands } : [];
});

export const ADAPTERS = Object.fromEntries(adapters.map((adapter) => [adapter.name, adapter])) as Record<
  AgentName,
  Adapter
>;

/** Other agents run Claude Code's hooks too, so for those the payload decides. Cursor's sign is the surest. */
export function adapterFor(payload: Payload, named: AgentName = 'claude'): Adapter {
  if (named !== 'claude') return ADAPTERS[named];
  return [ADAPTERS.cursor, ...adapters].find((adapter) => adapter.sent(payload)) ?? ADAPTERS.claude;
}
