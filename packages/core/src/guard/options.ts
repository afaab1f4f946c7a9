import { systemSource } from '../processes/source';
import { badValue, bytesOf, parseAmount, parseDuration } from '../text/quantities';

export function parseMemoryLimit(name: string, value: string): number {
  const amount = parseAmount(name, value);
  if ('bytes' in amount) return amount.bytes;
  const totalBytes = systemSource().systemMemory()?.totalBytes;
  if (!totalBytes) throw badValue(name, "a size such as 2G, because this machine's memory cannot be read", value);
  return bytesOf(amount, totalBytes);
}

export function parseTimeout(name: string, value: string): number {
  const ms = parseDuration(name, value);
  if (ms === 0) throw badValue(name, 'above zero (leave it out for no limit)', value);
  return ms;
}
