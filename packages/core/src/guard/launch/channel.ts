// Node took over the IPC channel of a forked guard as it started, so its messages are carried across.

import type { ChildProcess } from 'node:child_process';

/** An exit closes the channel too, a moment before it is known. The parent must not hear of that before the guard exits. */
const EXIT_NOTICED_MS = 100;

/** Returns a function to await before exiting: the command's last messages may still be on their way. */
export function carryMessages(child: ChildProcess): () => Promise<unknown> {
  let sent: Promise<unknown> | undefined;
  const passOnDisconnect = async (): Promise<void> => {
    await sent;
    if (process.connected && child.exitCode === null && child.signalCode === null) process.disconnect();
  };
  process.on('message', (message, handle) => child.send(message as object, handle as undefined, () => {}));
  child.on('message', (message, handle) => {
    sent = new Promise((resolve) => process.send?.(message, handle, undefined, resolve));
  });
  process.on('disconnect', () => child.connected && child.disconnect());
  child.on('disconnect', () => setTimeout(passOnDisconnect, EXIT_NOTICED_MS).unref());
  // The channel is read between the two turns.
  return () => new Promise((resolve) => setImmediate(() => setImmediate(() => resolve(sent))));
}
