import { spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { attempt, codeOf } from '../../errors';

export function hasTerminal(): boolean {
  const fd = attempt(() => openSync('/dev/tty', 'r'));
  if (fd !== undefined) closeSync(fd);
  return fd !== undefined;
}

/** Whether a program reads this terminal key by key. Node cannot read a terminal's modes, so stty does. */
export function isTerminalRaw(): boolean {
  if (!hasTerminal()) return false;
  const { stdout } = spawnSync('/bin/sh', ['-c', 'stty -a </dev/tty'], { encoding: 'utf8', timeout: 2000 });
  return /(^|\s)-icanon\b/.test(stdout ?? '');
}

/**
 * Node forgets an ignored SIGHUP as it starts, but nohup leaves traces. bash and zsh put its path in `_`, and GNU's makes
 * /dev/null, write-only, the stdin of a command that had a terminal.
 */
export function isUnderNohup(): boolean {
  if (/(^|\/)g?nohup$/.test(process.env._ ?? '')) return true;
  try {
    const stdin = fstatSync(0);
    if (stdin.isCharacterDevice() && stdin.rdev === statSync('/dev/null').rdev) readSync(0, Buffer.alloc(1));
    return false;
  } catch (error) {
    return codeOf(error) === 'EBADF';
  }
}
