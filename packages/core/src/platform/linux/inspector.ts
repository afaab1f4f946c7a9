import { statSync } from 'node:fs';
import { baseName, interpreterOf } from '../../catalog/program';
import { attempt } from '../../errors';
import type { ProcessEntry } from '../types';
import { listNumbers, readLink, readShort } from './files';

const SIGUSR1_BIT = 1 << 9;

export function whyNoInspector({ pid }: ProcessEntry): string | undefined {
  const executable = readLink(`/proc/${pid}/exe`)?.replace(/ \(deleted\)$/, '');
  if (!executable) return 'its program could not be read';
  if (interpreterOf(baseName(executable)) !== 'node') return 'it is not a Node process';
  const caught = /^SigCgt:\s+\w*(\w{4})$/m.exec(readShort(`/proc/${pid}/status`) ?? '')?.[1] ?? '0';
  if (!(Number.parseInt(caught, 16) & SIGUSR1_BIT)) return 'the signal that opens its inspector would end it';
  const isOurNetwork = readLink(`/proc/${pid}/ns/net`) === readLink('/proc/self/ns/net');
  return isOurNetwork ? undefined : 'it is in a container or sandbox with a network of its own';
}

/** Services have the numbers below 1000, and systemd's temporary users and `nobody` those from 60000 to 65535. */
const isPerson = (uid: number): boolean => uid >= 1000 && (uid < 60_000 || uid > 65_535);

export function hasOtherUsers(): boolean {
  const pids = listNumbers('/proc') ?? [];
  const ownerOf = (pid: number): number => attempt(() => statSync(`/proc/${pid}`).uid) ?? 0;
  // Under hidepid, nobody else shows.
  return !pids.includes(1) || pids.map(ownerOf).some((uid) => isPerson(uid) && uid !== process.geteuid?.());
}
