// The tools that find a process by its TCP port.

import type { TcpEnd } from '@test-orphan-guard/core/platform';
import type { Machine } from '@test-orphan-guard/core/reaper';
import { NOT_SEEN, pidsOf, printed, readFlags, splitSignal, type Tool } from './tool';

const nameOf = ({ pid }: TcpEnd, machine: Machine): string =>
  machine.processes().find((one) => one.pid === pid)?.name ?? NOT_SEEN;

/** For lsof's `tcp@host:3000,4000-4010`. It matches either end, so a port's clients are listed too. */
function addressTest(address: string): ((socket: TcpEnd) => boolean) | undefined {
  const match = /^[46]?(?:tcp)?(?:@[\w.]+)?(?::([\d,-]+))?$/i.exec(address);
  if (!match) return undefined;
  const ranges = (match[1] ?? '1-65535').split(',').map((range) => range.split('-').map(Number));
  const has = (port: number): boolean => ranges.some(([from = 0, to = from]) => port >= from && port <= to);
  return ({ port, remotePort }) => has(port) || has(remotePort);
}

const lsof: Tool = ({ args, machine, found }) => {
  // The address after `-i` may be left out.
  const words = args.map((word, at) =>
    /^-[tnPwa]*i$/.test(word) && (args[at + 1] ?? '-')[0] === '-' ? `${word}tcp` : word,
  );
  const flags = readFlags(words, 'tnPwai:s:c:');
  const tests = flags?.values('i').map(addressTest) ?? [];
  const [state = ''] = flags?.values('s') ?? [];
  if (!flags || flags.operands.length > 0 || tests.length === 0 || tests.includes(undefined)) return undefined;
  if (!/^(tcp:listen)?$/i.test(state)) return undefined;
  const isNamed = (name: string): boolean => flags.values('c').some((start) => name.startsWith(start));
  const sockets = machine
    .sockets()
    .filter((socket) => tests.some((test) => test?.(socket)) && (socket.isListening || !state))
    .filter((socket) => !flags.has('a') || !flags.has('c') || isNamed(nameOf(socket, machine)))
    .sort((a, b) => a.pid - b.pid);
  // Without `-a`, lsof lists what any one of its options selects.
  const named = flags.has('a') ? [] : machine.processes().filter(({ name }) => isNamed(name));
  const pids = pidsOf([...sockets, ...named]);
  found(pids);
  if (flags.has('t')) return printed(pids);
  const rows = sockets.map((socket) => {
    const { pid, port, remotePort, isListening } = socket;
    const address = isListening ? `*:${port} (LISTEN)` : `localhost:${port}->localhost:${remotePort} (ESTABLISHED)`;
    const command = nameOf(socket, machine).replaceAll(' ', '_').slice(0, 9);
    return `${command}  ${pid} ${machine.user} ${`${NOT_SEEN} `.repeat(4)}TCP ${address}`;
  });
  return printed(rows.length > 0 ? ['COMMAND PID USER FD TYPE DEVICE SIZE/OFF NODE NAME', ...rows] : []);
};

/** That of macOS knows no ports, and kills nothing. */
const fuser: Tool = ({ args, machine, found, signal }) => {
  const split = splitSignal(args);
  const flags = readFlags(split.rest, 'kvsn:', { kill: 'k', silent: 's' });
  if (!flags || machine.system === 'darwin') return undefined;
  const shape = flags.values('n')[0] === 'tcp' ? /^\d+(\/tcp)?$/ : /^\d+\/tcp$/;
  if (!flags.operands.every((word) => shape.test(word))) return undefined;
  const ports = flags.operands.map((word) => Number.parseInt(word, 10));
  const pids = pidsOf(machine.sockets().filter(({ port }) => ports.includes(port)));
  found(pids);
  if (flags.has('k')) signal(pids, split.signal ?? '-9');
  return printed(pids);
};

const killPort: Tool = ({ args, machine, signal }) => {
  const ports = readFlags(args, 'pv', { port: 'p', verbose: 'v' })?.operands.flatMap((word) =>
    word.split(',').map(Number),
  );
  if (!ports) return undefined;
  signal(pidsOf(machine.sockets().filter(({ port, isListening }) => isListening && ports.includes(port))), '-9');
  return '';
};

/** For Linux's `ss -ltnp` and `netstat -ltnp`, which list listeners with their pids. */
const listenersAs =
  (heading: string, rowOf: (socket: TcpEnd, name: string) => string): Tool =>
  ({ args, machine, found }) => {
    const flags = readFlags(args, 'ltunpH46');
    const filter = /^(?:\(? ?sport = :(\d+) ?\)?)?$/.exec(flags?.operands.join(' ') ?? '');
    if (!flags?.has('l') || !flags.has('p') || !filter || machine.system === 'darwin') return undefined;
    const sockets = machine
      .sockets()
      .filter(({ port, isListening }) => isListening && port === Number(filter[1] ?? port));
    found(pidsOf(sockets));
    const rows = sockets.map((socket) => rowOf(socket, nameOf(socket, machine)));
    return printed(flags.has('H') ? rows : [heading, ...rows]);
  };

export const BY_PORT: Record<string, Tool> = {
  lsof,
  fuser,
  'kill-port': killPort,
  ss: listenersAs(
    'State Recv-Q Send-Q Local Address:Port Peer Address:Port Process',
    ({ pid, port }, name) => `LISTEN  0 511 *:${port} *:* users:(("${name}",pid=${pid},fd=${NOT_SEEN}))`,
  ),
  netstat: listenersAs(
    'Active Internet connections (only servers)\nProto Recv-Q Send-Q Local Address Foreign Address State PID/Program name',
    ({ pid, port }, name) => `tcp  0 0 0.0.0.0:${port} 0.0.0.0:* LISTEN ${pid}/${name}`,
  ),
};
