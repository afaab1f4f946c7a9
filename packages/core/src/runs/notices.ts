// What other processes have to tell a live run's guard: a reap that ended part of it, or a guard inside it.

import { appendFileSync, constants, unlinkSync, writeFileSync } from 'node:fs';
import { attempt } from '../errors';
import type { ProcessId } from '../platform/types';
import { readLines } from '../state/lines';
import { PRIVATE_FILE, statePath, writeInFolder } from '../state/paths';
import type { Intervention, Leak } from './result';

const VERSION = 1;

export interface Notice {
  intervention?: Intervention;
  leaks?: Leak[];
  /** What an inner run was told to keep. */
  keep?: string[];
  /** `why` is about to signal this process, which that can end. */
  asked?: ProcessId & { command: string };
  /** The signal has not ended it. */
  survived?: ProcessId;
  /** The look is over, and has left it this much larger. */
  looked?: ProcessId & { addedBytes: number };
}

const pathOf = (id: string): string => statePath('notices', `${id}.jsonl`);

export function openNotices(id: string): void {
  attempt(() => writeInFolder(pathOf(id), () => writeFileSync(pathOf(id), '', { mode: PRIVATE_FILE })));
}

/** Only the guard makes the file, so a notice that comes too late leaves none behind. Returns whether it arrived. */
export function postNotice(id: string, notice: Notice): boolean {
  const flag = (constants.O_WRONLY | constants.O_APPEND) as unknown as string;
  const line = `${JSON.stringify({ version: VERSION, ...notice })}\n`;
  return attempt(() => appendFileSync(pathOf(id), line, { flag }) === undefined) === true;
}

export const readNotices = (id: string): Notice[] => readLines(pathOf(id), VERSION);

export function removeNotices(id: string): void {
  attempt(() => unlinkSync(pathOf(id)));
}
