// Which processes a shell line would signal. It is worked out from a list of processes and sockets: nothing is run.

import { runInNewContext } from 'node:vm';
import { codeOf } from '@test-orphan-guard/core/errors';
import type { Machine } from '@test-orphan-guard/core/reaper';
import { type Kill, Shell } from './shell';

/** A pattern or a loop can be made to take for ever. */
const PATIENCE_MS = 2000;

export async function findKills(line: string, machine: Machine): Promise<Kill[]> {
  const shell = new Shell(machine, (await import('unbash')).parse);
  try {
    runInNewContext('run()', { run: () => shell.runScript(line) }, { timeout: PATIENCE_MS });
  } catch (error) {
    // A wrong pattern, or nesting past the stack's depth. The kills before that point still count.
    const isLinesFault = error instanceof SyntaxError || error instanceof RangeError;
    if (!isLinesFault && codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  }
  return shell.kills;
}
