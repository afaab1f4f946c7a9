// A shell reads start-up files before an agent's command, and those may set PATH anew. Only that shell can tell how.

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { ShellCall } from './types';

const PATIENCE_MS = 3000;

/** The PATH that a command gets from `SHELL OPTIONS COMMAND`. Undefined if that shell fails or is slow. */
export function pathAfterStartup(
  [shell, ...options]: [string, ...string[]],
  { cwd }: ShellCall,
  variables: NodeJS.ProcessEnv = {},
): Promise<string | undefined> {
  const folder = cwd && existsSync(cwd) ? cwd : undefined;
  const settings = {
    cwd: folder,
    env: { ...process.env, ...variables },
    timeout: PATIENCE_MS,
    killSignal: 'SIGKILL',
  } as const;
  // bash takes a socket on stdin for a remote login, and then reads other files.
  const line = ['-c', 'exec "$@" </dev/null', 'sh', shell, ...options, 'echo; echo "PATH=$PATH"'];
  return new Promise((resolve) => {
    execFile('/bin/sh', line, settings, (error, stdout) =>
      resolve(error ? undefined : /\nPATH=(.*)\n$/.exec(stdout)?.[1]),
    );
  });
}
