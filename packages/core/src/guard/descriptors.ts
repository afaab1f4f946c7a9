import type { ChildProcess, IOType } from 'node:child_process';
import { closeSync, fstatSync, readdirSync } from 'node:fs';
import { attempt } from '../errors';
import { accessOf, readDescriptors } from '../platform/linux/descriptors';

// Node closes descriptors above 2 when it starts a child, unless they are named. It also opens a dozen of its own
// as it starts, and those have to be told from the inherited ones.

export interface Inherited {
  /** To hand to the command. */
  pass: number[];
  /** To close afterwards, so that the guard holds no pipe open that the command has closed. */
  close: number[];
}

function inheritedOnLinux(): Inherited {
  const links = readDescriptors(process.pid) ?? new Map<number, string>();
  const numbers = [...links.keys()].filter((fd) => fd > 2).sort((a, b) => a - b);
  const linkOf = (fd: number): string => links.get(fd) ?? '';
  const pollers = numbers.filter((fd) => linkOf(fd).startsWith('anon_inode:'));
  // Node holds both ends of its own pipes, and opens them between its first poller and its last.
  let pairs = numbers
    .filter((fd) => linkOf(fd).startsWith('pipe:'))
    .map((fd) => ({ fd, ends: [...links.keys()].filter((other) => linkOf(other) === linkOf(fd)) }))
    .filter(({ fd, ends }) => ends.length === 2 && fd === Math.min(...ends))
    .filter(({ fd, ends }) => fd > Math.min(...pollers) && Math.max(...ends) < Math.max(...pollers));
  // It has one for each event loop, and one more. Any others are copies of one end, or make's, which its parent has too.
  if (pairs.length > pollers.filter((fd) => linkOf(fd).includes('eventpoll')).length + 1) {
    const parents = new Set(readDescriptors(process.ppid)?.values());
    pairs = pairs.filter(
      ({ fd, ends }) =>
        ends.filter((end) => accessOf(process.pid, end).writes).length === 1 && !parents.has(linkOf(fd)),
    );
  }
  const own = [...pollers, ...pairs.flatMap(({ ends }) => ends)];
  const pass = numbers.filter((fd) => !own.includes(fd));
  return { pass, close: pass };
}

/** A kqueue reads as a FIFO without permissions. Node's own pipes cannot be told apart, so no pipe is closed. */
function inheritedOnMac(): Inherited {
  const open = (attempt(() => readdirSync('/dev/fd')) ?? []).map(Number).flatMap((fd) => {
    const stats = fd > 2 ? attempt(() => fstatSync(fd)) : undefined;
    return stats && (stats.mode & 0o777) !== 0 ? { fd, isPipe: stats.isFIFO() } : [];
  });
  return { pass: open.map(({ fd }) => fd), close: open.filter(({ isPipe }) => !isPipe).map(({ fd }) => fd) };
}

/** Call this before anything opens a file or starts a child. */
export function findInherited(): Inherited {
  const { pass, close } = process.platform === 'linux' ? inheritedOnLinux() : inheritedOnMac();
  return { pass: pass.filter((fd) => fd !== channelFd()), close: close.filter((fd) => fd !== channelFd()) };
}

const channelFd = (): number | undefined => (process.channel as { fd?: number } | undefined)?.fd;

export function stdioFor({ pass }: Inherited): (IOType | 'ipc' | number)[] {
  const channel = channelFd();
  return Array.from({ length: Math.max(2, channel ?? 0, ...pass) + 1 }, (_, fd) => {
    if (fd === channel) return 'ipc';
    return fd <= 2 || pass.includes(fd) ? fd : 'ignore';
  });
}

export function handOver(child: ChildProcess, { close }: Inherited): void {
  for (const fd of close) attempt(() => closeSync(fd));
  if (!process.connected) return;
  // Node took over the IPC channel of a forked guard as it started, so its messages are carried across.
  const ignore = (): void => {};
  process.on('message', (message, handle) => child.send(message as object, handle as undefined, ignore));
  child.on('message', (message, handle) => process.send?.(message, handle, undefined, ignore));
  process.on('disconnect', () => child.connected && child.disconnect());
}
