import { readSystemMemory } from '../platform/linux/memory';
import { badValue, bytesOf, parseAmount, parseDuration } from '../text/quantities';

export function parseMemoryLimit(name: string, value: string): number {
  const amount = parseAmount(name, value);
  if ('bytes' in amount) return amount.bytes;
  const totalBytes = readSystemMemory()?.totalBytes ?? (require('node:os') as typeof import('node:os')).totalmem();
  return bytesOf(amount, totalBytes);
}

export function parseTimeout(name: string, value: string): number {
  const ms = parseDuration(name, value);
  if (ms === 0) throw badValue(name, 'above zero (leave it out for no limit)', value);
  return ms;
}
