// Opens a process's inspector with SIGUSR1, and closes every port that this opens.

import { opensInspector } from '../../catalog/interactive';
import { parseProgram } from '../../catalog/program';
import { attempt, GuardError } from '../../errors';
import type { Inspector, ProcessReader } from '../../platform/contract';
import { findLive, keyOf, ProcessTree } from '../../platform/tree';
import type { ProcessEntry, ProcessId } from '../../platform/types';
import { signalProcesses } from '../../terminate/signal';
import { now, sleep } from '../../time';
import { closeInspector } from './probes';
import { type Connection, connect } from './session';

const POLL_MS = 3;
const LONGEST_POLL_MS = 250;

type Listening = NonNullable<ReturnType<Inspector['listeningOf']>>;

/** A process that may open a port because of our signal, and what it had before. */
interface Watched {
  entry: ProcessId;
  before: Listening;
  /** The signal is sure to reach it. Any other gets it only from a wrapper that passes signals on. */
  isSignalled: boolean;
}

export class InspectorPort {
  private readonly watched = new Map<string, Watched>();
  private connection?: Connection;

  constructor(
    private readonly platform: ProcessReader & Inspector,
    private readonly target: ProcessId,
    /** The one that its options name. */
    private readonly port: number,
  ) {}

  /** A process that finds its port taken tries no other, so this waits for the port to be free. */
  async awaitFreePort(deadline: number): Promise<void> {
    const { platform, target, port } = this;
    for (; now() < deadline; await sleep(POLL_MS * 5)) {
      const listeners = platform.listeners(port);
      if (listeners.length === 0) return this.noteFamily();
      if (listeners.includes(target.pid) && now() + 1000 > deadline)
        throw new GuardError(`it listens on :${port} already, so somebody may be debugging it`);
    }
    throw new GuardError(`another program has the inspector's port, :${port}`);
  }

  /** Node passes the signal on to a cluster's workers, and so does a wrapper to its child. */
  private noteFamily(isBefore = true): void {
    const { platform, target } = this;
    const tree = new ProcessTree(platform.listSince(undefined, []));
    const own = tree.find(target);
    const children = own ? tree.children(own).filter((child) => !this.watched.has(keyOf(child))) : [];
    const inherited = platform.inherited([...children]);
    const watch = (entry: ProcessEntry, isSignalled: boolean): void => {
      const before = (isBefore && platform.listeningOf(entry)) || { ports: [], loops: 0 };
      this.watched.set(keyOf(entry), { entry, before, isSignalled });
    };
    if (own && isBefore) watch(own, true);
    for (const child of children) {
      const { variables } = inherited.get(child.pid) ?? {};
      const isWorker = variables?.NODE_UNIQUE_ID !== undefined;
      const program = parseProgram(child.argv);
      const mayGetIt = isWorker || (isBefore && program.interpreter === 'node');
      if (mayGetIt && !opensInspector(program, variables)) watch(child, isWorker);
    }
  }

  /** An inspector comes with an event loop of its own, which tells its port from one that the program opens meanwhile. */
  private openedBy({ entry, before }: Watched): number | undefined {
    const { ports = [], loops = 0 } = this.platform.listeningOf(entry) ?? {};
    const fresh = ports.filter((port) => !before.ports.includes(port));
    return fresh.includes(this.port) ? this.port : loops > before.loops && fresh.length === 1 ? fresh[0] : undefined;
  }

  signal(isFrozen: boolean): void {
    const signals: NodeJS.Signals[] = isFrozen ? ['SIGUSR1', 'SIGCONT'] : ['SIGUSR1'];
    const orders = signals.map((signal) => ({ target: this.target, signal }));
    const [delivery] = signalProcesses(this.platform, orders);
    if (delivery !== 'sent') throw new GuardError(delivery === 'gone' ? 'it has ended' : 'it may not be signalled');
  }

  /** It connects only to a port on which this very process listens. `onOpen` comes as soon as there is one. */
  async connect(deadline: number, onOpen: () => void): Promise<Connection> {
    const own = this.watched.get(keyOf(this.target));
    for (const began = now(); own && now() < deadline; ) {
      // First, so that the thread which takes the signal gets this core at once. Late, it may find Node tearing down.
      await sleep(POLL_MS + (now() - began) / 20);
      const port = this.openedBy(own);
      if (port) {
        onOpen();
        this.connection = await connect(port);
        return this.connection;
      }
      if (!findLive(this.platform, this.target)) break;
      const child = [...this.watched.values()].find((one) => !one.isSignalled && this.openedBy(one));
      if (!child) continue;
      [own.isSignalled, child.isSignalled] = [false, true];
      throw new GuardError(`it only passes signals on, so ask about pid ${child.entry.pid}`);
    }
    throw new GuardError(
      findLive(this.platform, this.target)
        ? 'it did not answer, as when it waits for a child without returning to its event loop, or takes SIGUSR1 for itself'
        : 'it ended when it was asked, as when it has a SIGUSR1 listener of its own that exits',
    );
  }

  async closeSession(): Promise<void> {
    if (!this.connection) return;
    // A session that broke by itself has closed nothing, and is left to `closeTheRest`.
    if (await closeFromInside(this.connection)) this.watched.delete(keyOf(this.target));
  }

  /** A process that was blocked opens its port when it wakes, however late. So this waits for as long as `isOurTurn`. */
  async closeTheRest(isOurTurn: () => boolean): Promise<void> {
    const { platform, watched } = this;
    if (this.connection) this.noteFamily(false);
    for (const began = now(); isOurTurn(); ) {
      for (const [key, one] of watched) {
        const port = one.isSignalled ? this.openedBy(one) : undefined;
        const connection = port ? await connect(port).catch(() => undefined) : undefined;
        const isClosed = connection !== undefined && (await closeFromInside(connection));
        // Some other program may be on that port. It has had one request, and gets no more.
        if (!connection && port && port !== this.port)
          one.before = attempt(() => platform.listeningOf(one.entry)) ?? one.before;
        if (isClosed || !one.isSignalled || !findLive(platform, one.entry)) watched.delete(key);
      }
      if (watched.size === 0) return;
      await sleep(Math.max(Math.min(LONGEST_POLL_MS, now() - began), platform.pace.perTool));
    }
  }
}

/** Returns whether the request to close could be sent. */
async function closeFromInside({ session, socket, closed }: Connection): Promise<boolean> {
  if (socket.readyState !== socket.OPEN) return false;
  // A process that is exiting waits for its debugger to leave, and runs no more code.
  session.events.on('NodeRuntime.waitingForDisconnect', () => socket.terminate());
  void session.send('NodeRuntime.notifyWhenWaitingForDisconnect', { enabled: true });
  const params = { expression: `(${closeInspector})()`, silent: true };
  void session.send('Runtime.evaluate', params).then(() => socket.terminate());
  // The socket gives an error if it broke over what the process sent, and else the code with which it was closed.
  return !((await closed) instanceof Error);
}
