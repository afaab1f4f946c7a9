import { readSync } from 'node:fs';
import { type AgentName, isFromCursor, type Payload, parsePayload } from '@test-orphan-guard/agents/event';
import { pause, writeNow } from '../output/write';

const LIMIT_BYTES = 1024 * 1024;

/** Undefined past the size limit. */
function readInput(): Buffer | undefined {
  const buffer = Buffer.allocUnsafe(LIMIT_BYTES + 1);
  let size = 0;
  while (size <= LIMIT_BYTES) {
    try {
      const count = readSync(0, buffer, size, buffer.length - size, null);
      if (count === 0) return buffer.subarray(0, size);
      size += count;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return undefined;
      pause();
    }
  }
  return undefined;
}

let answered = false;

/** The one JSON object that a hook may print. */
export function answer(fields: object): void {
  answered = true;
  writeNow(1, `${JSON.stringify(fields)}\n`);
}

/** The agent's JSON on stdin. Anything else reads as an empty payload. */
export const readPayload = (): Payload => parsePayload(new TextDecoder().decode(readInput()));

/** Cursor, which runs Claude Code's hooks too, takes silence for a refusal. */
export function answerAtExitIfNeeded(agent: AgentName | undefined, payload: Payload): void {
  if (agent !== 'cursor' && !isFromCursor(payload)) return;
  // After a failure, a line with `--agent` prints the answer itself, and two would be no JSON.
  process.on('exit', (code) => answered || (agent ? code !== 0 : code === 2) || answer({}));
}
