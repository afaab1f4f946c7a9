import type { ChildProcess } from 'node:child_process';
import { signalChild, signalChildGroup } from '../../terminate/signal';
import { now, sleep } from '../../time';

/** For a sandbox that hides the process table: ends the command, and its group if the guard made that. */
export async function sweepBlind(child: ChildProcess, ownsGroup: boolean, graceMs: number): Promise<void> {
  const send = (signal: NodeJS.Signals): boolean => {
    if (ownsGroup) return signalChildGroup(child, signal) === 'sent';
    signalChild(child, signal);
    return child.exitCode === null && child.signalCode === null;
  };
  const deadline = now() + graceMs;
  send('SIGTERM');
  // SIGCONT wakes the stopped, and tells whether anything is left.
  while (send('SIGCONT')) {
    if (now() >= deadline) return void send('SIGKILL');
    await sleep(20);
  }
}
