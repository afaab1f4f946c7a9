// What `bun test` loads. Bun has no inspector that a signal opens, but its main file is the one whose test runs.

import { writeFileSync } from 'node:fs';
import { FILES, NOTES_VERSION, runningFileOf } from './format';

declare const Bun: { main: string; jest(file: string): Record<'beforeEach' | 'afterEach', (hook: () => void) => void> };

const write = writeFileSync;
const { stringify } = JSON;
const { pid, env } = process;

function noteRunning(file: string | undefined): void {
  try {
    write(`${__dirname}/${runningFileOf(pid, 0)}`, `${stringify({ version: NOTES_VERSION, owner: { file } })}\n`);
  } catch {
    // The run is over.
  }
}

try {
  delete env.BUN_OPTIONS;
  env.PATH = env.PATH?.replace(`${__dirname}/${FILES.bin}:`, '');
  const { beforeEach, afterEach } = Bun.jest(Bun.main);
  beforeEach(() => noteRunning(Bun.main));
  afterEach(() => noteRunning(undefined));
} catch {
  // This is `bun run test`, and not the runner.
}
