import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { attempt } from '../../errors';

// Any file under /proc can vanish or be refused at any moment, so each reader answers undefined instead of throwing.

export const readText = (path: string): string | undefined => attempt(() => readFileSync(path, 'utf8'));

export const readLink = (path: string): string | undefined => attempt(() => readlinkSync(path));

export const listNumbers = (folder: string): number[] | undefined =>
  attempt(() => readdirSync(folder).map(Number).filter(Number.isInteger));

/** The number after `name` at the start of a line, as in /proc/meminfo. */
export function numberAfter(name: string, text: string | undefined): number | undefined {
  const digits = text && new RegExp(`^${name}\\s+(\\d+)`, 'm').exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}
