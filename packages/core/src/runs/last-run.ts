// A clean run is silent and logs nothing, so this is what shows that the guard was on.

import { writeFileSync } from 'node:fs';
import { attempt } from '../errors';
import { readLines, toLine } from '../state/lines';
import { PRIVATE_FILE, statePath } from '../state/paths';
import { escapeControls } from '../text/redact';
import type { RunEntry } from './registry';
import type { GuardResult } from './result';

const VERSION = 1;

export interface LastRun extends Pick<GuardResult, 'code' | 'endedBy'> {
  command: string;
  cwd: string;
  endedAt: string;
  /** How many processes had to be ended. */
  leaks: number;
}

const lastRunPath = (): string => statePath('last-run.json');

/** Two guards that write at once may spoil the line, which the next run mends. */
export function noteLastRun({ command = '', cwd = '' }: RunEntry, { code, endedBy, leaks }: GuardResult): void {
  const endedAt = new Date().toISOString();
  const run: LastRun = { command, cwd: escapeControls(cwd), endedAt, code, endedBy, leaks: leaks.length };
  attempt(() => writeFileSync(lastRunPath(), toLine(VERSION, run), { mode: PRIVATE_FILE }));
}

export function readLastRun(): LastRun | undefined {
  const [{ version, ...run } = {}] = readLines<LastRun & { version: number }>(lastRunPath(), VERSION);
  return version ? (run as LastRun) : undefined;
}
