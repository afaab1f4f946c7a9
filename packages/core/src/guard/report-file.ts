import { fstatSync, statSync, writeFileSync } from 'node:fs';
import { attempt, GuardError, messageOf } from '../errors';
import type { GuardResult } from '../runs/result';
import { writeInFolder } from '../state/paths';

const REPORT_VERSION = 1;

const unwritable = (path: string, error: unknown): string => `cannot write the report ${path}: ${messageOf(error)}`;

/** Opening `/dev/stdout` anew would empty the log that it leads to. */
function targetOf(path: string): string | number {
  const file = attempt(() => statSync(path));
  const isSame = (fd: number): boolean => fstatSync(fd).dev === file?.dev && fstatSync(fd).ino === file.ino;
  return [1, 2].find((fd) => attempt(() => isSame(fd))) ?? path;
}

/** Before the run starts. It empties the file, so that an earlier run's report is never taken for this one's. */
export function openReport(path: string): void {
  try {
    writeFileSync(targetOf(path), '');
  } catch (error) {
    throw new GuardError(unwritable(path, error));
  }
}

/** The command may have deleted the report's folder. Returns a warning if it could not be written. */
export function writeReport(path: string, result: GuardResult): string | undefined {
  try {
    writeInFolder(path, () =>
      writeFileSync(targetOf(path), `${JSON.stringify({ version: REPORT_VERSION, ...result }, null, 2)}\n`),
    );
    return undefined;
  } catch (error) {
    return unwritable(path, error);
  }
}
