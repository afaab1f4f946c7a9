import { join } from 'node:path';
import { homeFolder } from '@test-orphan-guard/core/state';
import { rulesOnCommandLine } from './command-line';
import { callOf, decodeToolCall, decodeTurnEnd, SHARED_SKILLS, TIMEOUTS } from './common';
import { nonEmptyString } from './event';
import { globRule, type Rule } from './rules';
import { pathAfterStartup } from './shell-path';
import type { Protocol } from './types';

const HOOKS_FILE = 'hooks/test-orphan-guard.json';

const folder = (): string => process.env.COPILOT_HOME || join(homeFolder(), '.copilot');
const fields = (timeoutSec: number): Record<string, unknown> => ({ type: 'command', timeoutSec });

/** Copilot takes the subcommand of these for a part of the command's name, so the bare name matches none. */
const NEEDS_SUBCOMMAND = /^shell\((npm|npx|pnpm|yarn)\)$/;

/** A rule names a command, with any arguments. */
const rules = (): Rule[] =>
  rulesOnCommandLine(['--deny-tool'], 'shell')
    .filter((text) => !NEEDS_SUBCOMMAND.test(text))
    .flatMap((text) => globRule(text, text.replace(/^shell\((.*?)(:\*)?\)$/, '$1 *')));

// Its own hooks get camel-case fields and no event name. A project's hooks for Claude Code get Claude Code's fields.
export const copilot: Protocol = {
  sent: (payload) => 'timestamp' in payload && 'hook_event_name' in payload,
  decodeCall: (payload) =>
    payload.toolName === 'bash' && !payload.toolResult ? callOf(payload) : decodeToolCall(payload),
  decodeTurnEnd: (payload) =>
    'sessionId' in payload
      ? { sessionId: nonEmptyString(payload.sessionId), endsSession: 'reason' in payload, backgroundTasks: [] }
      : decodeTurnEnd(payload),
  deny: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
  notify: () => ({}),
  takesRewrite: true,
  // Its bash reads BASH_ENV or not, by a setting.
  commandPaths: async (call) => [process.env.PATH, await pathAfterStartup(['bash', '-c'], call)],
  rules,
  setup: {
    folder,
    user: () => ({ file: join(folder(), HOOKS_FILE), skills: join(homeFolder(), SHARED_SKILLS) }),
    project: { file: `.github/${HOOKS_FILE}`, skills: SHARED_SKILLS },
    projectRoot: '.',
    hooks: {
      grouped: false,
      commandKey: 'bash',
      version: 1,
      entries: [
        { event: 'preToolUse', hook: 'pre-tool-use', matcher: 'bash', fields: fields(TIMEOUTS.quick) },
        { event: 'agentStop', hook: 'stop', fields: fields(TIMEOUTS.reap) },
        { event: 'sessionEnd', hook: 'stop', fields: fields(TIMEOUTS.lastReap) },
      ],
    },
    deliversShims: false,
  },
};
