import { fstatSync, readdirSync, writeSync } from 'node:fs';
import { attempt } from '../../errors';
import { now } from '../../time';
import type { OpenFile } from './lsof';

interface Pipe {
  fd: number;
  ino: number;
  ctimeMs: number;
}

const isWriteEnd = ({ fd }: Pipe): boolean => attempt(() => writeSync(fd, Buffer.alloc(0))) !== undefined;

/** Node makes each pipe as two neighbours, the reading end first. A caller's pipe is older, and seldom has that shape. */
function areAllNodes(pipes: Pipe[]): boolean {
  const startedAt = Date.now() - now();
  return pipes.every((pipe, index) => {
    if (index % 2 === 0) return !isWriteEnd(pipe) && pipes[index + 1]?.fd === pipe.fd + 1;
    // A Mac gives a pipe's exact time. Under its imitation the time is coarse, but both ends have one inode.
    return (pipe.ctimeMs > startedAt || pipe.ino === pipes[index - 1]?.ino) && isWriteEnd(pipe);
  });
}

/** Node's own pipes are those of which it holds both ends. Handed on, they would become blocking, and hang the guard. */
export function inheritedDescriptors(readOwn: (fds: number[]) => OpenFile[]): number[] {
  const open = (attempt(() => readdirSync('/dev/fd')) ?? []).map(Number).flatMap((fd) => {
    const stats = fd > 2 ? attempt(() => fstatSync(fd)) : undefined;
    // A kqueue reads as a FIFO without permissions.
    return stats && (stats.mode & 0o777) !== 0
      ? { fd, ino: stats.ino, ctimeMs: stats.ctimeMs, isPipe: stats.isFIFO() }
      : [];
  });
  const pipes = open.filter(({ isPipe }) => isPipe).sort((a, b) => a.fd - b.fd);
  // lsof is slow to start, and the command is waiting.
  const files = areAllNodes(pipes) ? [] : readOwn(pipes.map(({ fd }) => fd));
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
