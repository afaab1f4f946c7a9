import type { Adapter } from '@test-orphan-guard/agents/adapters';
import type { AgentName, Payload } from '@test-orphan-guard/agents/event';

export interface HookRequest {
  payload: Payload;
  /** Of the agent that runs the hook, which may not be the one that it was installed for. */
  adapter: Adapter;
  /** The value of `--agent`. Without it, a command is blocked by exit code 2, and shims count for nothing. */
  named: AgentName | undefined;
  wrap: boolean;
}
