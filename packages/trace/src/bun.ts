// What `bun test` loads. Bun has no inspector that a signal opens, but its main file is the one whose test runs.

import { appendFileSync } from 'node:fs';
import { FILES, NOTES_VERSION, type Note } from './format';

declare const Bun: { main: string; jest(file: string): Record<'beforeEach' | 'afterEach', (hook: () => void) => void> };

const [append, { stringify }, { now }, { pid, env }] = [appendFileSync, JSON, Date, process];
const runs = env.TEST_ORPHAN_GUARD_RUN;

function noteRunning(file: string | undefined): void {
  const note: Note = { kind: 'running', file, pid, thread: 0, at: now(), runs };
  try {
    append(`${__dirname}/${FILES.notes}`, `${stringify({ version: NOTES_VERSION, ...note })}\n`);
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
