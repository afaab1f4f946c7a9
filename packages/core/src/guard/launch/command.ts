import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { withTrace } from '@test-orphan-guard/trace';
import { KEEP_VARIABLE, RUN_VARIABLE, splitRunIds } from '../../catalog/variables';
import { attempt, codeOf, GuardError, messageOf } from '../../errors';
import { candidatesFor, isExecutable } from '../../platform/find-program';
import type { Marking } from '../../platform/run-container';
import { tracePathsOf } from '../../runs/trace';

/** The command never ran. `exitCode` is a shell's for the same case. */
export class LaunchError extends GuardError {
  constructor(
    message: string,
    readonly exitCode: 126 | 127,
  ) {
    super(message);
  }
}

/** The command's file. Found out beforehand, because prlimit would report a failure in its own name. */
export function findRunnable(name: string, path: string | undefined, cwd: string | undefined): string {
  const candidates = candidatesFor(name, path, cwd);
  const found = candidates.find(isExecutable);
  if (found) return found;
  if (candidates.some(existsSync)) throw new LaunchError(`${name}: cannot be run: not an executable file`, 126);
  throw new LaunchError(`${name}: command not found`, 127);
}

/** The command gets the run's id. Its NODE_OPTIONS change only for a limit on the heap. */
export function environmentFor(
  base: NodeJS.ProcessEnv,
  id: string,
  heapLimitBytes: number | undefined,
): NodeJS.ProcessEnv {
  // A run that begins inside a kept program does not inherit the keep variable, or nothing of it would be ended.
  // The other is only the shell's word to a shim.
  const { [KEEP_VARIABLE]: _, TEST_ORPHAN_GUARD_TYPED: __, ...environment } = base;
  environment[RUN_VARIABLE] = [...splitRunIds(base[RUN_VARIABLE]), id].join();
  if (heapLimitBytes)
    environment.NODE_OPTIONS =
      `--max-old-space-size=${Math.ceil(heapLimitBytes / 2 ** 20)} ${base.NODE_OPTIONS ?? ''}`.trim();
  return environment;
}

export function underTrace(
  folder: string,
  [file = '', ...args]: string[],
  env: NodeJS.ProcessEnv,
): { command: string[]; env: NodeJS.ProcessEnv } {
  const traced = withTrace(
    tracePathsOf(folder),
    { file, args, env },
    (path) => attempt(() => readFileSync(path, 'utf8')) ?? '',
  );
  return { command: [file, ...traced.args], env: traced.env };
}

export interface Launch extends SpawnOptions {
  command: string[];
  /** Where the command's first word was found. */
  file: string;
  marking?: Marking;
}

/** Only Linux hands a script with no `#!` line to the shell by itself. */
function spawnOrInterpret({ command, file, marking, ...options }: Launch): ChildProcess {
  const [program = '', ...args] = [...(marking?.prefix ?? []), ...command];
  try {
    return spawn(program, args, options);
  } catch (error) {
    if (codeOf(error) === 'ENOEXEC') return spawn('/bin/sh', [file, ...args], options);
    throw new LaunchError(`${command[0]}: cannot be run: ${messageOf(error)}`, 126);
  }
}

export async function startCommand(launch: Launch): Promise<ChildProcess & { pid: number }> {
  const child = spawnOrInterpret(launch);
  if (child.pid === undefined) {
    const error = await new Promise((resolve) => child.on('error', resolve));
    const exitCode = codeOf(error) === 'ENOENT' ? 127 : 126;
    throw new LaunchError(`${launch.command[0]}: cannot be run: ${messageOf(error)}`, exitCode);
  }
  launch.marking?.afterSpawn?.(child.pid);
  return child as ChildProcess & { pid: number };
}
