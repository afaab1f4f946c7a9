import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TestRun } from '@test-orphan-guard/agents';
import type { ShellCall } from '@test-orphan-guard/agents/adapters';
import { GUARDED_PROGRAMS, SHIM_FOLDER_FILE, writeShims } from '@test-orphan-guard/agents/shims';
import { attempt } from '@test-orphan-guard/core/errors';
import { findProgram } from '@test-orphan-guard/core/platform';
import { statePath } from '@test-orphan-guard/core/state';
import { nodePath, scriptPath } from '../self';
import type { HookRequest } from './request';

/** Whether a shim will guard this run. The shim itself is looked for: its folder is a cache, and may have been cleared. */
function isShimmed({ reachesShim, words }: TestRun, path: string | undefined): boolean {
  if (!reachesShim || !path) return false;
  // A word may hold a whole line, as after `bash -c`.
  const names = words.flatMap((word) => word.split(/[\s;&|()]+/));
  const program = findProgram(names.find((name) => GUARDED_PROGRAMS.includes(name)) ?? 'node', path);
  return program !== undefined && existsSync(join(dirname(program), SHIM_FOLDER_FILE));
}

/** The runs that no shim will guard, in some way in which the agent may start this command. */
export async function unshimmed(
  runs: TestRun[],
  call: ShellCall,
  { adapter, payload }: HookRequest,
): Promise<TestRun[]> {
  const paths = runs.some(({ reachesShim }) => reachesShim) ? await adapter.commandPaths?.(call, payload) : undefined;
  if (!paths) return runs;
  const isMissed = (run: TestRun): boolean => !paths.every((path) => isShimmed(run, path));
  // Such an agent has no hook at the start of a session, where the others have their shims written anew.
  const renews = adapter.setup.startupFiles && paths.every((path) => path?.startsWith(`${statePath('shims')}:`));
  if (renews && runs.some((run) => run.reachesShim && isMissed(run)))
    attempt(() => writeShims({ node: nodePath(), script: scriptPath() }));
  return runs.filter(isMissed);
}
