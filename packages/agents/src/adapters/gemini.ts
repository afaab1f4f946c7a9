import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, GuardError, tryParse } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { parseToml } from '@test-orphan-guard/core/text';
import { decodeToolCall, decodeTurnEnd, notify, SHARED_SKILLS, TIMEOUTS } from './common';
import { fieldsOf, nonEmptyString } from './event';
import { filesIn, textIn } from './files';
import { globRule, type Rule } from './rules';
import { pathAfterStartup } from './shell-path';
import { bashEnvIn, bashEnvValue, shellFile, withLines } from './startup-lines';
import type { Protocol, StartupFile } from './types';

const VARIABLE = 'GEMINI_CLI';
const SYSTEM_FOLDERS = ['/etc/gemini-cli', '/Library/Application Support/GeminiCli'];

const home = (): string => process.env.GEMINI_CLI_HOME || homeFolder();
const folder = (): string => join(home(), '.gemini');
/** Gemini counts in milliseconds. */
const fields = (seconds: number): Record<string, unknown> => ({ type: 'command', timeout: seconds * 1000 });

const prefixRule = (prefix: string | undefined): Rule[] => (prefix ? globRule(prefix, `${prefix.trim()} *`) : []);

function policiesIn(file: string): Rule[] {
  const policies = [attempt(() => parseToml(file, textIn(file)).rule)].flat().map(fieldsOf);
  return policies
    .filter(({ decision }) => decision === 'deny' || decision === 'ask_user')
    .flatMap(({ commandPrefix, commandRegex }) => {
      const text = nonEmptyString(commandRegex);
      const byRegex = text && tryParse(() => [{ text, matcher: new RegExp(`^(?:${text})`) }]);
      return byRegex || [commandPrefix].flat().map(nonEmptyString).flatMap(prefixRule);
    });
}

/** Gemini does not apply a project's policies. */
const rules = (): Rule[] =>
  [folder(), ...SYSTEM_FOLDERS].flatMap((settings) => filesIn(join(settings, 'policies'), '.toml')).flatMap(policiesIn);

/** Gemini reads only the nearest .env, and lets a variable that it inherited stand. Its hooks get the outcome too. */
function withBashEnv(text: string): string {
  const hidden = join(home(), '.env');
  if (!text && existsSync(hidden)) throw new GuardError(`with this file there, Gemini would no longer read ${hidden}`);
  if (/^\s*(export\s+)?BASH_ENV\s*[=:]/m.test(text))
    throw new GuardError('it sets a BASH_ENV of your own, which would be lost');
  return withLines(text, [`BASH_ENV=${bashEnvValue(bashEnvIn(folder()))}`]);
}

const startupFiles = (): StartupFile[] => [
  { path: join(folder(), '.env'), add: withBashEnv },
  shellFile(bashEnvIn(folder()), VARIABLE),
];

export const gemini: Protocol = {
  sent: ({ hook_event_name: event }) => event === 'BeforeTool' || event === 'AfterAgent',
  decodeCall: (payload) => decodeToolCall(payload, 'dir_path'),
  decodeTurnEnd,
  deny: (reason) => ({ decision: 'deny', reason }),
  notify,
  takesRewrite: false,
  commandPaths: async (call) => [await pathAfterStartup(['bash', '-c'], call, { [VARIABLE]: '1' })],
  rules,
  setup: {
    folder,
    user: () => ({ file: join(folder(), 'settings.json'), skills: join(home(), SHARED_SKILLS) }),
    project: { file: '.gemini/settings.json', skills: SHARED_SKILLS },
    projectRoot: '.',
    hooks: {
      grouped: true,
      commandKey: 'command',
      allowsComments: true,
      entries: [
        { event: 'BeforeTool', hook: 'pre-tool-use', matcher: 'run_shell_command', fields: fields(TIMEOUTS.quick) },
        { event: 'AfterAgent', hook: 'stop', fields: fields(TIMEOUTS.reap) },
        { event: 'SessionEnd', hook: 'stop', fields: fields(TIMEOUTS.lastReap) },
      ],
    },
    deliversShims: false,
    startupFiles,
  },
};
