// A shell reads start-up files before an agent's command, and those may set PATH anew. Only that shell can tell how.

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram } from '@test-orphan-guard/core/platform';
import type { ShellCall } from './types';

const PATIENCE_MS = 3000;

/** The PATH that a command gets from `SHELL OPTION COMMAND`. Undefined if that shell fails or is slow. */
export async function pathAfterStartup(
  [name, option]: [string, string],
  { cwd }: ShellCall,
  variables: NodeJS.ProcessEnv = {},
): Promise<string | undefined> {
  // A relative folder on PATH is the project's, and the hook runs outside the agent's sandbox.
  const folders = (process.env.PATH ?? '').split(':').filter((folder) => folder.startsWith('/'));
  const shell = name.startsWith('/') ? name : findProgram(name, folders.join(':'));
  if (!shell) return undefined;
  // bash takes a socket on stdin for a remote login, and then reads other files.
  const line = ['-c', 'exec "$@" </dev/null', 'sh', shell, option, 'echo; echo "PATH=$PATH"'];
  const settings = {
    cwd: cwd && existsSync(cwd) ? cwd : undefined,
    env: { ...process.env, ...variables },
    timeout: PATIENCE_MS,
    killSignal: 'SIGKILL',
  } as const;
  return new Promise((resolve) => {
    execFile('/bin/sh', line, settings, (error, stdout) =>
      resolve(error ? undefined : /\nPATH=(.*)\n$/.exec(stdout)?.[1]),
    );
  });
}
