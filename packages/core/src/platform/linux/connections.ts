import type { Connections, EntryWithInherited, ProcessEntry, Stream, TcpEnd } from '../types';
import { accessOf, type OpenFiles, readDescriptors, readOpenFiles } from './descriptors';
import { readLink } from './files';
import { readTcpSockets, readUnixPeers, readUnixSockets, type TcpSocket, type UnixSocket } from './sockets';
import { read } from './table';

const socketInode = (link: string): string | undefined => /^socket:\[(\d+)\]$/.exec(link)?.[1];

type UnixSockets = Map<string, UnixSocket>;

/** The processes at each end of a pipe. */
type PipeEnds = Record<'reads' | 'writes' | 'either', number[]>;

/** Reads a table of sockets once for each network namespace. */
function tableFor<Table>(
  pid: number,
  tables: Map<string | undefined, Table>,
  readTable: (pid: number) => Table,
): Table {
  const namespace = readLink(`/proc/${pid}/ns/net`);
  const table = tables.get(namespace) ?? readTable(pid);
  tables.set(namespace, table);
  return table;
}

/** One reading of streams and sockets. It shares the machine-wide tables among the processes it is asked about. */
class ConnectionReader {
  private readonly unixTables = new Map<string | undefined, UnixSockets>();
  private readonly tcpTables = new Map<string | undefined, TcpSocket[] | undefined>();
  private readonly descriptors = new Map<number, Map<number, string> | undefined>();
  private readonly socketOwners = new Map<string | undefined, number>();
  private readonly pipes = new Map<string, PipeEnds>();
  private peers?: Map<string, string>;
  private openFiles?: OpenFiles;
  private hidden?: ProcessEntry[];

  constructor(entries: EntryWithInherited[]) {
    for (const { pid } of entries) {
      const links = readDescriptors(pid);
      this.descriptors.set(pid, links);
      for (const link of links?.values() ?? []) if (socketInode(link)) this.socketOwners.set(socketInode(link), pid);
    }
  }

  read(entry: EntryWithInherited): Connections | undefined {
    const links = this.descriptors.get(entry.pid);
    if (!links) return undefined;
    const inodes = new Set([...links.values()].flatMap((link) => socketInode(link) ?? []));
    const unix: UnixSockets = inodes.size > 0 ? tableFor(entry.pid, this.unixTables, readUnixSockets) : new Map();
    // The kernel is slow to list TCP sockets, and most processes have none.
    const mayHaveTcp = [...inodes].some((inode) => !unix.has(inode));
    const tcp = mayHaveTcp ? tableFor(entry.pid, this.tcpTables, readTcpSockets) : [];
    if (!tcp) return undefined;
    const ports = new Set(tcp.filter((socket) => socket.listening && inodes.has(socket.inode)).map(({ port }) => port));
    const outgoing = tcp.filter(({ established, inode, port }) => established && inodes.has(inode) && !ports.has(port));
    const clientOf = (accepted: TcpSocket): number => {
      const client = tcp.find(({ port, remotePort }) => port === accepted.remotePort && remotePort === accepted.port);
      return (client && this.socketOwners.get(client.inode)) ?? 0;
    };
    const stream = (fd: number): Stream => this.streamOf(entry, fd, links.get(fd), unix);
    const own = [...inodes].flatMap((inode) => unix.get(inode) ?? []);
    const paths = own.filter(({ listening }) => listening).map(({ path }) => path);
    // A server may hand each connection to a child, as PostgreSQL does. A relative path may be another server's too.
    const isOurs = (inode: string, path = ''): boolean =>
      inodes.has(inode) || (path.startsWith('/') && this.socketOwners.has(inode));
    const accepted = [...(paths.length > 0 ? unix : [])].filter(
      ([inode, { connected, path }]) => connected && paths.includes(path) && isOurs(inode, path),
    );
    const peers = accepted.map(([inode]) => this.peerOf(inode));
    const channelFd = entry.inherited?.variables?.NODE_CHANNEL_FD;
    return {
      stdin: stream(0),
      stdout: stream(1),
      stderr: stream(2),
      channel: channelFd ? stream(Number(channelFd)) : undefined,
      ports: [...ports],
      connectedTo: [...new Set(outgoing.map(({ remotePort }) => remotePort))],
      listensOnUnixSocket: paths.length > 0,
      clients: [
        ...tcp.filter(({ established, port }) => established && ports.has(port)).map(clientOf),
        ...peers.flatMap((peer) => (peer ? (this.socketOwners.get(peer) ?? 0) : [])),
      ],
      ...(peers.includes(undefined) && { mayHaveClient: true }),
    };
  }

