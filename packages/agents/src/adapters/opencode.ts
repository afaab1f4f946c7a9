import { join } from 'node:path';
import { configHome, homeFolder } from '@test-orphan-guard/core/state';
import { decodeEnding, decodeToolCall, inheritedPath, SHARED_SKILLS } from './common';
import type { Adapter } from './types';

const PLUGIN = 'plugins/test-orphan-guard.js';

const folder = (): string => join(configHome(), 'opencode');

// It has no hooks. Our plugin sends Claude Code's fields, with the PATH that it gives to commands.
export const opencode: Adapter = {
  name: 'opencode',
  label: 'opencode',
  sent: () => false,
  decodeCall: (payload) => decodeToolCall(payload, 'workdir'),
  decodeEnding,
  deny: (reason) => ({ decision: 'deny', reason }),
  notify: () => ({}),
  takesRewrite: false,
  commandPath: inheritedPath,
  setup: {
    folder,
    programs: ['opencode'],
    user: () => ({ file: join(folder(), PLUGIN), skills: join(homeFolder(), SHARED_SKILLS) }),
    project: { file: `.opencode/${PLUGIN}`, skills: SHARED_SKILLS },
    projectRoot: '.',
    deliversShims: true,
  },
};
