import { signalUnchecked } from '../../terminate/signal';
import { now, sleep } from '../../time';

/** For a sandbox that hides the process table: ends the group that the guard made, or else the command while it runs. */
export async function sweepBlind(
  target: () => { group?: number; commandPid?: number },
  graceMs: number,
): Promise<void> {
  const send = (signal: NodeJS.Signals): boolean => signalUnchecked(target(), signal) === 'sent';
  const deadline = now() + graceMs;
  send('SIGTERM');
  // SIGCONT wakes the stopped, and tells whether anything is left.
  while (send('SIGCONT')) {
    if (now() >= deadline) return void send('SIGKILL');
    await sleep(20);
  }
}
