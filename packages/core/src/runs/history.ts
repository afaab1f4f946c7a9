// Each command's recent peaks. A command is known only by a digest, so the file holds no secret.

import { appendFileSync, statSync } from 'node:fs';
import { attempt } from '../errors';
import { nameAcrossWorktrees } from '../settings/repository';
import { readLines } from '../state/lines';
import { PRIVATE_FILE, replaceFile, statePath, writeInFolder } from '../state/paths';

const VERSION = 1;
const LIMIT_BYTES = 64 * 1024;
const KEPT_COMMANDS = 300;

interface Peak {
  version: number;
  key: string;
  peakBytes: number;
}

const historyPath = (): string => statePath('history.jsonl');

const readPeaks = (): Peak[] => readLines<Peak>(historyPath(), VERSION).filter(({ peakBytes }) => peakBytes > 0);

/** `command` is masked already, so that not even a guess can be checked against the digest. */
export const historyKey = (cwd: string, command: string): string =>
  // Loaded only now, while the watchdog starts.
  (require('node:crypto') as typeof import('node:crypto'))
    .createHash('sha256')
    .update(`${nameAcrossWorktrees(cwd)}\0${command}`)
    .digest('base64url')
    .slice(0, 22);

export const lastPeakOf = (key: string): number | undefined =>
  readPeaks().findLast((peak) => peak.key === key)?.peakBytes;

/** One append is one write, so writers need no lock. A peak that is lost to a trim is learnt again. */
export function notePeak(key: string, peakBytes: number): void {
  const lineOf = (peak: Peak): string => `${JSON.stringify(peak)}\n`;
  const path = historyPath();
  attempt(() => {
    writeInFolder(path, () =>
      appendFileSync(path, lineOf({ version: VERSION, key, peakBytes }), { mode: PRIVATE_FILE }),
    );
    if (statSync(path).size <= LIMIT_BYTES) return;
    const latest = new Map<string, Peak>();
    for (const peak of readPeaks().reverse()) if (!latest.has(peak.key)) latest.set(peak.key, peak);
    replaceFile(path, [...latest.values()].slice(0, KEPT_COMMANDS).reverse().map(lineOf).join(''));
  });
}
