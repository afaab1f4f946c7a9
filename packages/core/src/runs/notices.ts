// What other processes have to tell a live run's guard: a reap that ended part of it, or a guard inside it.

import { appendFileSync, constants, unlinkSync } from 'node:fs';
import { attempt } from '../errors';
import type { ProcessId } from '../platform/types';
import { readLines, toLine } from '../state/lines';
import { appendTo, statePath } from '../state/paths';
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

export const openNotices = (id: string): void => attempt(() => appendTo(pathOf(id), ''));

/** Only the guard makes the file, so a notice that comes too late leaves none behind. Returns whether it arrived. */
export function postNotice(id: string, notice: Notice): boolean {
  const flag = (constants.O_WRONLY | constants.O_APPEND) as unknown as string;
  return attempt(() => appendFileSync(pathOf(id), toLine(VERSION, notice), { flag }) === undefined) === true;
}

export const readNotices = (id: string): Notice[] => readLines(pathOf(id), VERSION);

export const removeNotices = (id: string): void => attempt(() => unlinkSync(pathOf(id)));
