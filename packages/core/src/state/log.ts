import { readFileSync, renameSync, statSync } from 'node:fs';
import type { Whose } from '../catalog/variables';
import { attempt, codeOf, failureOf, GuardError, messageOf } from '../errors';
import { type Format, parseStored, toLine } from './lines';
import { releaseLock, takeLock } from './lock';
import { appendTo, statePath } from './paths';
import { flag, integer, listOf, number, optional, optionalOrNull, record, type Shape, text, time } from './shapes';

const ROTATE_AT_BYTES = 1024 * 1024;
/** So that a burst of kills cannot take the log past its size. */
const MOST_LINES_A_WRITE = 50;

/** Text in a record has been redacted already. */
export interface LogRecord extends Partial<Whose> {
  event: 'kill' | 'would-kill' | 'kill-failed' | 'suspect' | 'hook' | 'daemon' | 'error';
  /** The command that acted. */
  by: string;
  pid?: number;
  pids?: number[];
  kind?: string;
  command?: string;
  testFile?: string;
  memoryBytes?: number;
  /** A kill's rule, or a hook's decision. */
  rule?: string;
  forced?: boolean;
  /** Where a spinning test was, innermost first. */
  stack?: { name: string; file: string; line?: number; package?: string }[];
  reasons: string[];
}

export interface LogEntry extends LogRecord {
  version: number;
  time: string;
}

const FORMAT: Format<Omit<LogEntry, 'version'>> = {
  version: 1,
  shape: record({
    time,
    // Later releases may add events.
    event: text as Shape<LogRecord['event']>,
    by: text,
    reasons: listOf(text),
    agent: optionalOrNull(text),
    session: optionalOrNull(text),
    pid: optional(integer),
    pids: optional(listOf(integer)),
    kind: optional(text),
    command: optional(text),
    testFile: optional(text),
    memoryBytes: optional(number),
    rule: optional(text),
    forced: optional(flag),
    stack: optional(listOf(record({ name: text, file: text, line: optional(integer), package: optional(text) }))),
  }),
};

export const logPath = (): string => statePath('log.jsonl');
export const olderLogPath = (): string => statePath('log.1.jsonl');

function rotateIfFull(addedBytes: number): void {
  const isFull = (): boolean => (attempt(() => statSync(logPath()).size) ?? 0) + addedBytes > ROTATE_AT_BYTES;
  if (!isFull() || !takeLock('rotate-log', 10_000)) return;
  // Look again under the lock: a second rotation would replace the older file with an almost empty one.
  if (isFull()) attempt(() => renameSync(logPath(), olderLogPath()));
  releaseLock('rotate-log');
}

/** Returns a warning if the log could not be written. */
export function appendLog(records: LogRecord[]): string | undefined {
  const time = new Date().toISOString();
  const lines = records.map((record) => toLine(FORMAT, { time, ...record }));
  return failureOf('cannot write the log', () => {
    while (lines.length > 0) {
      const text = lines.splice(0, MOST_LINES_A_WRITE).join('');
      rotateIfFull(Buffer.byteLength(text));
      appendTo(logPath(), text);
    }
  });
}

/** A full disk can cut a line short, and the next entry then follows it on the same line. */
export const parseLog = (lines: string): LogEntry[] =>
  lines
    .split('\n')
    .flatMap((line) => parseStored(line.slice(Math.max(0, line.lastIndexOf('{"version":'))), FORMAT))
    .map((entry) => ({ version: FORMAT.version, ...entry }));

export function readLogFile(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return Buffer.alloc(0);
    throw new GuardError(`cannot read the log: ${messageOf(error)}`);
  }
}
