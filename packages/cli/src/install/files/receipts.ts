// How things were before an install, by path. Without a receipt, uninstall leaves whatever may have been there.

import { attempt } from '@test-orphan-guard/core/errors';
import { type Format, readStored, replaceFile, shapes, statePath } from '@test-orphan-guard/core/state';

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

const { flag, optional, record, tableOf, text } = shapes;

type Receipts = Partial<Record<string, Receipt>>;

const FORMAT: Format<{ paths: Receipts }> = {
  version: 1,
  shape: record({
    paths: tableOf(
      record<Receipt>({
        created: optional(flag),
        empty: optional(tableOf(text)),
        addedVersion: optional(flag),
        block: optional(flag),
      }),
    ),
  }),
};

const readAll = (): Receipts => readStored(receiptsPath(), FORMAT)?.paths ?? {};

export const receiptFor = (path: string): Receipt | undefined => readAll()[path];

/** Undefined drops the receipt. A failure costs no more than an empty folder or `{}` that is left behind. */
export function noteReceipt(path: string, receipt: Receipt | undefined): void {
  const paths = readAll();
  if (JSON.stringify(paths[path]) === JSON.stringify(receipt)) return;
  const json = `${JSON.stringify({ version: FORMAT.version, paths: { ...paths, [path]: receipt } }, null, 2)}\n`;
  attempt(() => replaceFile(receiptsPath(), json));
}
