// Opens a process's inspector with SIGUSR1, and closes it again.

import { GuardError } from '../../errors';
import { findLive, ProcessTree } from '../../platform/tree';
import type { Platform, ProcessId } from '../../platform/types';
import { signalProcesses } from '../../terminate/signal';
import { now, sleep } from '../../time';
import { type Connection, connect } from './session';

const POLL_MS = 15;
const SLOW_POLL_MS = 250;

export class InspectorPort {
  /** The process has had the signal, so the port is ours to close. */
  isSignalled = false;
  private connection?: Connection;

  constructor(
    private readonly platform: Platform,
    /** The process whose port this is to close. */
    private entry: ProcessId,
    private readonly port: number,
  ) {}

  /** Every process wants the same port, so it waits its turn. It connects only once this very process listens there. */
  async open(deadline: number, isFrozen = false): Promise<Connection> {
    const { platform, entry, port } = this;
    let isTaken = true;
    for (; now() < deadline; await sleep(POLL_MS)) {
      const listeners = platform.listeners(port);
      if (listeners.includes(entry.pid) && !this.isSignalled)
        throw new GuardError(`it listens on :${port} already, so somebody may be debugging it`);
      if (listeners.length === 1 && listeners[0] === entry.pid) {
        this.connection = await connect(port);
        return this.connection;
      }
      if (!isTaken && listeners.length > 0) this.takeOverIfRelayed(listeners);
      // A process that found the port taken does not try again by itself.
      if (isTaken && listeners.length === 0) this.signal(isFrozen);
      isTaken = listeners.length > 0;
    }
    if (this.isSignalled && !findLive(platform, entry))
      throw new GuardError('it ended when it was asked, as when it has a SIGUSR1 listener of its own that exits');
    throw new GuardError(
      isTaken
        ? `another program has the inspector's port, :${port}`
        : 'it did not answer, as when it waits for a child or a file without returning to its event loop',
    );
  }

  /** A wrapper may pass each signal on to its child, whose port is then ours to close. */
  private takeOverIfRelayed(listeners: number[]): void {
    const tree = new ProcessTree(this.platform.listSince(undefined, []));
    const target = tree.find(this.entry);
    const child = target && tree.family(target).find(({ pid }) => listeners.includes(pid));
    if (!child) return;
    this.entry = child;
    throw new GuardError(`it only passes signals on, so ask about pid ${child.pid}`);
  }

  private signal(isFrozen: boolean): void {
    const signals: NodeJS.Signals[] = isFrozen ? ['SIGUSR1', 'SIGCONT'] : ['SIGUSR1'];
    const [delivery] = signalProcesses(
      this.platform,
      signals.map((signal) => ({ target: this.entry, signal })),
    );
    if (delivery !== 'sent') throw new GuardError(delivery === 'gone' ? 'it has ended' : 'it may not be signalled');
    this.isSignalled = true;
  }

  /** A process that was blocked opens the port when it wakes, so this waits for as long as `mayYetOpen` holds. */
  async close(mayYetOpen: () => boolean): Promise<void> {
    const { platform, entry, port } = this;
    if (!this.isSignalled) return;
    // A connection that is still open is proof enough, and saves a reading.
    if (this.connection && this.connection.socket.readyState === this.connection.socket.OPEN)
      return closeFromInside(this.connection);
    for (let live = findLive(platform, entry); live; live = findLive(platform, entry)) {
      if (platform.connections([live]).get(live.pid)?.ports.includes(port)) return closeFromInside(await connect(port));
      if (this.connection || !mayYetOpen()) return;
      await sleep(Math.max(SLOW_POLL_MS, platform.pace.perTool));
    }
  }
}

/** The call is `inspector.close`. It sends no reply, and ends the session. */
async function closeFromInside({ session, socket, closed }: Connection): Promise<void> {
  // A process that is exiting waits for its debugger to leave, and runs no more code.
  session.events.on('NodeRuntime.waitingForDisconnect', () => socket.terminate());
  void session.send('NodeRuntime.notifyWhenWaitingForDisconnect', { enabled: true });
  void session.send('Runtime.evaluate', { expression: 'process._debugEnd()' }).then(() => socket.terminate());
  await closed;
}
