import { fstatSync, statSync, writeFileSync } from 'node:fs';
import { attempt, failureOf, orFail } from '../errors';
import type { GuardResult } from '../runs/result';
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

/** The command may have deleted the report's folder. Returns a warning if it could not be written. */
export function writeReport(path: string, result: GuardResult): string | undefined {
  const text = `${JSON.stringify({ version: REPORT_VERSION, ...result }, null, 2)}\n`;
  return failureOf(`cannot write the report ${path}`, () =>
    writeInFolder(path, () => writeFileSync(targetOf(path), text)),
  );
}
