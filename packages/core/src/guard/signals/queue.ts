import { GroupProbe } from './group-probe';

export const STOP_REQUESTS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const MESSAGES: NodeJS.Signals[] = ['SIGUSR1', 'SIGUSR2', 'SIGALRM'];

/** `delivered`: it was sent to the whole group that the command shares, so the command has had it already. */
export type Receiver = (signal: NodeJS.Signals, delivered: boolean) => void;

/** Catches the guard's signals from before the command starts until the guard exits, and keeps them for a receiver. */
export class SignalQueue {
  /** The first request to stop, for a run that is still waiting to start. */
  stopRequest?: NodeJS.Signals;
  private probe?: GroupProbe;
  private receive: Receiver = () => {};
  private open: () => void = () => {};
  private pending = new Promise<void>((resolve) => {
    this.open = resolve;
  });

  constructor(
    readonly sharesGroup: boolean,
    ignoresHangUp: boolean,
  ) {
    for (const signal of [...STOP_REQUESTS, ...MESSAGES, ...(sharesGroup ? [] : ['SIGWINCH' as const])]) {
      process.on(signal, () => {
        if (signal === 'SIGHUP' && ignoresHangUp) return;
        if (STOP_REQUESTS.includes(signal)) this.stopRequest ??= signal;
        this.pending = this.pending.then(async () => {
          const delivered = (await this.probe?.wasHitBy(signal)) ?? false;
          this.receive(signal, delivered);
        });
      });
    }
  }

  /** Call this after the command has started: a signal that came before then missed both, and so is passed on. */
  startProbe(): void {
    if (this.sharesGroup) this.probe = new GroupProbe();
  }

  stopProbe(): void {
    this.probe?.close();
    this.probe = undefined;
  }

  deliverTo(receive: Receiver): void {
    this.receive = receive;
    this.open();
  }

  /** Resolves once the receiver has had the signals so far. */
  settled(): Promise<void> {
    return this.pending;
  }
}
