import { statSync } from 'node:fs';
import { baseName, interpreterOf } from '../../catalog/program';
import { attempt } from '../../errors';
import type { Inspector } from '../contract';
import type { ProcessEntry, ProcessId } from '../types';
import { readDescriptors } from './descriptors';
import { listNumbers, readLink, readShort } from './files';
import { readTcpSockets } from './sockets';
import { waitOf } from './wait';

const SIGUSR1_BIT = 1 << 9;
const EVENT_LOOP = 'anon_inode:[eventpoll]';

function whyNoInspector({ pid }: ProcessEntry): string | undefined {
  const executable = readLink(`/proc/${pid}/exe`)?.replace(/ \(deleted\)$/, '');
  if (!executable) return 'its program could not be read';
  if (interpreterOf(baseName(executable)) !== 'node') return 'it is not a Node process';
  const caught = /^SigCgt:\s+\w*(\w{4})$/m.exec(readShort(`/proc/${pid}/status`) ?? '')?.[1];
  // gVisor does not tell, which is a doubt like any other.
  if (caught && !(Number.parseInt(caught, 16) & SIGUSR1_BIT)) return 'the signal that opens its inspector would end it';
  const isOurNetwork = readLink(`/proc/${pid}/ns/net`) === readLink('/proc/self/ns/net');
  return isOurNetwork ? undefined : 'it is in a container or sandbox with a network of its own';
}

function listeningOf({ pid }: ProcessId): { ports: number[]; loops: number } | undefined {
  const links = [...(readDescriptors(pid)?.values() ?? [])];
  const sockets = readTcpSockets(pid)?.filter(
    ({ listening, inode }) => listening && links.includes(`socket:[${inode}]`),
  );
  return (
    sockets && { ports: sockets.map(({ port }) => port), loops: links.filter((link) => link === EVENT_LOOP).length }
  );
}

function readsStdin(entry: ProcessId): boolean {
  const { pid } = entry;
  const links = [...(readDescriptors(pid) ?? [])];
  const isWatched = ([fd, link]: [number, string]): boolean =>
    link === EVENT_LOOP && /^tfd:\s+0 /m.test(readShort(`/proc/${pid}/fdinfo/${fd}`) ?? '');
  if (waitOf(entry) !== 'read') return links.some(isWatched);
  // Only a debugger may see a call's arguments. Without them, it must have nothing else to read.
  const call = readShort(`/proc/${pid}/syscall`);
  return call ? /^\d+ 0x0 /.test(call) : links.every(([fd, link]) => fd <= 2 || !/^(pipe|socket):/.test(link));
}

/** Services have the numbers below 1000, and systemd's temporary users and `nobody` those from 60000 to 65535. */
const isPerson = (uid: number): boolean => uid >= 1000 && (uid < 60_000 || uid > 65_535);

function hasOtherUsers(): boolean {
  const pids = listNumbers('/proc') ?? [];
  const ownerOf = (pid: number): number => attempt(() => statSync(`/proc/${pid}`).uid) ?? 0;
  // Each network namespace has files of its own here, which anybody may look at.
  const networkOf = (pid: number): number | undefined => attempt(() => statSync(`/proc/${pid}/net/dev`).ino);
  const isOther = (pid: number): boolean =>
    isPerson(ownerOf(pid)) &&
    ownerOf(pid) !== process.geteuid?.() &&
    [undefined, networkOf(process.pid)].includes(networkOf(pid));
  // Under hidepid, nobody else shows.
  return !pids.includes(1) || pids.some(isOther);
}

export const linuxInspector: Inspector = {
  whyNoInspector,
  hasOtherUsers,
  waitOf,
  listeningOf,
  readsStdin,
  mayBeInBlockingRead: () => false,
};
