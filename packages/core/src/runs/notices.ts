// What other processes have to tell a live run's guard: a reap that ended part of it, or a guard inside it.

import { appendFileSync, constants, unlinkSync } from 'node:fs';
import { attempt } from '../errors';
import type { ProcessId } from '../platform/types';
import { type Format, readLines, toLine } from '../state/lines';
import { appendTo, statePath } from '../state/paths';
import { flag, integer, listOf, listOrEmpty, number, optional, orElse, record, text } from '../state/shapes';
import type { Leak } from './findings';
import type { Intervention } from './result';
import { PROCESS_ID } from './stored';

export interface Notice {
  intervention?: Intervention;
  leaks?: Leak[];
  /** What an inner run was told to keep. */
  keep?: string[];
  /** `why` is about to signal this process, which that can end. */
  asked?: ProcessId & { command: string };
  /** The signal has not ended it. */
  survived?: ProcessId;
  /** The inspection is over, and has left it this much larger. */
  looked?: ProcessId & { addedBytes: number };
}

const LEAK = record<Leak>({
  pid: integer,
  parentPid: integer,
  command: text,
  memoryBytes: number,
  ports: listOrEmpty(integer),
  testFile: optional(text),
  testName: optional(text),
  source: optional(record({ file: text, line: optional(integer) })),
  known: orElse(flag, false),
  forced: flag,
  ended: flag,
  inner: optional(record({ listed: flag })),
});

const FORMAT: Format<Notice> = {
  version: 1,
  shape: record({
    intervention: optional(record({ by: text, rule: text, reason: text, pid: integer, command: text })),
    leaks: optional(listOf(LEAK)),
    keep: optional(listOf(text)),
    asked: optional(record({ ...PROCESS_ID, command: text })),
    survived: optional(record(PROCESS_ID)),
    looked: optional(record({ ...PROCESS_ID, addedBytes: number })),
  }),
};

const pathOf = (id: string): string => statePath('notices', `${id}.jsonl`);

export const openNotices = (id: string): void => attempt(() => appendTo(pathOf(id), ''));

/** Only the guard creates the file, so a notice that comes after the run leaves no file behind. Returns whether it arrived. */
export function postNotice(id: string, notice: Notice): boolean {
  const append = (constants.O_WRONLY | constants.O_APPEND) as unknown as string;
  return attempt(() => appendFileSync(pathOf(id), toLine(FORMAT, notice), { flag: append }) === undefined) === true;
}

export const readNotices = (id: string): Notice[] => readLines(pathOf(id), FORMAT);

export const removeNotices = (id: string): void => attempt(() => unlinkSync(pathOf(id)));
