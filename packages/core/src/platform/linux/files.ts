import { closeSync, openSync, readdirSync, readFileSync, readlinkSync, readSync } from 'node:fs';
import { attempt, codeOf } from '../../errors';

// Any file under /proc can vanish or be refused at any moment, so each reader answers undefined instead of throwing.

export const readText = (path: string): string | undefined => attempt(() => readFileSync(path, 'utf8'));

const buffer = Buffer.allocUnsafeSlow(16_384);

/** For the files that are read of every process. The kernel gives each whole in one read, which saves a second. */
export function readShort(path: string): string | undefined {
  let fd = -1;
  try {
    fd = openSync(path, 0);
    const size = readSync(fd, buffer, 0, buffer.length, null);
    return size < buffer.length ? buffer.toString(undefined, 0, size) : readText(path);
  } catch (error) {
    // Our own want of descriptors or memory must not pass for a process that has gone.
    if (['EMFILE', 'ENFILE', 'ENOMEM'].includes(codeOf(error) ?? '')) throw error;
    return undefined;
  } finally {
    if (fd >= 0) closeSync(fd);
  }
}

export const readLink = (path: string): string | undefined => attempt(() => readlinkSync(path));

export const listNumbers = (folder: string): number[] | undefined =>
  attempt(() => readdirSync(folder).map(Number).filter(Number.isInteger));

/** The number after `name` at the start of a line, as in /proc/meminfo. */
export function numberAfter(name: string, text: string | undefined): number | undefined {
  const digits = text && new RegExp(`^${name}\\s+(\\d+)`, 'm').exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}
