import { join } from 'node:path';
import { homeFolder } from '@test-orphan-guard/core/state';
import { callOf, decodeToolCall, decodeTurnEnd, TIMEOUTS } from './common';
import { isFromCursor, nonEmptyString } from './event';
import type { Protocol } from './types';

const folder = (): string => join(homeFolder(), '.cursor');

// From Cursor's documentation. It has not been tried against the program.
export const cursor: Protocol = {
  sent: isFromCursor,
  decodeCall: (payload) =>
    payload.hook_event_name === 'beforeShellExecution'
      ? callOf(payload)
      : decodeToolCall(payload, 'cwd', 'working_directory'),
  decodeTurnEnd: (payload) => ({ ...decodeTurnEnd(payload), sessionId: nonEmptyString(payload.conversation_id) }),
  deny: (reason) => ({ permission: 'deny', agent_message: reason, user_message: reason }),
  // Its one kind of message would start another turn.
  notify: () => ({}),
  takesRewrite: true,
  setup: {
    folder,
    user: () => ({ file: join(folder(), 'hooks.json'), skills: join(folder(), 'skills') }),
    project: { file: '.cursor/hooks.json', skills: '.cursor/skills' },
    projectRoot: '.',
    hooks: {
      grouped: false,
      commandKey: 'command',
      version: 1,
      entries: [
        { event: 'preToolUse', hook: 'pre-tool-use', matcher: 'Shell', fields: { timeout: TIMEOUTS.quick } },
        { event: 'stop', hook: 'stop', fields: { timeout: TIMEOUTS.reap } },
        { event: 'sessionEnd', hook: 'stop', fields: { timeout: TIMEOUTS.lastReap } },
      ],
    },
    deliversShims: false,
    caveat: () => "These hooks follow Cursor's documentation, and have not been tried in Cursor itself",
  },
};
