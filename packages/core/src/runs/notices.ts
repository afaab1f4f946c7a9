// What other processes have to tell a live run's guard: a reap that ended part of it, or a guard inside it.

import { appendFileSync, constants, unlinkSync, writeFileSync } from 'node:fs';
import { attempt } from '../errors';
import { readLines } from '../state/lines';
import { PRIVATE_FILE, statePath, writeInFolder } from '../state/paths';
import type { Intervention, Leak } from './result';

const VERSION = 1;

export interface Notice {
  intervention?: Intervention;
  leaks?: Leak[];
  /** What an inner run was told to keep. */
  keep?: string[];
}

const pathOf = (id: string): string => statePath('notices', `${id}.jsonl`);

export function openNotices(id: string): void {
  attempt(() => writeInFolder(pathOf(id), () => writeFileSync(pathOf(id), '', { mode: PRIVATE_FILE })));
}

/** Only the guard makes the file, so a notice that comes too late leaves none behind. */
export function postNotice(id: string, notice: Notice): void {
  const flag = (constants.O_WRONLY | constants.O_APPEND) as unknown as string;
  attempt(() => appendFileSync(pathOf(id), `${JSON.stringify({ version: VERSION, ...notice })}\n`, { flag }));
}

export const readNotices = (id: string): Notice[] => readLines(pathOf(id), VERSION);

export function removeNotices(id: string): void {
  attempt(() => unlinkSync(pathOf(id)));
}
