import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { TraceMap } from '@jridgewell/trace-mapping';
import { attempt, tryParse } from '../errors';
import type { Source } from '../runs/findings';
import { readUserText } from '../text/read-text';

/** A larger file or map would take too long to read. */
const SOURCE_LIMIT_BYTES = 16 * 1024 * 1024;

/** A guard calls this ahead of need, since its command may remove the package, as `npm prune` does. */
export const loadSourceMapLibrary = (): typeof import('@jridgewell/trace-mapping') =>
  require('@jridgewell/trace-mapping');

export const toPath = (url: string): string => (url.startsWith('file:') && tryParse(() => fileURLToPath(url))) || url;

export const readSourceFile = (file: string): string => attempt(() => readUserText(file, SOURCE_LIMIT_BYTES)) ?? '';

/** The address of the last map that a script's text names, or an empty one. */
export const linkIn = (script: string): string =>
  [...script.matchAll(/^\/\/# sourceMappingURL=(.+)/gm)].at(-1)?.[1]?.trim() ?? '';

/** Only from the script itself or from this machine's files. A map's sources are relative to `base`, by default its own place. */
function readMap(file: string, link: string, base?: string): TraceMap {
  if (link.length > SOURCE_LIMIT_BYTES) throw new RangeError('too large');
  const [, isBase64, inline] = /^data:[^,]*?(;base64)?,(.*)/s.exec(link) ?? [];
  const mapFile = inline ? file : resolve(dirname(file), toPath(link));
  const text = !inline
    ? readUserText(mapFile, SOURCE_LIMIT_BYTES)
    : isBase64
      ? String(Buffer.from(inline, 'base64'))
      : decodeURIComponent(inline);
  if (text?.startsWith('data:')) return readMap(file, text);
  return new (loadSourceMapLibrary().AnyMap)(text ?? '', String(pathToFileURL(base ?? mapFile)));
}

export class SourceMaps {
  private readonly maps = new Map<string, TraceMap | undefined>();

  /** `link` is the script's sourceMappingURL. Lines count from 1, and columns from 0. A broken map gives no line. */
  originalOf(
    url: string,
    link: string | undefined,
    line: number,
    column: number,
    base?: string,
  ): Source & { column?: number } {
    const file = toPath(url);
    if (!link || file.includes('node_modules/')) return { file, line, column };
    const key = `${file} ${link}`;
    if (!this.maps.has(key))
      this.maps.set(
        key,
        tryParse(() => readMap(file, link, base)),
      );
    const { originalPositionFor, GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND } = loadSourceMapLibrary();
    const map = this.maps.get(key);
    // A place at the start of a line may come before the line's first mapping.
    const found = ([GREATEST_LOWER_BOUND, LEAST_UPPER_BOUND] as const)
      .map((bias) => map && tryParse(() => originalPositionFor(map, { line, column, bias })))
      .find((position) => position?.source);
    return found?.source ? { file: toPath(found.source), line: found.line, column: found.column } : { file };
  }
}
