import { spawnSync } from 'node:child_process';
import { readText } from './files';

export interface TcpSocket {
  inode: string;
  listening: boolean;
  established: boolean;
  port: number;
  remotePort: number;
}

export interface UnixSocket {
  listening: boolean;
  /** Undefined unless it is a connected stream. */
  connected?: boolean;
  /** A listener's address, which the sockets that it has accepted show too. */
  path?: string;
}

const rows = (text: string | undefined): string[][] =>
  (text ?? '')
    .split('\n')
    .slice(1, -1)
    .map((line) => line.trim().split(/\s+/));

const portOf = (address = ''): number => Number.parseInt(address.slice(-4), 16);

/** The TCP sockets in the network namespace of a process. */
export function readTcpSockets(pid: number | 'self'): TcpSocket[] | undefined {
  const version4 = readText(`/proc/${pid}/net/tcp`);
  // WSL 1 has the file, but empty: not even a heading.
  if (!version4) return undefined;
  return [...rows(version4), ...rows(readText(`/proc/${pid}/net/tcp6`))].map((row) => ({
    inode: row[9] ?? '',
    listening: row[3] === '0A',
    established: row[3] === '01',
    port: portOf(row[1]),
    remotePort: portOf(row[2]),
  }));
}

/** By inode. A connected socket has three references, and two once its other end has closed. */
export function readUnixSockets(pid: number): Map<string, UnixSocket> {
  const sockets = new Map<string, UnixSocket>();
  for (const [, references = '', , flags, type, state, inode = '', path] of rows(readText(`/proc/${pid}/net/unix`))) {
    const count = Number.parseInt(references, 16);
    const isStream = type === '0001' && state === '03' && count >= 2;
    sockets.set(inode, { listening: flags === '00010000', connected: isStream ? count > 2 : undefined, path });
  }
  return sockets;
}

/** The inode at the other end of each Unix socket. /proc does not tell, so this is empty where `ss` is not installed. */
export function readUnixPeers(): Map<string, string> {
  const env = { PATH: '/usr/bin:/bin:/usr/sbin:/sbin' };
  const { stdout } = spawnSync('ss', ['-xn'], { encoding: 'utf8', env, timeout: 5000, maxBuffer: 2 ** 26 });
  const ends = [...(stdout ?? '').matchAll(/ (\d+) +\* +([1-9]\d*)\s*$/gm)];
  return new Map(ends.map(([, inode = '', peer = '']) => [inode, peer]));
}
