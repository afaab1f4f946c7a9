import { fstatSync, statSync, writeFileSync } from 'node:fs';
import { attempt, failureOf, orFail } from '../errors';
import type { Outcome } from '../runs/result';
import { toResult } from '../runs/result';
import { writeInFolder } from '../state/paths';

const REPORT_VERSION = 1;

/** Opening `/dev/stdout` anew would empty the log that it leads to. */
function targetOf(path: string): string | number {
  const file = attempt(() => statSync(path));
  const isSame = (fd: number): boolean => fstatSync(fd).dev === file?.dev && fstatSync(fd).ino === file.ino;
  return [1, 2].find((fd) => attempt(() => isSame(fd))) ?? path;
}

/** Before the run starts. It empties the file, so that an earlier run's report is never taken for this one's. */
export const openReport = (path: string): void =>
  orFail(`cannot write the report ${path}`, () => writeFileSync(targetOf(path), ''));

/** Writes the report, if one was asked for, and passes the result on. The command may have deleted the report's folder. */
export function reported(
  { report: path, warn }: { report?: string; warn(message: string): void },
  result: Outcome,
): Outcome {
  if (!path) return result;
  const text = `${JSON.stringify({ version: REPORT_VERSION, ...toResult(result) }, null, 2)}\n`;
  const warning = failureOf(`cannot write the report ${path}`, () =>
    writeInFolder(path, () => writeFileSync(targetOf(path), text)),
  );
  if (warning) warn(warning);
  return result;
}

/** For a command that never started, or that the guard lost track of. */
export const resultWithoutCommand = (ending: Partial<Outcome>): Outcome => ({
  code: null,
  signal: null,
  endedBy: 'command',
  seconds: 0,
  peakMemoryBytes: 0,
  peakProcesses: 0,
  findings: [],
  failedForLeaks: false,
  failedForOpen: false,
  spared: [],
  possibleLeaks: [],
  interventions: [],
  ...ending,
});
