import { join } from 'node:path';
import { commandFields, decodeToolCall, decodeTurnEnd, deny, notify, TIMEOUTS } from '../common';
import { textIn } from '../files';
import type { Protocol } from '../types';
import { claudeFolder } from './folder';
import { claudeRules } from './rules';
import { firstOnPath } from './session-path';

export const claude: Protocol = {
  sent: (payload) => 'prompt_id' in payload,
  decodeCall: decodeToolCall,
  decodeTurnEnd,
  deny,
  notify,
  takesRewrite: true,
  commandPaths: async ({ sessionId }) => [firstOnPath(sessionId)],
  rules: claudeRules,
  setup: {
    folder: claudeFolder,
    user: () => ({ file: join(claudeFolder(), 'settings.json'), skills: join(claudeFolder(), 'skills') }),
    project: { file: '.claude/settings.json', skills: '.claude/skills' },
    projectRoot: '$CLAUDE_PROJECT_DIR',
    hooks: {
      grouped: true,
      commandKey: 'command',
      entries: [
        { event: 'PreToolUse', hook: 'pre-tool-use', matcher: 'Bash|Monitor', fields: commandFields(TIMEOUTS.quick) },
        { event: 'Stop', hook: 'stop', fields: commandFields(TIMEOUTS.reap) },
        { event: 'SessionEnd', hook: 'stop', fields: commandFields(TIMEOUTS.lastReap) },
        { event: 'SessionStart', hook: 'session-start', fields: commandFields(TIMEOUTS.quick) },
      ],
    },
    deliversShims: true,
    caveat: (file) =>
      /"disableAllHooks"\s*:\s*true/.test(textIn(file))
        ? 'No hook runs while that file sets disableAllHooks; remove that key to have tests guarded'
        : undefined,
  },
};
