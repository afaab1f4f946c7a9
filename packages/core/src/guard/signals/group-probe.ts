import { type ChildProcess, spawn } from 'node:child_process';
import { KEEP_VARIABLE } from '../../catalog/variables';

/** Resolves when a helper process has exited, or could not be started. */
export const endOf = (child: ChildProcess): Promise<unknown> =>
  new Promise((resolve) => child.on('exit', resolve).on('error', resolve));

/**
 * Tells a signal sent to the guard's whole group, such as Ctrl-C, from one sent to the guard alone. Node cannot see
 * who sent a signal, so a tiny shell stands in the group: if it still answers, it was not hit. It ends with the guard.
 */
export class GroupProbe {
  private shell = this.start();
  /** Kept until asked for, because the guard may get two signals in another order than they were sent. */
  private readonly hits = new Set<NodeJS.Signals>();

  private start(): { child: ChildProcess; died: Promise<unknown> } {
    const child = spawn(
      '/bin/sh',
      ['-c', 'trap exit QUIT; while read -r _; do echo; done', 'test-orphan-guard-probe'],
      {
        cwd: '/',
        env: { [KEEP_VARIABLE]: '1' },
        stdio: ['pipe', 'pipe', 'ignore'],
      },
    );
    child.stdin?.on('error', () => {});
    return { child, died: endOf(child) };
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
