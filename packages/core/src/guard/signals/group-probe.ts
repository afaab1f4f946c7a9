import type { ChildProcess } from 'node:child_process';
import { endOf, startHelper } from '../../terminate/helper';

/**
 * Tells a signal sent to the guard's whole group, such as Ctrl-C, from one sent to the guard alone. Node cannot see
 * who sent a signal, so a tiny shell stands in the group: if it still answers, it was not hit. It ends with the guard.
 */
export class GroupProbe {
  private shell = this.start();
  /** Kept until asked for, because the guard may get two signals in another order than they were sent. */
  private readonly hits = new Set<NodeJS.Signals>();

  private start(): { child: ChildProcess; died: Promise<unknown> } {
    const script = 'trap exit QUIT; while read -r _; do echo; done';
    const child = startHelper({ name: 'probe', script, stdio: ['pipe', 'pipe', 'ignore'] });
    child.stdin?.on('error', () => {});
    return { child, died: endOf(child) };
  }

  close(): void {
    this.shell.child.kill('SIGKILL');
  }

  async wasHitBy(signal: NodeJS.Signals): Promise<boolean> {
    const { child, died } = this.shell;
    const answered = new Promise<boolean>((resolve) => child.stdout?.once('data', () => resolve(false)));
    child.stdin?.write('\n');
    if (await Promise.race([answered, died.then(() => true)])) {
      // A shell that catches the signal and exits, as this one does for SIGQUIT, does not say which it was.
      this.hits.add(child.signalCode ?? signal);
      this.shell = this.start();
    }
    return this.hits.delete(signal);
  }
}
