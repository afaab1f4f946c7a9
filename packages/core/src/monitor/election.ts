import { orFail } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { byAge } from '../platform/tree';
import { CANNOT_WRITE_STATE } from '../state/paths';
import { now, sleep } from '../time';
import { type DaemonRecord, liveRecords, removeRecord, writeRecord } from './record';

/** A candidate that has not decided by then is stopped or stuck. */
const PATIENCE_MS = 10_000;

/**
 * Returns the pid of the one daemon. Each candidate writes its record and then lists the others, so of any two at
 * least one sees the other: the younger gives way, and the older waits to see that it has.
 */
export async function elect(reader: ProcessReader, own: DaemonRecord): Promise<number> {
  const write = (): void => orFail(CANNOT_WRITE_STATE, () => writeRecord(own));
  write();
  for (const deadline = now() + PATIENCE_MS; now() < deadline; await sleep(10)) {
    const others = liveRecords(reader, own);
    const winner = others.find(({ elected }) => elected);
    const givesWay = winner !== undefined || others.some((other) => byAge(other, own) < 0);
    if (givesWay) removeRecord(own);
    if (winner) return winner.pid;
    if (givesWay) continue;
    // Written again before the last listing, in case it had given way to one that then vanished.
    write();
    if (liveRecords(reader, own).length === 0) break;
  }
  own.elected = true;
  write();
  return own.pid;
}
