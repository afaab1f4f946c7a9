import { GuardError } from '../errors';

const SIZE_UNITS = 'bkmgt';
const TIME_UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, 86_400_000],
];
const LONGEST_TEXT = 64;

/** A size in bytes, or a share of the machine's memory. */
export type Amount = { bytes: number } | { percent: number };

export function badValue(name: string, expected: string, value: unknown): GuardError {
  return new GuardError(`${name} must be ${expected}, not ${JSON.stringify(value)?.slice(0, 100)}`);
}

const tidy = (value: string | number): string => String(value).trim().toLowerCase().slice(0, LONGEST_TEXT);

export const isOff = (value: unknown): boolean => /^\s*(off|false)\s*$/i.test(String(value));

/** Units are binary, as in `ulimit` and Docker. A bare number is refused: it could mean bytes or megabytes. */
export function parseAmount(name: string, value: string | number): Amount {
  const [, digits, unit = ''] = /^(\d+\.?\d*|\.\d+) *(%|b|[kmgt]i?b?)$/.exec(tidy(value)) ?? [];
  const number = Number(digits);
  if (unit === '%' && number > 0 && number <= 100) return { percent: number };
  const bytes = Math.round(number * 1024 ** SIZE_UNITS.indexOf(unit[0] ?? ''));
  if (unit !== '%' && bytes > 0 && Number.isSafeInteger(bytes)) return { bytes };
  throw badValue(name, 'a size above zero with its unit, such as 2G, 800M or 10%', value);
}

export const bytesOf = (amount: Amount, totalBytes: number): number =>
  'bytes' in amount ? amount.bytes : Math.round((totalBytes * amount.percent) / 100);

/** In milliseconds. A bare number is seconds. */
export function parseDuration(name: string, value: string | number): number {
  const text = tidy(value).replace(/^[\d.]+$/, '$&s');
  let total = 0;
  const rest = text.replace(/(\d+(?:\.\d+)?|\.\d+) *([a-z]+) */g, (_, digits: string, unit: string) => {
    total += Number(digits) * (TIME_UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN);
    return '';
  });
  if (text && !rest && Number.isSafeInteger(Math.round(total))) return Math.round(total);
  throw badValue(name, 'a time such as 90, 90s, 5m or 1h30m', value);
}

export function formatSize(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const number = bytes / 1024 ** power;
  return `${Number(number.toFixed(number < 10 ? 1 : 0))}${SIZE_UNITS[power]?.toUpperCase()}`;
}

/** The two largest units: `3d4h`, `5m2s`, `1.5s`. */
export function formatDuration(ms: number): string {
  if (ms < 10_000) return `${Number((ms / 1000).toFixed(ms < 100 ? 3 : 1))}s`;
  const seconds = Math.floor(ms / 1000);
  const counts = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const first = counts.findIndex(Boolean);
  return [first, first + 1].map((index) => (counts[index] ? `${counts[index]}${'dhms'[index]}` : '')).join('');
}

export const countOf = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`;
