import { join } from 'node:path';
import { attempt } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { readUserText } from '@test-orphan-guard/core/text';
import { decodeEnding, decodeToolCall, deny, notify, SHARED_SKILLS, TIMEOUTS } from './common';
import type { Adapter } from './types';

/** Codex warns of a longer one. */
const SESSION_END_SECONDS = 3;
const CONFIG_LIMIT_BYTES = 4 * 1024 * 1024;

const folder = (): string => process.env.CODEX_HOME || join(homeFolder(), '.codex');
const fields = (timeout: number): Record<string, unknown> => ({ type: 'command', timeout });

/** Codex notes its trust by file and place, with a hash that we cannot check. So only its absence is certain. */
function caveat(file: string, hasJustChanged: boolean): string | undefined {
  const config = attempt(() => readUserText(join(folder(), 'config.toml'), CONFIG_LIMIT_BYTES));
  if (!hasJustChanged && config?.includes(`${file}:pre_tool_use:`)) return undefined;
  return 'Codex skips these hooks, in silence, until you trust them: start `codex` and accept them under "Hooks need review"';
}

// It has no `commandPath`: commands start in a login shell, whose profile may set PATH anew.
export const codex: Adapter = {
  name: 'codex',
  label: 'Codex',
  sent: (payload) => 'turn_id' in payload,
  decodeCall: decodeToolCall,
  decodeEnding,
  deny,
  notify,
  // It takes one only together with a permission.
  takesRewrite: false,
  setup: {
    folder,
    programs: ['codex'],
    user: () => ({ file: join(folder(), 'hooks.json'), skills: join(homeFolder(), SHARED_SKILLS) }),
    project: { file: '.codex/hooks.json', skills: SHARED_SKILLS },
    projectRoot: '.',
    hooks: {
      grouped: true,
      commandKey: 'command',
      entries: [
        { event: 'PreToolUse', hook: 'pre-tool-use', matcher: 'Bash', fields: fields(TIMEOUTS.look) },
        { event: 'Stop', hook: 'stop', fields: fields(TIMEOUTS.reap) },
        { event: 'SessionEnd', hook: 'stop', fields: fields(SESSION_END_SECONDS) },
      ],
    },
    deliversShims: false,
    caveat,
  },
};
