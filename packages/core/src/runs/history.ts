// Each command's recent peaks. A command is known only by a digest, so the file holds no secret.

import { statSync } from 'node:fs';
import { attempt } from '../errors';
import { nameAcrossWorktrees } from '../settings/repository';
import { type Format, readLines, toLine } from '../state/lines';
import { appendTo, replaceFile, statePath } from '../state/paths';
import { number, record, text } from '../state/shapes';
import { digestOf } from '../text/digest';

const LIMIT_BYTES = 64 * 1024;
const KEPT_COMMANDS = 300;

interface Peak {
  key: string;
  peakBytes: number;
}

const FORMAT: Format<Peak> = { version: 1, shape: record({ key: text, peakBytes: number }) };

const historyPath = (): string => statePath('history.jsonl');

const readPeaks = (): Peak[] => readLines(historyPath(), FORMAT).filter(({ peakBytes }) => peakBytes > 0);

/** `command` is masked already, so that not even a guess can be checked against the digest. */
export const historyKey = (cwd: string, command: string): string =>
  digestOf(`${nameAcrossWorktrees(cwd)}\0${command}`, 22, 'base64url');

export const lastPeakOf = (key: string): number | undefined =>
  readPeaks().findLast((peak) => peak.key === key)?.peakBytes;

/** Trimming the file may drop a command's peak, which its next run records again. */
export function notePeak(key: string, peakBytes: number): void {
  const lineOf = (peak: Peak): string => toLine(FORMAT, peak);
  const path = historyPath();
  attempt(() => {
    appendTo(path, lineOf({ key, peakBytes }));
    if (statSync(path).size <= LIMIT_BYTES) return;
    const latest = new Map<string, Peak>();
    for (const peak of readPeaks().reverse()) if (!latest.has(peak.key)) latest.set(peak.key, peak);
    replaceFile(path, [...latest.values()].slice(0, KEPT_COMMANDS).reverse().map(lineOf).join(''));
  });
}
