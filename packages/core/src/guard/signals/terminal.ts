import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { attempt, codeOf } from '../../errors';

export function hasTerminal(): boolean {
  const fd = attempt(() => openSync('/dev/tty', 'r'));
  if (fd !== undefined) closeSync(fd);
  return fd !== undefined;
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
