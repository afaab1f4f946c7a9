import type { Connections, Stream, TcpEnd } from '../types';

/** Descriptor, type, device (the address of a pipe or socket), name and TCP state. */
export const LSOF_FIELDS = '-FpftdnT';

export interface OpenFile {
  fd: string;
  type?: string;
  address?: string;
  name?: string;
  tcpState?: string;
}

/** Output of `lsof -F`, by pid: each line is one field, tagged by its first letter. */
export function parseOpenFiles(output: string): Map<number, OpenFile[]> {
  const byPid = new Map<number, OpenFile[]>();
  let files: OpenFile[] = [];
  for (const line of output.split('\n')) {
    const value = line.slice(1);
    const file = files.at(-1);
    if (line[0] === 'p') {
      files = [];
      byPid.set(Number(value), files);
    } else if (line[0] === 'f') files.push({ fd: value });
    else if (file && line[0] === 't') file.type = value;
    else if (file && line[0] === 'd') file.address = value;
    else if (file && line[0] === 'n') file.name = value;
    else if (file && line.startsWith('TST=')) file.tcpState = line.slice(4);
  }
  return byPid;
}

function toStream(file: OpenFile | undefined): Stream {
  if (!file) return { type: 'gone' };
  if (file.name === '(revoked)') return { type: 'hung-up' };
  const { type, name = '' } = file;
  if (type === 'REG') return { type: 'file', path: name };
  if (name === '/dev/null') return { type: 'null' };
  if (name.startsWith('/dev/tty')) return { type: 'terminal' };
  if (type === 'PIPE') return { type: 'pipe', connected: name.startsWith('->0x') || (name ? undefined : false) };
  if (type !== 'unix') return { type: 'unknown' };
  return { type: 'socket', connected: name.startsWith('->0x') || (name === '->(none)' ? false : undefined) };
}

const localPort = ({ name = '' }: OpenFile): number => Number(/:(\d+)(->|$)/.exec(name)?.[1]);

const remotePort = ({ name = '' }: OpenFile): number => Number(/->.*:(\d+)$/.exec(name)?.[1] ?? 0);

export const toTcpEnds = (all: Map<number, OpenFile[]>): TcpEnd[] =>
  [...all].flatMap(([pid, files]) =>
    files.map((file) => ({
      pid,
      port: localPort(file),
      remotePort: remotePort(file),
      isListening: file.tcpState === 'LISTEN',
    })),
  );

/** Which processes hold a file: a pipe or a Unix socket by `->` and its address, a TCP socket by its name. With `to`, its other end. */
export type Holders = Map<string, number[]>;

export function findHolders(all: Map<number, OpenFile[]>): Holders {
  const holders: Holders = new Map();
  for (const [pid, files] of all) {
    const keys = files.flatMap(({ address, name = '', tcpState }) =>
      tcpState ? name : [`->${address}`, `to ${name}`],
    );
    for (const key of new Set(keys)) {
      const pids = holders.get(key) ?? [];
      pids.push(pid);
      holders.set(key, pids);
    }
  }
  return holders;
}

export function toConnections(files: OpenFile[], openers: Holders, channelFd?: string): Connections {
  const stream = (fd: string): Stream => {
    const file = files.find((candidate) => candidate.fd === fd);
    const found = toStream(file);
    // The other end is with a process that was not read, if with none of these.
    const holders = found.connected && (openers.get(file?.name ?? '') ?? [0]);
    return holders ? { ...found, holders } : found;
  };
  const ports = new Set(files.filter(({ tcpState }) => tcpState === 'LISTEN').map(localPort));
  const outgoing = files.filter((file) => file.tcpState === 'ESTABLISHED' && !ports.has(localPort(file)));
  // A socket that was accepted shows its listener's path again.
  const named = files.filter(({ type, name }) => type === 'unix' && name && !name.startsWith('->'));
  const accepted = named.filter((file) => named.find(({ name }) => name === file.name) !== file);
  const clientOf = ({ name = '' }: OpenFile): number => {
    const reversed = name.split('->').reverse().join('->');
    return openers.get(reversed)?.[0] ?? 0;
  };
  return {
    stdin: stream('0'),
    stdout: stream('1'),
    stderr: stream('2'),
    channel: channelFd ? stream(channelFd) : undefined,
    ports: [...ports],
    connectedTo: [...new Set(outgoing.map(remotePort))],
    listensOnUnixSocket: named.length > 0,
    clients: [
      ...files.filter((file) => file.tcpState === 'ESTABLISHED' && ports.has(localPort(file))).map(clientOf),
      ...accepted.map(({ address }) => openers.get(`to ->${address}`)?.[0] ?? 0),
    ],
  };
}

/**
 * macOS does not show what a process waits for, so any input on which a read can block is a doubt. A runner never writes to
 * the input that it gives a worker, so no read of that one could have succeeded.
 */
export function hasInputThatCanBlock(files: OpenFile[], runnersFiles: OpenFile[] = []): boolean {
  const stdin = files.find(({ fd }) => fd === '0');
  const { type, connected } = toStream(stdin);
  const isRunners = runnersFiles.some(({ address }) => `->${address}` === stdin?.name);
  const hasOpenedOne = files.some((file) => file.type === 'FIFO' || file.name === '/dev/tty');
  return hasOpenedOne || type === 'terminal' || (connected === true && !isRunners);
}
