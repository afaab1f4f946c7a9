// How things were before an install, by path. Without a receipt, uninstall leaves whatever may have been there.

import { readFileSync } from 'node:fs';
import { fieldsOf } from '@test-orphan-guard/agents/event';
import { attempt } from '@test-orphan-guard/core/errors';
import { replaceFile, statePath } from '@test-orphan-guard/core/state';

const RECEIPTS_VERSION = 1;

export interface Receipt {
  /** The file or folder was not there. */
  created?: boolean;
  /** The JSON containers that were there and empty, by paths such as `hooks.Stop`, each as it was written. */
  empty?: Partial<Record<string, string>>;
  addedVersion?: boolean;
  /** It was installed with `--block`, where the file itself does not show that. */
  block?: boolean;
}

const receiptsPath = (): string => statePath('installed.json');

function readAll(): Partial<Record<string, unknown>> {
  const { version, paths } = fieldsOf(attempt(() => JSON.parse(readFileSync(receiptsPath(), 'utf8'))));
  return version === RECEIPTS_VERSION ? fieldsOf(paths) : {};
}

export const receiptFor = (path: string): Receipt | undefined => readAll()[path] as Receipt | undefined;

/** Undefined drops the receipt. A failure costs no more than an empty folder or `{}` that is left behind. */
export function noteReceipt(path: string, receipt: Receipt | undefined): void {
  const paths = readAll();
  if (JSON.stringify(paths[path]) === JSON.stringify(receipt)) return;
  const text = `${JSON.stringify({ version: RECEIPTS_VERSION, paths: { ...paths, [path]: receipt } }, null, 2)}\n`;
  attempt(() => replaceFile(receiptsPath(), text));
}
