import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { KEEP_VARIABLE } from '../catalog/variables';
import { attempt, codeOf } from '../errors';
import { endOf } from './launch';

export function hasTerminal(): boolean {
  const fd = attempt(() => openSync('/dev/tty', 'r'));
  if (fd !== undefined) closeSync(fd);
  return fd !== undefined;
}

/** Node forgets an ignored SIGHUP as it starts, but GNU nohup leaves a trace: /dev/null, write-only, as stdin. */
export function isUnderNohup(): boolean {
  try {
    const stdin = fstatSync(0);
    if (stdin.isCharacterDevice() && stdin.rdev === statSync('/dev/null').rdev) readSync(0, Buffer.alloc(1));
    return false;
  } catch (error) {
    return codeOf(error) === 'EBADF';
  }
}

/**
 * Tells a signal sent to the guard's whole group, such as Ctrl-C, from one sent to the guard alone. Node cannot see
 * who sent a signal, so a tiny shell stands in the group: if it still answers, it was not hit. It ends with the guard.
 */
export class Witness {
  private shell = this.start();

  private start(): { child: ChildProcess; died: Promise<unknown> } {
    const child = spawn(
      '/bin/sh',
      ['-c', 'trap exit QUIT; while read -r _; do echo; done', 'test-orphan-guard-witness'],
      {
        cwd: '/',
        env: { [KEEP_VARIABLE]: '1' },
        stdio: ['pipe', 'pipe', 'ignore'],
      },
    );
    child.stdin?.on('error', () => {});
    return { child, died: endOf(child) };
  }

  get pid(): number | undefined {
    return this.shell.child.pid;
  }

  async wasHit(): Promise<boolean> {
    const { child, died } = this.shell;
    const answered = new Promise<boolean>((resolve) => child.stdout?.once('data', () => resolve(false)));
    child.stdin?.write('\n');
    const hit = await Promise.race([answered, died.then(() => true)]);
    if (hit) this.shell = this.start();
    return hit;
  }
}
