import { fstatSync, readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { attempt } from '../../errors';
import type { MarkRequest, ProcessEntry, RunMark } from '../types';
import type { OpenFile } from './lsof';

/** The lowest that is free is taken, since each step costs some priority. */
const NICE_STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** zsh gives 5 to each background job, `nice` gives 10, and 19 is where every larger request ends. */
const isCommon = (nice: number): boolean => nice === 5 || nice === 10 || nice >= 19;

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

/** A nice value that no process of the user has. It is inherited, cannot be lowered, and shows in `ps`. */
export function markRun({ marksSelf, reserve }: MarkRequest, table: ProcessEntry[]): RunMark | undefined {
  const inUse = new Set(table.filter(({ uid }) => uid === process.geteuid?.()).map(({ nice }) => nice));
  // A run inside another leaves the first four to runs of their own.
  const base = getPriority() > 0 ? Math.max(5, getPriority()) : getPriority();
  const nice = NICE_STEPS.map((step) => base + step).find(
    (value) => value > 0 && !isCommon(value) && !inUse.has(value) && reserve(value),
  );
  if (nice === undefined) return undefined;
  // Not through /usr/bin/nice, which would strip DYLD_* from the command's environment.
  const mark = (pid: number): boolean => attempt(() => setPriority(pid, nice) === undefined) === true;
  // A program that uses the library keeps its own priority, so there the command's very first fork can be missed.
  if (!marksSelf) return { prefix: [], nice, afterSpawn: mark };
  return mark(0) ? { prefix: [], nice } : undefined;
}
