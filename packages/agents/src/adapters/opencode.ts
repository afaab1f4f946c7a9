import { join } from 'node:path';
import { configHome, homeFolder } from '@test-orphan-guard/core/state';
import { decodeEnding, decodeToolCall, inheritedPath, SHARED_SKILLS } from './common';
import { fieldsOf } from './event';
import { jsonIn, projectFolders } from './files';
import { globRule, type Rule } from './rules';
import type { Protocol } from './types';

const PLUGIN = 'plugins/test-orphan-guard.js';

const folder = (): string => join(configHome(), 'opencode');

const rules = (cwd: string | undefined): Rule[] =>
  [folder(), ...projectFolders(cwd).flatMap((project) => [project, join(project, '.opencode')])]
    .flatMap((settings) => [join(settings, 'opencode.json'), join(settings, 'opencode.jsonc')])
    .flatMap((file) => Object.entries(fieldsOf(fieldsOf(jsonIn(file).permission).bash)))
    .flatMap(([pattern, action]) => (action === 'deny' || action === 'ask' ? globRule(pattern, pattern) : []));

// It has no hooks. Our plugin sends Claude Code's fields, with the PATH that it gives to commands.
export const opencode: Protocol = {
  sent: () => false,
  decodeCall: (payload) => decodeToolCall(payload, 'workdir'),
  decodeEnding,
  deny: (reason) => ({ decision: 'deny', reason }),
  notify: () => ({}),
  takesRewrite: false,
  commandPath: inheritedPath,
  rules,
  setup: {
    folder,
    user: () => ({ file: join(folder(), PLUGIN), skills: join(homeFolder(), SHARED_SKILLS) }),
    project: { file: `.opencode/${PLUGIN}`, skills: SHARED_SKILLS },
    projectRoot: '.',
    deliversShims: true,
  },
};
