// A clean run is silent and logs nothing, so this is what shows that the guard was on.

import { writeFileSync } from 'node:fs';
import { attempt } from '../errors';
import { type Format, readLines, toLine } from '../state/lines';
import { PRIVATE_FILE, statePath } from '../state/paths';
import { integer, nullable, oneOf, record, text, time } from '../state/shapes';
import { escapeControls } from '../text/redact';
import type { RunEntry } from './registry';
import type { Outcome } from './result';

export interface LastRun extends Pick<Outcome, 'code' | 'endedBy'> {
  command: string;
  cwd: string;
  endedAt: string;
  /** How many processes had to be ended. */
  leaks: number;
}

const FORMAT: Format<LastRun> = {
  version: 1,
  shape: record({
    command: text,
    cwd: text,
    endedAt: time,
    code: nullable(integer),
    endedBy: oneOf('command', 'signal', 'timeout', 'idle-timeout', 'memory', 'lost-caller', 'abort'),
    leaks: integer,
  }),
};

const lastRunPath = (): string => statePath('last-run.json');

/** Two guards that write at once may spoil the line, which the next run mends. */
export function noteLastRun({ command = '', cwd = '' }: RunEntry, { code, endedBy }: Outcome, leaks: number): void {
  const endedAt = new Date().toISOString();
  const run: LastRun = { command, cwd: escapeControls(cwd), endedAt, code, endedBy, leaks };
  attempt(() => writeFileSync(lastRunPath(), toLine(FORMAT, run), { mode: PRIVATE_FILE }));
}

export const readLastRun = (): LastRun | undefined => readLines(lastRunPath(), FORMAT)[0];
