import type { ProcessReader } from '../platform/contract';
import { currentPlatform } from '../platform/current';
import { byAge, findLive, keyOf } from '../platform/tree';
import type { Place, ProcessId } from '../platform/types';
import type { Row } from '../reaper/row';
import { PLACE, PROCESS_ID } from '../runs/stored';
import { type Format, readStored, toLine } from '../state/lines';
import { namesIn, removeFile, replaceFile, statePath } from '../state/paths';
import { flag, integer, listOrEmpty, nullable, number, oneOf, record as recordOf, text, time } from '../state/shapes';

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

const SUSPECT = recordOf<Row>({
  pid: integer,
  pids: listOrEmpty(integer),
  verdict: oneOf('kill', 'suspect', 'keep'),
  rule: text,
  reasons: listOrEmpty(text),
  kind: nullable(text),
  pattern: nullable(text),
  command: text,
  testFile: nullable(text),
  cwd: nullable(text),
  agent: nullable(text),
  session: nullable(text),
  ports: listOrEmpty(integer),
  ageSeconds: number,
  cpuPercent: number,
  memoryBytes: number,
  score: nullable(number),
  mcpClients: listOrEmpty(text),
});

const FORMAT: Format<DaemonRecord> = {
  version: 1,
  shape: recordOf({
    ...PROCESS_ID,
    ...PLACE,
    elected: flag,
    report: recordOf<Report>({
      startedAt: time,
      dryRun: flag,
      within: nullable(text),
      lastScanAt: nullable(time),
      scans: number,
      killed: number,
      freedBytes: number,
      suspects: listOrEmpty(SUSPECT),
      problem: nullable(text),
    }),
  }),
};

export const recordPath = (record: ProcessId & Place): string =>
  statePath('daemon', `${keyOf(record)}-${record.namespace.replace(/\D/g, '')}.json`);

export const writeRecord = (record: DaemonRecord): void => replaceFile(recordPath(record), toLine(FORMAT, record));

export const removeRecord = (record: ProcessId & Place): void => removeFile(recordPath(record), record.pid);

/** The live daemons and candidates here, oldest first. Records of the dead are removed on the way. */
export function liveRecords(reader: ProcessReader, except?: DaemonRecord): DaemonRecord[] {
  const names = namesIn(statePath('daemon')).filter(
    (name) => name.endsWith('.json') && !(except && recordPath(except).endsWith(`/${name}`)),
  );
  const { boot, namespace } = reader.place();
  const records = names.flatMap((name): DaemonRecord | [] => {
    const record = readStored(statePath('daemon', name), FORMAT);
    if (!record) return [];
    // A boot that could not be read is no sign that the daemon has gone.
    const mayBeThisBoot = !boot || reader.isThisBoot(record.boot);
    // A daemon in a container that shares this home folder sees other processes, and its pid means nothing here.
    if (mayBeThisBoot && record.namespace !== namespace) return [];
    if (mayBeThisBoot && findLive(reader, record)) return record;
    removeRecord(record);
    return [];
  });
  return records.sort(byAge);
}

export const findDaemon = (reader: ProcessReader = currentPlatform()): DaemonRecord | undefined =>
  liveRecords(reader).find(({ elected }) => elected);
