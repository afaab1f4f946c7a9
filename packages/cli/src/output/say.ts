import { writeSync } from 'node:fs';
import { codeOf, escapeControls } from '@test-orphan-guard/core/internal';

/** Writes at once and whole. `process.stderr` would switch a pipe that the command shares to non-blocking. */
export function writeNow(fd: number, text: string): void {
  let bytes = Buffer.from(text);
  for (const deadline = Date.now() + 2000; bytes.length > 0 && Date.now() < deadline; ) {
    try {
      bytes = bytes.subarray(writeSync(fd, bytes));
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') return;
    }
  }
}

/** A message of our own on stderr, with any further lines indented under it. */
export function say(message: string, lines: string[] = []): void {
  const all = [`test-orphan-guard: ${message}`, ...lines.map((line) => `  ${line}`)];
  writeNow(2, `${all.map(escapeControls).join('\n')}\n`);
}

export const warn = (message: string): void => say(`warning: ${message}`);
