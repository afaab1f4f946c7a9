// A thread writes down what it is about to run. So that is known even if it then spins in native code, blocks or is killed.

import { NOTES_VERSION, type Owner as OwnerName, runningFileOf } from '../format';
import { pid, threadId } from './node';
import { overwriter } from './notes';
import { type Owner, running } from './owners';

let record: ReturnType<typeof overwriter> | undefined;
let written = '';

/** Of tests that run side by side, any may be the one that has the thread. */
function innermost(): OwnerName | undefined {
  let last: Owner | undefined;
  for (const owner of running) {
    if (last?.isTest && owner.isTest && owner.within !== last) return undefined;
    last = owner;
  }
  return last?.name;
}

/** Call this whenever a file, test or hook has begun or ended. */
export function writeRunning(file: Owner): void {
  record ??= overwriter(runningFileOf(pid, threadId));
  const owner = file.isOver ? {} : (innermost() ?? file.name);
  const line = `${JSON.stringify({ version: NOTES_VERSION, owner })}\n`;
  if (line !== written) record.write(line);
  written = line;
}

/** Shows that this thread still gets back to its event loop. */
export const touchRunning = (): void => record?.touch();
