// Codex runs the account's shell, with `-c` in the session's folder and `-lc` in any other, or a shell that the model
// names. Its config can set a variable but not add to one, so the shims come from what each shell reads last.

import { statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { basename, join } from 'node:path';
import { attempt, GuardError } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { parseToml } from '@test-orphan-guard/core/text';
import { fieldsOf, nonEmptyString, type Payload, parsePayload } from '../event';
import { endOf, projectFolders, textIn } from '../files';
import { pathAfterStartup } from '../shell-path';
import { bashEnvIn, bashEnvValue, shellFile, withLines } from '../startup-lines';
import type { ShellCall, StartupFile } from '../types';
import { codexFolder } from './folder';

const VARIABLE = 'CODEX_THREAD_ID';
const TABLE = '[shell_environment_policy.set]';
const TABLE_LINE = /^[ \t]*\[[ \t]*shell_environment_policy[ \t]*\.[ \t]*set[ \t]*\][^\r\n]*/m;

const configIn = (folder: string): string => join(folder, 'config.toml');
const policyOf = (file: string, text: string): Payload =>
  fieldsOf(parseToml(file, text.replace(/^\ufeff/, '')).shell_environment_policy);
const bashEnvOf = (policy: Payload | undefined): string | undefined => nonEmptyString(fieldsOf(policy?.set).BASH_ENV);

/** bash is always among them, since models ask for it by name. */
function shells(): string[] {
  const own = basename(attempt(() => userInfo().shell) ?? '');
  const fallback = process.platform === 'darwin' ? 'zsh' : 'bash';
  const usual = basename(process.env.SHELL ?? '') === 'zsh' ? 'zsh' : 'bash';
  return [...new Set(['bash', usual, ['bash', 'zsh', 'sh'].includes(own) ? own : fallback])];
}

function withBashEnv(text: string): string {
  const [file, ours] = [configIn(codexFolder()), bashEnvIn(codexFolder())];
  const given = bashEnvOf(policyOf(file, text));
  if (shells().includes('sh'))
    throw new GuardError('it can give them only to bash and zsh, and your login shell is sh');
  if (given === ours) return text;
  if (given) throw new GuardError('it sets a BASH_ENV of your own, which would be lost');
  // Inside another agent, it is our file for that one.
  if (basename(process.env.BASH_ENV || ours) !== basename(ours))
    throw new GuardError('a line in it would replace the BASH_ENV that your shell sets');
  const key = `BASH_ENV = ${bashEnvValue(ours)}`;
  const edited = withLines(text, TABLE_LINE.test(text) ? [key] : [TABLE, key], TABLE_LINE);
  if (attempt(() => bashEnvOf(policyOf(file, edited))) === ours) return edited;
  throw new GuardError(`its \`set\` is written in a form that only you can add to. Put ${key} in it`);
}

export function startupFiles(): StartupFile[] {
  const zshFolder = process.env.ZDOTDIR || homeFolder();
  return [
    { path: configIn(codexFolder()), add: withBashEnv },
    ...['.zshenv', '.zlogin'].map((name) => ({
      ...shellFile(join(zshFolder, name), VARIABLE),
      isNeedless: !shells().includes('zsh'),
    })),
    shellFile(bashEnvIn(codexFolder()), VARIABLE),
  ];
}

/** A session reads the config as it starts, and its id begins with that time. */
function beganBefore(sessionId: string | undefined, file: string): boolean {
  const time = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(sessionId ?? '')?.slice(1);
  return Number.parseInt(time?.join('') ?? '', 16) < (attempt(() => statSync(file).mtimeMs) ?? 0);
}

/** The payload leaves out the shell that the model named for this call, but the session's transcript has it. */
function namedShell({ transcript_path: transcript, tool_use_id: id }: Payload): string | undefined {
  const items = endOf(nonEmptyString(transcript) ?? '')
    .split('\n')
    .filter((line) => line.includes(`"call_id":"${id}"`));
  const { arguments: given } = fieldsOf(parsePayload(items[0] ?? '').payload);
  return nonEmptyString(parsePayload(nonEmptyString(given) ?? '').shell);
}

export async function commandPaths(call: ShellCall, payload: Payload): Promise<(string | undefined)[]> {
  const policies = [
    codexFolder(),
    ...projectFolders(call.cwd)
      .reverse()
      .map((project) => join(project, '.codex')),
  ]
    .map(configIn)
    .map((file) => attempt(() => policyOf(file, textIn(file))));
  const BASH_ENV = bashEnvIn(codexFolder());
  // No other is ever tried: a project may name one, and the hook runs outside the sandbox.
  const isSet = policies.map(bashEnvOf).findLast(Boolean) === BASH_ENV;
  const mayBeDropped = policies.some((policy) => [policy?.include_only ?? []].flat().length > 0);
  const isKnownShell = shells().includes(basename(namedShell(payload) ?? 'bash'));
  if (!isSet || mayBeDropped || !isKnownShell || beganBefore(call.sessionId, BASH_ENV)) return [undefined];
  const variables = { BASH_ENV, [VARIABLE]: call.sessionId ?? '1' };
  return Promise.all(
    shells().flatMap((shell) => ['-c', '-lc'].map((option) => pathAfterStartup([shell, option], call, variables))),
  );
}
