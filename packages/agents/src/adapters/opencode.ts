import { join } from 'node:path';
import { configHome, homeFolder } from '@test-orphan-guard/core/state';
import { decodeToolCall, decodeTurnEnd, SHARED_SKILLS } from './common';
import { fieldsOf, nonEmptyString, type Payload } from './event';
import { jsonIn, projectFolders } from './files';
import { globRule, type Rule } from './rules';
import { pathAfterStartup } from './shell-path';
import type { Protocol } from './types';

const PLUGIN = 'plugins/test-orphan-guard.js';

const folder = (): string => join(configHome(), 'opencode');

/** The one that counts most comes last. */
const configs = (cwd: string | undefined): Payload[] =>
  [
    folder(),
    ...projectFolders(cwd)
      .reverse()
      .flatMap((project) => [project, join(project, '.opencode')]),
  ]
    .flatMap((settings) => [join(settings, 'opencode.json'), join(settings, 'opencode.jsonc')])
    .map(jsonIn);

function shellFor(cwd: string | undefined): string {
  const chosen =
    configs(cwd)
      .map(({ shell }) => nonEmptyString(shell))
      .findLast(Boolean) ?? process.env.SHELL;
  if (chosen && !/(^|\/)(fish|nu)$/.test(chosen)) return chosen;
  return process.platform === 'darwin' ? '/bin/zsh' : 'bash';
}

const rules = (cwd: string | undefined): Rule[] =>
  configs(cwd)
    .flatMap(({ permission }) => Object.entries(fieldsOf(fieldsOf(permission).bash)))
    .flatMap(([pattern, action]) => (action === 'deny' || action === 'ask' ? globRule(pattern, pattern) : []));

// It has no hooks. Our plugin sends Claude Code's fields, with the PATH that it gives to commands.
export const opencode: Protocol = {
  sent: () => false,
  decodeCall: (payload) => decodeToolCall(payload, 'workdir'),
  decodeTurnEnd,
  deny: (reason) => ({ decision: 'deny', reason }),
  notify: () => ({}),
  takesRewrite: false,
  commandPaths: async (call) => [await pathAfterStartup([shellFor(call.cwd), '-c'], call)],
  rules,
  setup: {
    folder,
    user: () => ({ file: join(folder(), PLUGIN), skills: join(homeFolder(), SHARED_SKILLS) }),
    project: { file: `.opencode/${PLUGIN}`, skills: SHARED_SKILLS },
    projectRoot: '.',
    deliversShims: true,
  },
};
