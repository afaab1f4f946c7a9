import { writeFileSync } from 'node:fs';
import { GuardError, messageOf } from '../errors';
import type { GuardResult } from '../runs/result';
import { writeInFolder } from '../state/paths';

const REPORT_VERSION = 1;

const unwritable = (path: string, error: unknown): string => `cannot write the report ${path}: ${messageOf(error)}`;

/** Before the run starts. It empties the file, so that an earlier run's report is never taken for this one's. */
export function openReport(path: string): void {
  try {
    writeFileSync(path, '');
  } catch (error) {
    throw new GuardError(unwritable(path, error));
  }
}

/** The command may have deleted the report's folder. Returns a warning if it could not be written. */
export function writeReport(path: string, result: GuardResult): string | undefined {
  try {
    writeInFolder(path, () =>
      writeFileSync(path, `${JSON.stringify({ version: REPORT_VERSION, ...result }, null, 2)}\n`),
    );
    return undefined;
  } catch (error) {
    return unwritable(path, error);
  }
}
