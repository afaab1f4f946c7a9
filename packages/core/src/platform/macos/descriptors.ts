import { fstatSync, readdirSync } from 'node:fs';
import { attempt } from '../../errors';
import type { OpenFile } from './lsof';

/** Node's own pipes are those of which it holds both ends. Handed on, they would become blocking, and hang the guard. */
export function inheritedDescriptors(readOwn: (fds: number[]) => OpenFile[]): number[] {
  const open = (attempt(() => readdirSync('/dev/fd')) ?? []).map(Number).flatMap((fd) => {
    const stats = fd > 2 ? attempt(() => fstatSync(fd)) : undefined;
    // A kqueue reads as a FIFO without permissions.
    return stats && (stats.mode & 0o777) !== 0 ? { fd, isPipe: stats.isFIFO() } : [];
  });
  const pipes = open.filter(({ isPipe }) => isPipe).map(({ fd }) => fd);
  const files = pipes.length > 0 ? readOwn(pipes) : [];
  // make hands both ends of its job server's pipe to its commands.
  const ofMake =
    /--jobserver-\w+=(\d+),(\d+)/
      .exec(process.env.MAKEFLAGS ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  const isInherited = (fd: number): boolean => {
    const file = files.find((candidate) => candidate.fd === String(fd));
    return ofMake.includes(fd) || (file !== undefined && !files.some(({ address }) => `->${address}` === file.name));
  };
  return open.filter(({ fd, isPipe }) => !isPipe || isInherited(fd)).map(({ fd }) => fd);
}
