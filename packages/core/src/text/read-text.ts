import { readFileSync, statSync } from 'node:fs';
import { codeOf, GuardError, messageOf } from '../errors';
import { formatSize } from './quantities';

/** The bytes of a user's file, or undefined if there is none. Errors name the file. */
export function readUserBytes(path: string, limitBytes: number): Buffer | undefined {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) return undefined;
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > limitBytes) throw new Error(`it is larger than the limit of ${formatSize(limitBytes)}`);
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw new GuardError(`${path}: ${messageOf(error)}`);
  }
}

/** The same as UTF-8 text, without a byte order mark. */
export function readUserText(path: string, limitBytes: number): string | undefined {
  const bytes = readUserBytes(path, limitBytes);
  try {
    return bytes && new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new GuardError(`${path}: it is not UTF-8 text; save it as UTF-8`);
  }
}
