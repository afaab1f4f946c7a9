import { attempt } from '../../errors';
import { signalProcesses, signalSelf, signalUnchecked } from '../../terminate/signal';
import type { StopRequests } from '../../terminate/stop-requests';
import type { Members } from '../members/members';
import type { StartedRun } from '../start';
import type { StopRequest } from './stopping';

/**
 * Like a terminal, it reaches the command's whole group, because npm and sh do not pass a signal on. What was
 * `delivered` by the terminal itself is only noted, so that the sweep sends no second signal.
 */
export function relayStopRequest(
  run: StartedRun,
  members: Members,
  requests: StopRequests,
  request: StopRequest,
): void {
  const { child, plan, sharesGroup } = run;
  const { signal, delivered } = request;
  const groupId = sharesGroup ? attempt(() => members.platform.read([process.pid])[0]?.pgid) : child.pid;
  const group = attempt(() => members.refresh())?.filter(
    ({ entry }) => entry.pgid === groupId || entry.pid === child.pid,
  );
  const reached = group?.filter(({ entry, spared }) => !spared && (!delivered || entry.pgid === groupId));
  const unasked = reached?.filter(({ entry }) => requests.note(entry, signal, plan.grace));
  if (delivered) return;
  // A signal to the whole group cannot miss a child that is being born, so it is used when no member is to be left out.
  if (!sharesGroup && unasked?.length === group?.length) signalUnchecked({ group: child.pid }, signal);
  else if (!unasked) child.kill(signal);
  else
    attempt(() =>
      signalProcesses(
        members.platform,
        unasked.map(({ entry }) => ({ target: entry, signal })),
      ),
    );
}

/**
 * At a prompt of its own, a program reads Ctrl-Z as a key and stops only itself. The shell is waiting for the guard,
 * which therefore stops too. Call this after a poll: on macOS a reading from a SIGCHLD handler would raise SIGCHLD again.
 */
export function stopWithCommand({ all, commandPid, platform }: Members): void {
  if (!all.some(({ entry }) => entry.pid === commandPid && entry.state === 'stopped')) return;
  // The poll may be from before a Ctrl-Z that stopped both, and both have since been continued.
  if (platform.read([commandPid as number])[0]?.state === 'stopped') signalSelf('SIGTSTP');
}
