import { fstatSync } from 'node:fs';
import { adapterFor, type HookName } from '@test-orphan-guard/agents/adapters';
import type { AgentName, Payload } from '@test-orphan-guard/agents/event';
import { messageOf } from '@test-orphan-guard/core/errors';
import { escapeControls } from '@test-orphan-guard/core/text';
import type { HookRequest } from '../hook/request';
import { answer, answerAtExitIfNeeded, readPayload } from '../hook/stdio';
import { say } from '../output/say';

const HANDLERS: Record<HookName, (request: HookRequest) => Promise<void>> = {
  'session-start': async () => (await import('../hook/session-start')).sessionStart(),
  'pre-tool-use': async (request) => (await import('../hook/pre-tool-use')).preToolUse(request),
  stop: async (request) => (await import('../hook/stop')).stopHook(request),
};

export async function hook(
  name: HookName,
  { agent, wrap = false }: { agent?: AgentName; wrap?: boolean },
  received?: Payload,
): Promise<void> {
  // Typed at a terminal, it has no payload to wait for.
  const payload = name !== 'pre-tool-use' && fstatSync(0).isCharacterDevice() ? {} : (received ?? readPayload());
  answerAtExitIfNeeded(agent, payload);
  const adapter = adapterFor(payload, agent);
  try {
    await HANDLERS[name]({ payload, adapter, named: agent, wrap });
  } catch (error) {
    if (!agent) throw error;
    // Copilot takes any exit code but 0 for a refusal.
    say(messageOf(error));
    answer(adapter.notify(`test-orphan-guard: ${escapeControls(messageOf(error))}`));
  }
}
