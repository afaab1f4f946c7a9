// Node reports a child's death by a real-time signal as exit 0. The kernel shows the truth until the child is reaped.
// libuv reaps when its signal pipe is readable, and serves that pipe last in a turn, so another watcher of it comes first.

import type { ChildProcess } from 'node:child_process';
import { constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { attempt } from '../../errors';
import { readDescriptors } from './descriptors';
import { readText } from './files';

/** Its place in /proc/PID/stat, counted from the state. */
const WAIT_STATUS = 49;
const FIRST_REAL_TIME_SIGNAL = 32;

/** The pipes that an event loop polls, and of which this process holds both ends. */
function signalPipes(): number[] {
  const links = readDescriptors(process.pid) ?? new Map<number, string>();
  const polled = [...links]
    .filter(([, link]) => link.includes('eventpoll'))
    .flatMap(([fd]) => [...(readText(`/proc/self/fdinfo/${fd}`) ?? '').matchAll(/^tfd: +(\d+)/gm)])
    .map(([, fd]) => Number(fd));
  const endsOf = (fd: number): number[] => [...links.keys()].filter((end) => links.get(end) === links.get(fd));
  return polled.filter((fd) => links.get(fd)?.startsWith('pipe:') && endsOf(fd).length > 1 && endsOf(fd)[0] === fd);
}

export function followExitCode(child: ChildProcess): () => number | null {
  const watchers = new Set<Socket>();
  let signal = 0;
  let hasExited = false;
  // A socket with no room to read into takes nothing from the pipe, and fails as soon as there is something.
  function watch(pipe: number): void {
    if (hasExited) return;
    const fd = openSync(`/proc/self/fd/${pipe}`, constants.O_RDONLY | constants.O_NONBLOCK);
    const options = { fd, writable: false, onread: { buffer: Buffer.alloc(0), callback: () => true } };
    const watcher = new Socket(options).unref().on('error', () => {
      watchers.delete(watcher);
      signal = Number(readText(`/proc/${child.pid}/stat`)?.split(') ').at(-1)?.split(' ')[WAIT_STATUS]) & 0x7f;
      setTimeout(() => attempt(() => watch(pipe))).unref();
    });
    watchers.add(watcher);
  }
  for (const pipe of signalPipes()) attempt(() => watch(pipe));
  child.on('exit', () => {
    hasExited = true;
    for (const watcher of watchers) watcher.destroy();
  });
  return () => (child.exitCode === 0 && signal >= FIRST_REAL_TIME_SIGNAL ? 128 + signal : child.exitCode);
}
