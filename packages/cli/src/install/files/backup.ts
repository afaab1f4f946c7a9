import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt, messageOf } from '@test-orphan-guard/core/errors';
import { PRIVATE_FILE, statePath } from '@test-orphan-guard/core/state';
import { digestOf } from '@test-orphan-guard/core/text';
import { putBytes } from './write';

const KEPT_FOR_EACH_FILE = 10;
const TIME = /^\d{8}T\d{9}Z$/;

/** Saves these bytes of the file, and returns where. Names sort by time, and a hash tells files of one name apart. */
export function backUp(path: string, bytes: Buffer): string {
  const folder = statePath('backups');
  const ending = `-${digestOf(path, 6)}-${basename(path)}`;
  const backup = join(folder, new Date().toISOString().replace(/[-:.]/g, '') + ending);
  try {
    putBytes(backup, bytes, PRIVATE_FILE);
    if (!readFileSync(backup).equals(bytes)) throw new Error('it does not read back as it was written');
  } catch (error) {
    attempt(() => rmSync(backup));
    throw new Error(`its backup in ${folder} failed: ${messageOf(error)}. Nothing was changed`);
  }
  const copies = readdirSync(folder).filter(
    (name) => name.endsWith(ending) && TIME.test(name.slice(0, -ending.length)),
  );
  for (const name of copies.sort().slice(0, -KEPT_FOR_EACH_FILE)) attempt(() => rmSync(join(folder, name)));
  return backup;
}
