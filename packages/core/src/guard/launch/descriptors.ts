import type { IOType } from 'node:child_process';
import { closeSync } from 'node:fs';
import { attempt } from '../../errors';

// Node closes descriptors above 2 when it starts a child, unless they are named.

const channelFd = (): number | undefined => (process.channel as { fd?: number } | undefined)?.fd;

export function stdioFor(inherited: number[]): (IOType | 'ipc' | number)[] {
  const channel = channelFd();
  return Array.from({ length: Math.max(2, channel ?? 0, ...inherited) + 1 }, (_, fd) => {
    if (fd === channel) return 'ipc';
    return fd <= 2 || inherited.includes(fd) ? fd : 'ignore';
  });
}

/** Closes the guard's copies, so that it holds no pipe open that the command has closed. */
export function handOver(inherited: number[]): void {
  for (const fd of inherited) if (fd !== channelFd()) attempt(() => closeSync(fd));
}
