import { readFileSync } from 'node:fs';
import { attempt } from '../errors';
import { currentPlatform } from '../platform/current';
import { byAge, findLive, keyOf } from '../platform/tree';
import type { Place, ProcessId, ProcessReader } from '../platform/types';
import type { Row } from '../reaper/row';
import { toLine } from '../state/lines';
import { namesIn, removeFile, replaceFile, statePath } from '../state/paths';

const RECORD_VERSION = 1;

/** What `status` shows. */
export interface Report {
  startedAt: string;
  dryRun: boolean;
  within: string | null;
  lastScanAt: string | null;
  scans: number;
  killed: number;
  freedBytes: number;
  suspects: Row[];
  /** Why it kills nothing for now. */
  problem: string | null;
}

/** Each daemon writes only its own file, so one that was killed leaves no lock to break. */
export interface DaemonRecord extends ProcessId, Place {
  elected: boolean;
  report: Report;
}

export const recordPath = (record: ProcessId & Place): string =>
  statePath('daemon', `${keyOf(record)}-${record.namespace.replace(/\D/g, '')}.json`);

export const writeRecord = (record: DaemonRecord): void =>
  replaceFile(recordPath(record), toLine(RECORD_VERSION, record));

export const removeRecord = (record: ProcessId & Place): void => removeFile(recordPath(record), record.pid);

/** The live daemons and candidates here, oldest first. Records of the dead are removed on the way. */
export function liveRecords(reader: ProcessReader, except?: DaemonRecord): DaemonRecord[] {
  const names = namesIn(statePath('daemon')).filter(
    (name) => name.endsWith('.json') && !(except && recordPath(except).endsWith(`/${name}`)),
  );
  const { boot, namespace } = reader.place();
  const records = names.flatMap((name): DaemonRecord | [] => {
    const record = attempt(() => JSON.parse(readFileSync(statePath('daemon', name), 'utf8')));
    if (!record?.report || !Number.isInteger(record.pid) || typeof record.namespace !== 'string') return [];
    // A daemon in a container that shares this home folder sees other processes, and its pid means nothing here.
    if (record.boot === boot && record.namespace !== namespace) return [];
    if (record.boot === boot && findLive(reader, record)) return record;
    removeRecord(record);
    return [];
  });
  return records.sort(byAge);
}

export const findDaemon = (reader: ProcessReader = currentPlatform()): DaemonRecord | undefined =>
  liveRecords(reader).find(({ elected }) => elected);
