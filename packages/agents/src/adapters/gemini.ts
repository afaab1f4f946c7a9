import { join } from 'node:path';
import { homeFolder } from '@test-orphan-guard/core/state';
import { decodeEnding, decodeToolCall, inheritedPath, notify, SHARED_SKILLS, TIMEOUTS } from './common';
import type { Adapter } from './types';

const home = (): string => process.env.GEMINI_CLI_HOME || homeFolder();
const folder = (): string => join(home(), '.gemini');
/** Gemini counts in milliseconds. */
const fields = (seconds: number): Record<string, unknown> => ({ type: 'command', timeout: seconds * 1000 });

export const gemini: Adapter = {
  name: 'gemini',
  label: 'Gemini CLI',
  sent: ({ hook_event_name: event }) => event === 'BeforeTool' || event === 'AfterAgent',
  decodeCall: (payload) => decodeToolCall(payload, 'dir_path'),
  decodeEnding,
  deny: (reason) => ({ decision: 'deny', reason }),
  notify,
  takesRewrite: false,
  commandPath: inheritedPath,
  setup: {
    folder,
    programs: ['gemini'],
    user: () => ({ file: join(folder(), 'settings.json'), skills: join(home(), SHARED_SKILLS) }),
    project: { file: '.gemini/settings.json', skills: SHARED_SKILLS },
    projectRoot: '.',
    hooks: {
      grouped: true,
      commandKey: 'command',
      allowsComments: true,
      entries: [
        { event: 'BeforeTool', hook: 'pre-tool-use', matcher: 'run_shell_command', fields: fields(TIMEOUTS.look) },
        { event: 'AfterAgent', hook: 'stop', fields: fields(TIMEOUTS.reap) },
        { event: 'SessionEnd', hook: 'stop', fields: fields(TIMEOUTS.lastReap) },
      ],
    },
    deliversShims: false,
  },
};
