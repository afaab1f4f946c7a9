// The inspector's protocol, over its socket or, for a worker thread, inside its parent's session.

import { EventEmitter, once } from 'node:events';
import { get } from 'node:http';
import type { Socket } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import WebSocket from 'ws';

export class Session {
  readonly events = new EventEmitter();
  private readonly waiting = new Map<number, (reply: { result?: unknown }) => void>();
  private lastId = 0;

  constructor(private readonly transmit: (text: string) => void) {}

  /** Undefined if the process refuses. It never resolves if the process does not answer. */
  send<Result = unknown>(method: string, params?: object): Promise<Result | undefined> {
    const id = ++this.lastId;
    return new Promise((resolve) => {
      this.waiting.set(id, ({ result }) => resolve(result as Result | undefined));
      this.transmit(JSON.stringify({ id, method, params }));
    });
  }

  receive(text: string): void {
    try {
      const message = JSON.parse(text);
      if (message.method) this.events.emit(message.method, message.params);
      else this.waiting.get(message.id)?.(message);
    } catch {
      // A message that makes no sense counts as no answer. It must not end this process, which has yet to close the port.
    }
  }

  /** A session for each worker thread that it has now. */
  async workers(): Promise<Session[]> {
    const workers = new Map<string, Session>();
    this.events.on('NodeWorker.attachedToWorker', ({ sessionId }) => {
      const forward = (message: string): void =>
        void this.send('NodeWorker.sendMessageToWorker', { sessionId, message });
      workers.set(sessionId, new Session(forward));
    });
    this.events.on('NodeWorker.receivedMessageFromWorker', ({ sessionId, message }) =>
      workers.get(sessionId)?.receive(message),
    );
    await this.send('NodeWorker.enable', { waitForDebuggerOnStart: false });
    return [...workers.values()];
  }
}

export interface Connection {
  session: Session;
  socket: WebSocket;
  closed: Promise<unknown>;
}

export async function connect(port: number): Promise<Connection> {
  const [response] = await once(
    get({ host: '127.0.0.1', port, path: '/json/list', agent: false, signal: AbortSignal.timeout(5000) }),
    'response',
  );
  // Node writes the script's path into this answer as it is, so it may be no JSON. The address comes after that path.
  const id = [...(await readText(response)).matchAll(/"ws:\/\/[^/"]*\/([\da-f-]{36})"/g)].at(-1)?.[1];
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${id}`, { perMessageDeflate: false, skipUTF8Validation: true });
  let stream: Socket | undefined;
  socket.on('upgrade', (answer) => {
    stream = answer.socket;
  });
  const session = new Session((text) => {
    // Requests that are made in one turn are sent in one write.
    stream?.cork();
    process.nextTick(() => stream?.uncork());
    socket.send(text, () => {});
  });
  socket.on('message', (data) => session.receive(String(data)));
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', resolve));
  await once(socket, 'open');
  return { session, socket, closed };
}
