import { closeSync, existsSync, openSync, statSync, unlinkSync, utimesSync } from 'node:fs';
import { attempt, codeOf } from '../errors';
import { namesIn, PRIVATE_FILE, statePath, writeInFolder } from './paths';

// A lock is an empty file that only one process can create. It lets guards, reaps and the daemon agree on who acts.

const FOLDER = 'claims';
/** The state folder may be one of the user's own, so nothing of another name is ever removed from it. */
const OUR_NAMES = /^(\d+-\d+|look(-\d+){0,2}|rotate-log|(nice|mark)-\d+|autoreap(-\d+){0,2})(\.takeover)*$/;
const STALE_MS = 3_600_000;
/** How long a process that was killed in the middle of a takeover holds up the next. */
const TAKEOVER_MS = 2000;

const ageMs = (path: string): number => Date.now() - (attempt(() => statSync(path).mtimeMs) ?? 0);

/** False if another process took this lock within `lifeMs`. Where nothing can be written, every lock is free. */
export function takeLock(name: string, lifeMs: number): boolean {
  const path = statePath(FOLDER, name);
  const create = (): boolean => {
    try {
      closeSync(writeInFolder(path, () => openSync(path, 'wx', PRIVATE_FILE)));
      return true;
    } catch (error) {
      return codeOf(error) !== 'EEXIST';
    }
  };
  if (create()) return true;
  if (ageMs(path) < lifeMs) return false;
  // Several may find it stale at once. Only one at a time may act on that, and it looks again first.
  const takeover = `${name}.takeover`;
  if (!takeLock(takeover, TAKEOVER_MS)) return false;
  const isStale = existsSync(path) && ageMs(path) >= lifeMs;
  if (isStale) renewLock(name);
  releaseLock(takeover);
  return isStale || create();
}

/** For a holder that may take longer than the lock's life. */
export function renewLock(name: string): void {
  attempt(() => utimesSync(statePath(FOLDER, name), new Date(), new Date()));
}

/** Takes a lock from whoever has it. Returns a test of whether it is still ours, which also renews it. */
export function seizeLock(name: string): () => boolean {
  const stamp = (): bigint | undefined => attempt(() => statSync(statePath(FOLDER, name), { bigint: true }).ctimeNs);
  releaseLock(name);
  takeLock(name, 0);
  let own = stamp();
  return () => {
    if (![own, undefined].includes(stamp())) return false;
    renewLock(name);
    own = stamp();
    return true;
  };
}

export function releaseLock(name: string): void {
  attempt(() => unlinkSync(statePath(FOLDER, name)));
}

/** Removes what processes left that were killed while they held a lock. */
export function removeStaleLocks(): void {
  for (const name of namesIn(statePath(FOLDER))) {
    const path = statePath(FOLDER, name);
    if (OUR_NAMES.test(name) && attempt(() => statSync(path).size) === 0 && ageMs(path) > STALE_MS) releaseLock(name);
  }
}
