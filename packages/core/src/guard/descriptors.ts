import type { ChildProcess, IOType } from 'node:child_process';
import { closeSync, existsSync, fstatSync, readdirSync } from 'node:fs';
import { attempt } from '../errors';
import { readDescriptors } from '../processes/linux/descriptors';
import { readLink } from '../processes/linux/files';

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
  const numbers = [...links.keys()].sort((a, b) => a - b);
  const lastOwn = Math.max(...numbers.filter((fd) => links.get(fd)?.startsWith('anon_inode:')));
  const own = new Set<number>();
  for (const fd of numbers) {
    const link = links.get(fd) as string;
    if (link.startsWith('anon_inode:')) own.add(fd);
    // Node opens a pipe only after a poller, and holds both its ends. So may a child of make, but its parent does too.
    if (own.size === 0 || own.has(fd) || !link.startsWith('pipe:')) continue;
    const ends = numbers.filter((number) => links.get(number) === link);
    if (ends.length !== 2 || ends[0] !== fd) continue;
    const inParent = `/proc/${process.ppid}/fd/${fd}`;
    if (existsSync(inParent) && readLink(inParent) === link) continue;
    // Its pipes come before its last descriptor, which is an eventfd. Later ones were inherited.
    if (fd < lastOwn) for (const end of ends) own.add(end);
  }
  const pass = numbers.filter((fd) => fd > 2 && !own.has(fd));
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
