import type { ChildProcess, IOType } from 'node:child_process';
import { closeSync, fstatSync, readdirSync } from 'node:fs';
import { attempt } from '../errors';
import { accessOf, readDescriptors } from '../processes/linux/descriptors';

// Node closes descriptors above 2 when it starts a child, unless they are named. It also opens a dozen of its own
// as it starts, and those have to be told from the inherited ones.

export interface Inherited {
  /** To hand to the command. */
  pass: number[];
  /** To close afterwards, so that the guard holds no pipe open that the command has closed. */
  close: number[];
}

function inheritedOnLinux(): Inherited {
  const links = [...(readDescriptors(process.pid) ?? [])];
  let parents: Set<string> | undefined;
  const isNodes = ([fd, link]: [number, string]): boolean => {
    if (link.startsWith('anon_inode:')) return true;
    if (!link.startsWith('pipe:')) return false;
    const others = links.filter(([other, same]) => same === link && other !== fd);
    if (!others.some(([other]) => accessOf(process.pid, other).writes !== accessOf(process.pid, fd).writes))
      return false;
    // Node holds both ends of its own pipes. So does a child of make, but then its parent has them too.
    parents ??= new Set(readDescriptors(process.ppid)?.values());
    return !parents.has(link);
  };
  const pass = links.filter((link) => link[0] > 2 && !isNodes(link)).map(([fd]) => fd);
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
