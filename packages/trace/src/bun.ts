// What `bun test` loads. Bun has no inspector that a signal opens, but its main file is the one whose test runs.

import { writeFileSync } from 'node:fs';
import { FILES, FOLDER_VARIABLE, NOTES_VERSION, runningFileOf } from './format';

declare const Bun: { main: string; jest(file: string): Record<'beforeEach' | 'afterEach', (hook: () => void) => void> };

const write = writeFileSync;
const { stringify } = JSON;
const { pid, env } = process;
const folder = env[FOLDER_VARIABLE];

function noteRunning(file: string | undefined): void {
  try {
    write(`${folder}/${runningFileOf(pid, 0)}`, `${stringify({ version: NOTES_VERSION, owner: { file } })}\n`);
  } catch {
    // The run is over.
  }
}

try {
  delete env.BUN_OPTIONS;
  delete env[FOLDER_VARIABLE];
  env.PATH = env.PATH?.replace(`${folder}/${FILES.bin}:`, '');
  const { beforeEach, afterEach } = Bun.jest(Bun.main);
  beforeEach(() => noteRunning(Bun.main));
  afterEach(() => noteRunning(undefined));
} catch {
  // This is `bun run test`, and not the runner.
}
