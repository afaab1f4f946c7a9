import type { Connections, Stream } from '../types';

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
  const { type, address: id, name = '' } = file;
  if (type === 'REG') return { type: 'file', path: name };
  if (name === '/dev/null') return { type: 'null' };
  if (name.startsWith('/dev/tty')) return { type: 'terminal' };
  if (type === 'PIPE') return { type: 'pipe', id, connected: name.startsWith('->0x') || (name ? undefined : false) };
  if (type !== 'unix') return { type: 'unknown' };
  return { type: 'socket', id, connected: name.startsWith('->0x') || (name === '->(none)' ? false : undefined) };
}

const localPort = ({ name = '' }: OpenFile): number => Number(/:(\d+)(->|$)/.exec(name)?.[1]);

/** `all` holds every process that was read, to tell which of them is at the other end of a pipe or connection. */
export function toConnections(files: OpenFile[], all: Map<number, OpenFile[]>, channelFd?: string): Connections {
  const holdersOf = (isOtherEnd: (file: OpenFile) => boolean): number[] =>
    [...all].filter(([, others]) => others.some(isOtherEnd)).map(([pid]) => pid);
  const stream = (fd: string): Stream => {
    const file = files.find((candidate) => candidate.fd === fd);
    const found = toStream(file);
    const holders = found.connected ? holdersOf(({ address }) => `->${address}` === file?.name) : [];
    return holders.length > 0 ? { ...found, holders } : found;
  };
  const ports = new Set(files.filter(({ tcpState }) => tcpState === 'LISTEN').map(localPort));
  // A socket that was accepted shows its listener's path again.
  const paths = files.filter(({ type, name }) => type === 'unix' && name?.startsWith('/')).map(({ name }) => name);
  const clientOf = ({ name = '' }: OpenFile): number => {
    const reversed = name.split('->').reverse().join('->');
    return holdersOf((other) => other.name === reversed)[0] ?? 0;
  };
  return {
    stdin: stream('0'),
    stdout: stream('1'),
    stderr: stream('2'),
    channel: channelFd ? stream(channelFd) : undefined,
    ports: [...ports],
    listensOnUnixSocket: paths.length > 0,
    clients: [
      ...files.filter((file) => file.tcpState === 'ESTABLISHED' && ports.has(localPort(file))).map(clientOf),
      ...paths.filter((path, index) => paths.indexOf(path) < index).map(() => 0),
    ],
  };
}
