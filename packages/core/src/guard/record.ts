// What is stored of a run that has ended: the log, its peak, its leaks for the run around it, and the last run's record.

import { findingsOfKind } from '../runs/findings';
import { noteLastRun } from '../runs/last-run';
import type { Outcome } from '../runs/result';
import { appendLog } from '../state/log';
import type { StartedRun } from './start';
import type { Cause } from './supervise';
import type { CleanUp } from './sweep/clean-up';
import { leakRecords } from './sweep/sweep';

const REASONS: Record<Cause, string> = {
  command: 'it outlived its run',
  signal: 'its run was told to stop',
  abort: 'its run was aborted',
  timeout: 'its run passed its time limit',
  'idle-timeout': 'its run passed its idle limit',
  memory: 'its run passed its memory limit',
  'lost-caller': 'whoever started its run had gone',
};

export function recordRun(
  { plan, registration }: StartedRun,
  wasSignalled: boolean,
  result: Outcome,
  cleaned: CleanUp,
): void {
  const { endedBy } = result;
  const leaks = findingsOfKind(result.findings, 'leak');
  const explained = [...cleaned.stuck, ...(cleaned.usage?.largest ?? [])];
  const warning = appendLog(
    leakRecords(cleaned.leaks, 'run', endedBy === 'command' ? 'leak' : endedBy, REASONS[endedBy], explained),
  );
  // A state folder that cannot be written has had its one warning.
  if (warning && registration.isRegistered) plan.warn(warning);

  // The peak of a run that was cut short says little of what the command needs.
  if (endedBy === 'command' && !result.signal && !wasSignalled) registration.learn(result.peakMemoryBytes);

  // A process that a limit or a signal ended has not outlived this run, and is no leak of the run around it.
  const outlived = leaks.filter(({ inner }) => endedBy === 'command' || inner);
  registration.passUp(
    outlived.map((leak) => ({ ...leak, inner: { listed: plan.listsLeaks || leak.inner?.listed === true } })),
  );
  if (registration.isRegistered) noteLastRun(registration.entry, result, leaks.length);
}
