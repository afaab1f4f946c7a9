import { findLive, GuardError, systemSource, terminate } from '@test-orphan-guard/core/internal';
import { findDaemon, removeRecord } from './record';

const GRACE_MS = 5000;

/** Returns the pid of the daemon that it stopped, if one ran. */
export async function stopDaemon(): Promise<number | undefined> {
  const source = systemSource();
  const daemon = findDaemon(source);
  if (!daemon) return undefined;
  const endings = await terminate(source, () => {
    const entry = findLive(source, daemon);
    return entry ? [{ entry, signal: 'SIGTERM' as const, graceMs: GRACE_MS }] : [];
  });
  if (endings.some(({ ended }) => !ended)) throw new GuardError(`could not stop the daemon (pid ${daemon.pid})`);
  removeRecord(daemon);
  return daemon.pid;
}