  private peerOf(inode: string): string | undefined {
    this.peers ??= readUnixPeers();
    return this.peers.get(inode);
  }

  private streamOf(entry: EntryWithInherited, fd: number, link: string | undefined, unix: UnixSockets): Stream {
    if (link === undefined) return { type: 'gone' };
    const path = link.replace(/ \(deleted\)$/, '');
    if (link === '/dev/null') return { type: 'null' };
    if (/^\/dev\/(pts\/|tty|console)/.test(link)) return { type: path === link ? 'terminal' : 'hung-up' };
    if (link.startsWith('/')) return { type: path === link ? 'file' : 'gone', path };
    if (link.startsWith('pipe:')) return this.pipeOf(entry, fd, link);
    const inode = socketInode(link);
    return inode ? { type: 'socket', connected: unix.get(inode)?.connected } : { type: 'unknown' };
  }

  /** Once for each pipe, since all the workers of a run may share one. */
  private endsOf(id: string, { holders }: OpenFiles): PipeEnds {
    const known = this.pipes.get(id);
    if (known) return known;
    const ends: PipeEnds = { reads: [], writes: [], either: [] };
    for (const { pid, fd } of holders.get(id) ?? []) {
      const { reads, writes } = accessOf(pid, fd);
      if (reads) ends.reads.push(pid);
      if (writes) ends.writes.push(pid);
      ends.either.push(pid);
    }
    this.pipes.set(id, ends);
    return ends;
  }

  private pipeOf(entry: EntryWithInherited, fd: number, id: string): Stream {
    this.openFiles ??= readOpenFiles(this.descriptors);
    const ends = this.endsOf(id, this.openFiles);
    const holders = accessOf(entry.pid, fd).writes ? ends.reads : ends.writes;
    if (holders.length > 0) return { type: 'pipe', connected: true, holders };
    this.hidden ??= read(this.openFiles.hidden);
    const overSsh = entry.inherited?.variables?.SSH_CONNECTION !== undefined;
    // The other end may be where we cannot look: outside the container, in `| sudo tee`, or in sshd.
    const mayBeHidden =
      ends.either.includes(1) ||
      this.hidden.some(
        (other) =>
          other.state !== 'zombie' &&
          (other.sid === entry.sid || (overSsh && other.name.startsWith('sshd') && other.start <= entry.start)),
      );
    return { type: 'pipe', connected: mayBeHidden ? undefined : false };
  }
}

export function readConnections(entries: EntryWithInherited[]): Map<number, Connections> {
  const reader = new ConnectionReader(entries);
  const found = new Map<number, Connections>();
  for (const entry of entries) {
    const connections = reader.read(entry);
    if (connections) found.set(entry.pid, connections);
  }
  return found;
}

export function readListeners(port?: number): number[] {
  const sockets = (readTcpSockets('self') ?? []).filter(
    (socket) => socket.listening && socket.port === (port ?? socket.port),
  );
  if (sockets.length === 0) return [];
  const { holders } = readOpenFiles();
  return [...new Set(sockets.flatMap(({ inode }) => holders.get(`socket:[${inode}]`)?.map(({ pid }) => pid) ?? 0))];
}

export function readTcpEnds(): TcpEnd[] {
  const { holders } = readOpenFiles();
  return (readTcpSockets('self') ?? []).flatMap(({ inode, port, remotePort, listening }) =>
    (holders.get(`socket:[${inode}]`) ?? []).map(({ pid }) => ({ pid, port, remotePort, isListening: listening })),
  );
}
