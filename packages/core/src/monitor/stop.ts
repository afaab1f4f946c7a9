import { GuardError } from '../errors';
import { currentPlatform } from '../platform/current';
import { findLive } from '../platform/tree';
import { terminate } from '../terminate/terminate';
import { liveRecords, removeRecord } from './record';

const GRACE_MS = 5000;

/** Returns the pid of the daemon that it stopped, if one ran. */
export async function stopDaemon(): Promise<number | undefined> {
  const platform = currentPlatform();
  // For a moment after the state folder was deleted, there can be two.
  const daemons = liveRecords(platform).filter(({ elected }) => elected);
  const terminations = await terminate(platform, () =>
    daemons
      .flatMap((daemon) => findLive(platform, daemon) ?? [])
      .map((entry) => ({ entry, signal: 'SIGTERM' as const, graceMs: GRACE_MS })),
  );
  const survivor = terminations.find(({ ended }) => !ended);
  if (survivor) throw new GuardError(`could not stop the daemon (pid ${survivor.target.entry.pid})`);
  for (const daemon of daemons) removeRecord(daemon);
  return daemons[0]?.pid;
}
