import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TestRun } from '@test-orphan-guard/agents';
import { GUARDED_PROGRAMS, SHIM_MARKER } from '@test-orphan-guard/agents/shims';
import { findProgram } from '@test-orphan-guard/core/platform';

/** Whether a shim will guard this run. The shim itself is looked for: its folder is a cache, and may have been cleared. */
export function isShimmed({ reachesShim, words }: TestRun, path: string | undefined): boolean {
  if (!reachesShim || !path) return false;
  // A word may hold a whole line, as after `bash -c`.
  const names = words.flatMap((word) => word.split(/[\s;&|()]+/));
  const program = findProgram(names.find((name) => GUARDED_PROGRAMS.includes(name)) ?? 'node', path);
  return program !== undefined && existsSync(join(dirname(program), SHIM_MARKER));
}
