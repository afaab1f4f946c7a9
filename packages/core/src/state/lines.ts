import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { attempt, tryParse } from '../errors';
import { type Shape, undamaged } from './shapes';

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

/** A stored format. What has another version is left out, like what is damaged. */
export interface Format<Value> {
  version: number;
  shape: Shape<Value>;
}

/** The value in a JSON text: a list of one, or an empty list. */
export function parseStored<Value>(json: string, { version, shape }: Format<Value>): Value[] {
  const { version: storedVersion, ...stored } = tryParse(() => JSON.parse(json)) ?? {};
  return storedVersion === version ? undamaged(shape, [stored]) : [];
}

/** For a file that is one JSON text. */
export const readStored = <Value>(path: string, format: Format<Value>): Value | undefined =>
  parseStored(String(readFrom(path, 0)), format)[0];

/** For a file of JSON lines that only grows. The function reads on from where it stopped, and returns all so far. */
export function followLines<Value>(path: string, format: Format<Value>): () => Value[] {
  const values: Value[] = [];
  let offset = 0;
  return () => {
    const bytes = readFrom(path, offset);
    const length = bytes.lastIndexOf('\n') + 1;
    offset += length;
    for (const line of bytes.toString('utf8', 0, length).split('\n'))
      if (line) values.push(...parseStored(line, format));
    return values;
  };
}

/** A line that is cut short is left out. */
export const readLines = <Value>(path: string, format: Format<Value>): Value[] => followLines(path, format)();

export const toLine = <Value>({ version }: Format<Value>, value: Value): string =>
  `${JSON.stringify({ version, ...value })}\n`;
