import { join } from 'node:path';
import { homeFolder } from '@test-orphan-guard/core/state';
import { commandFields, decodeToolCall, decodeTurnEnd, deny, notify, SHARED_SKILLS, TIMEOUTS } from '../common';
import { filesIn, projectFolders, textIn } from '../files';
import { literally, type Rule } from '../rules';
import type { Protocol } from '../types';
import { codexFolder } from './folder';
import { commandPaths, startupFiles } from './shims';

/** Codex warns of a longer one. */
const SESSION_END_SECONDS = 3;

/** Codex notes its trust by file and place, with a hash that we cannot check. So only its absence is certain. */
function caveat(file: string, hasJustChanged: boolean): string | undefined {
  const config = textIn(join(codexFolder(), 'config.toml'));
  if (!hasJustChanged && config.includes(`${file}:pre_tool_use:`)) return undefined;
  return 'Codex skips these hooks, in silence, until you trust them: start `codex` and accept them under "Hooks need review"';
}

const STRING = /"[^"]*"|'[^']*'/g;
const PATTERN = /\bpattern\s*=\s*\[((?:"[^"]*"|'[^']*'|\[[^[\]]*\]|[\s,])+)\]/;

/** The files are Starlark. This reads each `prefix_rule` whose pattern is written out: words, and lists of choices. */
function rulesIn(file: string): Rule[] {
  const calls = textIn(file)
    .replace(/^\s*#.*/gm, '')
    .split(/\bprefix_rule\s*\(/);
  return calls.flatMap((call) => {
    const words = PATTERN.exec(call)?.[1]?.match(/"[^"]*"|'[^']*'|\[[^\]]*\]/g);
    if (!words || !/\bdecision\s*=\s*["'](forbidden|prompt)["']/.test(call)) return [];
    const choices = words.map((word) =>
      (word.match(STRING) ?? []).map((quoted) => literally(quoted.slice(1, -1))).join('|'),
    );
    return { text: `prefix_rule([${words.join(', ')}])`, matcher: new RegExp(`^(${choices.join(') (')})( |$)`) };
  });
}

const rules = (cwd: string | undefined): Rule[] =>
  [codexFolder(), ...projectFolders(cwd).map((project) => join(project, '.codex'))]
    .flatMap((settings) => filesIn(join(settings, 'rules'), '.rules'))
    .flatMap(rulesIn);

export const codex: Protocol = {
  sent: (payload) => 'turn_id' in payload,
  decodeCall: decodeToolCall,
  decodeTurnEnd,
  deny,
  notify,
  // It takes one only together with a permission.
  takesRewrite: false,
  commandPaths,
  rules,
  setup: {
    folder: codexFolder,
    user: () => ({ file: join(codexFolder(), 'hooks.json'), skills: join(homeFolder(), SHARED_SKILLS) }),
    project: { file: '.codex/hooks.json', skills: SHARED_SKILLS },
    // Its hooks run in the session's folder, which may be far below the root.
    projectRoot: './node_modules/.bin:$(git rev-parse --show-toplevel 2>/dev/null || pwd)',
    hooks: {
      grouped: true,
      commandKey: 'command',
      entries: [
        { event: 'PreToolUse', hook: 'pre-tool-use', matcher: 'Bash', fields: commandFields(TIMEOUTS.quick) },
        { event: 'Stop', hook: 'stop', fields: commandFields(TIMEOUTS.reap) },
        { event: 'SessionEnd', hook: 'stop', fields: commandFields(SESSION_END_SECONDS) },
      ],
    },
    deliversShims: false,
    startupFiles,
    caveat,
  },
};
