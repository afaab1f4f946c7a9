import { readFileSync } from 'node:fs';
import { attempt } from '../errors';

/** The objects of this version in a file of JSON lines. A line that is cut short is left out. */
export function readLines<T>(path: string, version: number): T[] {
  const lines = attempt(() => readFileSync(path, 'utf8'))?.split('\n') ?? [];
  return lines.flatMap((line) => {
    const value = line ? attempt(() => JSON.parse(line)) : undefined;
    return value?.version === version ? (value as T) : [];
  });
}
