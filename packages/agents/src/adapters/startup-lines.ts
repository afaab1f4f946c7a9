// Lines in a user's own files, by which an agent's shell puts the shims first on whatever PATH it has by then.
// Each ends in a comment that marks it. A marked block would not do: agents add their own settings inside one.

import { join } from 'node:path';
import { GuardError } from '@test-orphan-guard/core/errors';
import { quote } from '@test-orphan-guard/core/text';
import type { StartupFile } from './types';

const OUR_COMMENT = ' # test-orphan-guard';

/** The lines that we write, with any paths. The user may end a line of their own in the same comment. */
const OUR_LINES = [
  /^case \$\{\w+:\+\$PATH\} in '' \| (.+):\*\) ;; \*\) PATH=\1:\$PATH ;; esac$/,
  /^BASH_ENV ?= ?"[^"]*\/test-orphan-guard\.bash"$/,
  /^\[shell_environment_policy\.set\]$/,
];

const isOurs = (line: string): boolean =>
  line.trimEnd().endsWith(OUR_COMMENT) &&
  OUR_LINES.some((form) => form.test(line.trim().slice(0, -OUR_COMMENT.length)));

const endOfLine = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** The text with these lines of ours, at its end or after the line that `after` matches. */
export function withLines(text: string, lines: string[], after?: RegExp): string {
  if (lines.some((line) => /[\r\n]/.test(line))) throw new GuardError('a path with a line break cannot go into it');
  const end = endOfLine(text);
  const ours = lines.map((line) => line + OUR_COMMENT).join(end);
  if (after?.test(text)) return text.replace(after, (line) => line + end + ours);
  return text === '' || text.endsWith('\n') ? text + ours + end : text + end + ours;
}

/** The text as it was before. A TOML table of ours stays once it holds a key of the user's. */
export function withoutLines(text: string): string {
  const lines = text.split(/(?<=\n)/);
  const holdsUsersKey = (at: number): boolean =>
    /^\s*[^\s[]/.test(lines.slice(at + 1).find((line) => !isOurs(line) && /^\s*[^\s#]/.test(line)) ?? '');
  const kept = lines.flatMap((line, at) => {
    if (!isOurs(line)) return line;
    return line.startsWith('[') && holdsUsersKey(at) ? line.replace(OUR_COMMENT, '') : [];
  });
  return text.endsWith(OUR_COMMENT) && isOurs(lines.at(-1) ?? '') ? kept.join('').replace(/\r?\n$/, '') : kept.join('');
}

/** A file that bash or zsh reads. Its line acts only in a shell that has the agent's variable. */
export const shellFile = (path: string, variable: string): StartupFile => ({
  path,
  add: (text, shims) =>
    withLines(text, [
      `case \${${variable}:+$PATH} in '' | ${quote(shims)}:*) ;; *) PATH=${quote(shims)}:$PATH ;; esac`,
    ]),
});

/** The file in an agent's folder that its BASH_ENV is to name. */
export const bashEnvIn = (folder: string): string => join(folder, 'test-orphan-guard.bash');

/** That path in quotes, as TOML and .env files both read them. bash would expand some characters in it. */
export function bashEnvValue(path: string): string {
  if (/["$`\\]/.test(path)) throw new GuardError(`BASH_ENV cannot name ${path}, which has a quote, a $ or a backslash`);
  return `"${path}"`;
}
