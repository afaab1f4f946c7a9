import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { attempt } from '../errors';

/** The bytes of a file from an offset on, or with a negative one its last bytes. Empty if it cannot be read. */
export function readFrom(path: string, offset: number): Buffer {
  const fd = attempt(() => openSync(path, 'r'));
  if (fd === undefined) return Buffer.alloc(0);
  const { size } = fstatSync(fd);
  const start = offset < 0 ? Math.max(0, size + offset) : offset;
  const bytes = Buffer.allocUnsafe(Math.max(0, size - start));
  const count = attempt(() => readSync(fd, bytes, 0, bytes.length, start));
  closeSync(fd);
  return bytes.subarray(0, count ?? 0);
}

/** For a file of JSON lines that only grows. The function reads on from where it stopped, and returns all so far. */
export function followLines<T>(path: string, version: number): () => T[] {
  const values: T[] = [];
  let offset = 0;
  return () => {
    const bytes = readFrom(path, offset);
    const length = bytes.lastIndexOf('\n') + 1;
    offset += length;
    for (const line of bytes.toString('utf8', 0, length).split('\n')) {
      const value = line ? attempt(() => JSON.parse(line)) : undefined;
      if (value?.version === version) values.push(value);
    }
    return values;
  };
}

/** The objects of this version in a file of JSON lines. A line that is cut short is left out. */
export const readLines = <T>(path: string, version: number): T[] => followLines<T>(path, version)();

export const toLine = (version: number, value: object): string => `${JSON.stringify({ version, ...value })}\n`;
