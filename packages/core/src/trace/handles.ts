// What this process has open, and where it was opened.

import { attempt } from '../errors';
import { find, framesIn, type Note } from '../runs/journal-format';
import { type Inside, listHandles } from '../why/inspector/probes';
import { apply, type Call, errorHere, noteCall, recall, remember, watch, weakList, wrap } from './calls';
import { note } from './notes';
import { RUNNERS } from './runners';

export const timers = weakList<Inside>((timer) => !timer._destroyed);
export const workers = weakList<Inside>((worker) => worker.threadId !== -1);

const ownSymbol = (object: Inside, name: string): Inside =>
  object[Object.getOwnPropertySymbols(object).find(({ description }) => description === name) ?? ''];

/** Those that keep the process alive, and were opened since that time. */
export function openHandles(since = 0): NonNullable<Note['handles']> {
  const listed =
    listHandles(
      require,
      timers.all().filter((timer) => timer.hasRef()),
      recall as Inside,
    )?.handles ?? [];
  const threads = workers.all().filter((worker) => ownSymbol(worker, 'kHandle')?.hasRef());
  return [...listed, ...threads.map((worker): Inside => ({ kind: 'worker', stack: recall(worker) }))].flatMap(
    ({ stack, listeners, argv, ...facts }) => {
      const call: Call | undefined = stack;
      if (!call || call.from < since) return [];
      return { ...facts, argv: argv?.slice(0, 1), file: call.file, frames: framesIn(`${call.origin.stack}`) };
    },
  );
}

/** Of several such notes of one process, the last counts. */
export function noteOpen(runner: string): void {
  attempt(() => note({ kind: 'open', runner, handles: openHandles() }));
}

export function followHandles(): void {
  const { Socket, Server } = require('node:net');
  const { address } = Server.prototype;
  watch(Socket.prototype, 'connect', (call, socket) => remember(socket, call));
  watch(require('node:dgram').Socket.prototype, 'bind', (call, socket) => remember(socket, call));
  for (const name of ['watch', 'watchFile'])
    watch(require('node:fs'), name, (call, _, watcher) => remember(watcher, call));

  // A server that is given a host binds later, in _listen2. Any other has its port when listen returns.
  const notePort = (server: Inside): void => {
    const [port, call] = [(apply(address, server, []) as Inside)?.port, recall(server)];
    if (call && port) noteCall(call, { port });
  };
  wrap(Server.prototype, '_listen2', (proceed, server, args) => {
    const result = proceed(args);
    attempt(() => notePort(server));
    return result;
  });
  watch(Server.prototype, 'listen', (call, server) => {
    remember(server, call);
    notePort(server);
  });
}

export function followExit(): void {
  wrap(process, 'reallyExit', (proceed, _, args) => {
    attempt(() => {
      const stack = `${errorHere(12).stack}`;
      const runner = RUNNERS.find(({ forcesExit }) => forcesExit && find(forcesExit, stack));
      if (runner) noteOpen(runner.name);
    });
    return proceed(args);
  });
}
