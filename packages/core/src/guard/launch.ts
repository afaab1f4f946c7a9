import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { limitsHeap } from '../catalog/node-options';
import { isOn, KEEP_VARIABLE, RUN_VARIABLE, splitRunIds } from '../catalog/variables';
import { GuardError } from '../errors';
import { candidatesFor, findProgram, isExecutable } from '../platform/find-program';

/** V8 cannot start with much less. */
const SMALLEST_HEAP_MB = 16;

/** The command never ran. `exitCode` is a shell's for the same case. */
export class LaunchError extends GuardError {
  constructor(
    message: string,
    readonly exitCode: 126 | 127,
  ) {
    super(message);
  }
}

/** Found out beforehand, because prlimit would report it in its own name. */
export function checkRunnable(name: string, path: string | undefined, cwd: string | undefined): void {
  const candidates = candidatesFor(name, path, cwd);
  if (candidates.some(isExecutable)) return;
  if (candidates.some(existsSync)) throw new LaunchError(`${name}: cannot be run: not an executable file`, 126);
  throw new LaunchError(`${name}: command not found`, 127);
}

/**
 * The words that give a command the run's id as its soft RLIMIT_LOCKS, which Linux ignores and every descendant
 * inherits, whatever it does to its session, title or environment. Empty where there is no prlimit.
 */
export function rlimitPrefix(id: string): string[] {
  if (process.platform !== 'linux' || isOn(process.env.TEST_ORPHAN_GUARD_NO_RLIMIT)) return [];
  const prlimit = findProgram('prlimit', `/usr/bin:/bin:${process.env.PATH ?? ''}`);
  return prlimit ? [prlimit, `--locks=${id}:`] : [];
}

export function environmentFor(
  base: NodeJS.ProcessEnv,
  id: string,
  memoryBytes: number | undefined,
): NodeJS.ProcessEnv {
  // A run that begins inside a kept program is judged by itself.
  const { [KEEP_VARIABLE]: _, ...environment } = base;
  environment[RUN_VARIABLE] = [...splitRunIds(base[RUN_VARIABLE]), id].join();
  if (memoryBytes && !limitsHeap(base.NODE_OPTIONS ?? '')) {
    // So that V8 collects its garbage before the run reaches the limit.
    const megabytes = Math.max(SMALLEST_HEAP_MB, Math.floor(memoryBytes / 2 ** 20));
    environment.NODE_OPTIONS = `${base.NODE_OPTIONS ?? ''} --max-old-space-size=${megabytes}`.trimStart();
  }
  return environment;
}

/** Resolves when a helper process has exited, or could not be started. */
export const endOf = (child: ChildProcess): Promise<unknown> =>
  new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
