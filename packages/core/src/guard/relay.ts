import type { ChildProcess } from 'node:child_process';
import { attempt } from '../errors';
import type { Ledger } from '../terminate/ledger';
import { signalChild, signalChildGroup, signalProcess } from '../terminate/signal';
import type { Members } from './members';
import { Witness } from './terminal';

const STOP_REQUESTS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const MESSAGES: NodeJS.Signals[] = ['SIGUSR1', 'SIGUSR2', 'SIGALRM'];

export interface RelayTarget {
  child: ChildProcess;
  members: Members;
  ledger: Ledger;
  graceMs: number;
  /** Told of each request to stop. */
  onStopRequest(signal: NodeJS.Signals): void;
}

/** Passes the guard's signals on to the command, once each: what the terminal delivered is not sent again. */
export class Relay {
  private readonly listeners = new Map<NodeJS.Signals, () => void>();
  private pending: Promise<void> = Promise.resolve();
  private witness?: Witness;
  private target?: RelayTarget;

  /** Listens from before the command starts. Signals are handled on a later tick, by when it has a target. */
  constructor(
    private readonly sharesGroup: boolean,
    ignoresHangUp: boolean,
  ) {
    for (const signal of [...STOP_REQUESTS, ...MESSAGES, ...(sharesGroup ? [] : ['SIGWINCH' as const])]) {
      const listener = (): void => {
        if (signal !== 'SIGHUP' || !ignoresHangUp) this.pending = this.pending.then(() => this.pass(signal));
      };
      this.listeners.set(signal, listener);
      process.on(signal, listener);
    }
  }

  aim(target: RelayTarget): void {
    this.target = target;
    if (this.sharesGroup) this.witness = new Witness();
  }

  /** Resolves once the signals received so far are in the ledger. */
  settled(): Promise<void> {
    return this.pending;
  }

  close(): void {
    this.witness?.dismiss();
    this.target = undefined;
    for (const [signal, listener] of this.listeners) process.off(signal, listener);
  }

  private async pass(signal: NodeJS.Signals): Promise<void> {
    const delivered = (await this.witness?.wasHit()) ?? false;
    if (!this.target) return;
    if (STOP_REQUESTS.includes(signal)) this.passStopRequest(this.target, signal, delivered);
    else if (!delivered) signalChild(this.target.child, signal);
  }

  /** Like a terminal, it reaches the command's whole group: npm and sh do not pass a signal on. */
  private passStopRequest(target: RelayTarget, signal: NodeJS.Signals, delivered: boolean): void {
    const { child, members, ledger, graceMs } = target;
    // Once the command has ended the sweep is under way, and it sends each process its one signal.
    if (!members.commandPid && !delivered) return;
    target.onStopRequest(signal);
    const groupId = this.sharesGroup ? attempt(() => members.source.read([process.pid])[0]?.pgid) : child.pid;
    const group = attempt(() => members.look())?.filter(
      ({ entry }) => entry.pgid === groupId || entry.pid === child.pid,
    );
    const reached = group?.filter(({ entry, spared }) => !spared && (!delivered || entry.pgid === groupId));
    const unasked = reached?.filter(({ entry }) => ledger.note(entry, signal, graceMs));
    if (delivered) return;
    // One signal to a group of our own cannot miss a child that is being born. It will do if all are meant.
    if (!this.sharesGroup && unasked?.length === group?.length) signalChildGroup(child, signal);
    else if (!unasked) signalChild(child, signal);
    else for (const { entry } of unasked) attempt(() => signalProcess(members.source, entry, signal));
  }
}
