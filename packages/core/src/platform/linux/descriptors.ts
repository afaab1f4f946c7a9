import { lstatSync } from 'node:fs';
import { attempt } from '../../errors';
import { listNumbers, readLink } from './files';

/** What each descriptor of a process points to, such as `pipe:[123]`. Undefined if we may not look. */
export function readDescriptors(pid: number): Map<number, string> | undefined {
  const numbers = listNumbers(`/proc/${pid}/fd`);
  if (!numbers) return undefined;
  const links = new Map<number, string>();
  for (const fd of numbers) {
    const link = readLink(`/proc/${pid}/fd/${fd}`);
    if (link !== undefined) links.set(fd, link);
  }
  // Some sandboxes list the descriptors and refuse every link.
  return numbers.length > 0 && links.size === 0 ? undefined : links;
}

/** The mode of a descriptor's link shows how it was opened. */
export function accessOf(pid: number, fd: number): { reads: boolean; writes: boolean } {
  const mode = attempt(() => lstatSync(`/proc/${pid}/fd/${fd}`).mode) ?? 0;
  return { reads: (mode & 0o400) !== 0, writes: (mode & 0o200) !== 0 };
}

export interface OpenFiles {
  holders: Map<string, { pid: number; fd: number }[]>;
  /** Processes whose descriptors we may not see. */
  hidden: number[];
}

/** Who holds each pipe and socket of the machine. This is the one costly read, so it is made only on demand. */
export function readOpenFiles(known?: Map<number, Map<number, string> | undefined>): OpenFiles {
  const files: OpenFiles = { holders: new Map(), hidden: [] };
  for (const pid of listNumbers('/proc') ?? []) {
    const links = known?.get(pid) ?? readDescriptors(pid);
    if (!links) files.hidden.push(pid);
    for (const [fd, link] of links ?? []) {
      if (!link.startsWith('pipe:') && !link.startsWith('socket:')) continue;
      const holders = files.holders.get(link);
      if (holders) holders.push({ pid, fd });
      else files.holders.set(link, [{ pid, fd }]);
    }
  }
  return files;
}
