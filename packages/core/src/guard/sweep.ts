import { loadSettingsFor } from '../settings/load';
import type { LogRecord } from '../state/log';
import type { StopRequests } from '../terminate/stop-requests';
import { terminate } from '../terminate/terminate';
import { describeCommand, escapeControls } from '../text/redact';
import { now, sleep } from '../time';
import type { Member, Members } from './members';
import type { Leak } from './result';

/** A child that is already on its way out when the command ends is no leak. */
const SETTLE_MS = 250;

export const unspared = (members: Member[]): Member[] => members.filter(({ spared }) => !spared);

/** A broken config must not stop a run, nor cost the user what they asked to keep. */
export async function loadKeepList(warn: (message: string) => void): Promise<string[]> {
  const { keep, problems } = await loadSettingsFor(undefined);
  for (const problem of problems) warn(problem);
  return keep;
}

/** True if the run emptied by itself within a moment. */
export async function settle(members: Members): Promise<boolean> {
  const deadline = now() + SETTLE_MS;
  while (unspared(members.look()).length > 0) {
    if (now() >= deadline) return false;
    await sleep(15);
  }
  return true;
}

/** Ends every member that is not spared. */
export async function sweep(members: Members, graceMs: number, requests?: StopRequests): Promise<Leak[]> {
  const signal: NodeJS.Signals = 'SIGTERM';
  const endings = await terminate(
    members.source,
    () => unspared(members.look()).map((member) => ({ ...member, signal, graceMs })),
    requests,
  );
  return endings.map(({ target: { entry, testFile }, forced, ended }) => ({
    pid: entry.pid,
    parentPid: entry.ppid,
    command: describeCommand(entry),
    testFile: testFile && escapeControls(testFile),
    memoryBytes: entry.rssBytes,
    forced,
    ended,
  }));
}

export const leakRecords = (leaks: Leak[], by: string, rule: string, reason: string): LogRecord[] =>
  leaks.map(({ pid, command, testFile, memoryBytes, forced, ended }) => ({
    event: ended ? 'kill' : 'kill-failed',
    by,
    pid,
    pids: [pid],
    kind: 'test',
    command,
    testFile,
    memoryBytes,
    rule,
    forced,
    reasons: [reason],
  }));
