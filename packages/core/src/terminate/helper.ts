// Starts the product's own helpers. They are processes like any other, so none may spin or be left behind.

import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { KEEP_VARIABLE } from '../catalog/variables';
import { stateFolder } from '../state/paths';

/** Far more than a helper needs. The kernel ends one that goes wrong, whatever its shell does. */
const CPU_SECONDS = 10;

export interface Helper extends Pick<SpawnOptions, 'stdio' | 'detached' | 'env'> {
  name: 'watchdog' | 'probe' | 'looker';
  /** `$1` is the state folder, which shows in `ps` whose helper this is. `args` follow it. */
  script: string;
  args?: string[];
  /** For a helper that has real work to do. */
  moreCpuSeconds?: number;
}

export function startHelper({ name, script, args = [], moreCpuSeconds = 0, env, ...options }: Helper): ChildProcess {
  const bounded = `ulimit -t ${Math.ceil(CPU_SECONDS + moreCpuSeconds)}\n${script}`;
  return spawn('/bin/sh', ['-c', bounded, `test-orphan-guard-${name}`, stateFolder(), ...args], {
    ...options,
    cwd: '/',
    // The keep variable stops the guard of an outer run from ending this helper.
    env: { ...env, NODE_V8_COVERAGE: '', GUARD_STATE_DIR: stateFolder(), [KEEP_VARIABLE]: '1' },
  });
}

/** Resolves when a helper has exited, or could not be started. */
export const endOf = (helper: ChildProcess): Promise<unknown> =>
  new Promise((resolve) => helper.on('exit', resolve).on('error', resolve));
