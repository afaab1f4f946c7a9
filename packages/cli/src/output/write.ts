import { writeSync } from 'node:fs';
import { block } from '@test-orphan-guard/core/time';

/**
 * Writes at once and whole, and returns the error's code if it could not. `process.stdout` is slow to load, and would
 * switch a pipe that a guarded command shares to non-blocking.
 */
export function writeNow(fd: number, text: string): string | undefined {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(writeSync(fd, bytes));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EAGAIN') return code;
      pause();
    }
  }
  return undefined;
}

/** For a non-blocking descriptor that is not ready. */
export const pause = (): void => block(2);
