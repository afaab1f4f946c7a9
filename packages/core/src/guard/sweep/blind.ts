import { signalUnchecked } from '../../terminate/signal';
import { until } from '../../time';

/** For a sandbox that hides the process table: ends the group that the guard made, or else the command while it runs. */
export async function sweepBlind(
  target: () => { group?: number; commandPid?: number },
  graceMs: number,
): Promise<void> {
  const send = (signal: NodeJS.Signals): boolean => signalUnchecked(target(), signal) === 'sent';
  send('SIGTERM');
  // SIGCONT wakes the stopped, and tells whether anything is left.
  if (!(await until(() => !send('SIGCONT'), graceMs))) send('SIGKILL');
}
