// What only the source files can add to a frame of a trace.

import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '../../errors';
import { readUserText } from '../../text/read-text';

const LIMIT_BYTES = 16 * 1024 * 1024;
const TEST_CALL =
  /\b(?:it|test|specify)(?:['"]\))?(?:\.(?:only|concurrent|serial|sequential|skip|fails|failing))*\(\s*(['"`])((?:\\.|(?!\1).)*)\1/;

export interface Frame {
  file: string;
  line: number;
}

const textOf = (file: string): string => attempt(() => readUserText(file, LIMIT_BYTES)) ?? '';

const toPath = (name: string, folder = '/'): string =>
  name.startsWith('file:') ? fileURLToPath(name) : resolve(folder, name);

/** Runners that compile map their stacks themselves. A file that was compiled beforehand still names its map. */
function mapBack(file: string, line: number, column: number): Frame | undefined {
  const link = /\.[cm]?js$/.test(file) ? /^\/\/# sourceMappingURL=(.+)/m.exec(textOf(file))?.[1]?.trim() : undefined;
  if (!link) return undefined;
  const inline = /^data:.*;base64,(.*)/.exec(link)?.[1];
  const mapFile = inline ? file : resolve(dirname(file), link);
  const payload = JSON.parse(inline ? String(Buffer.from(inline, 'base64')) : textOf(mapFile));
  const found = new SourceMap(payload).findEntry(line - 1, column - 1);
  if (!('originalSource' in found)) return undefined;
  const folder = resolve(dirname(mapFile), payload.sourceRoot ?? '');
  return { file: toPath(found.originalSource, folder), line: found.originalLine + 1 };
}

/** `text` is `file:line:column`. */
export function parseFrame(text: string): Frame {
  const [, name = '', line, column] = /^(.*):(\d+):(\d+)$/s.exec(text) ?? [];
  const file = attempt(() => toPath(name)) ?? name;
  return attempt(() => mapBack(file, Number(line), Number(column))) ?? { file, line: Number(line) };
}

/** For runners that offer no name: that of the test whose call encloses this line, going by indentation. */
export function testNameAt({ file, line }: Frame): string | undefined {
  let depth = Infinity;
  for (const text of textOf(file).split('\n').slice(0, line).reverse()) {
    const indent = text.search(/\S/);
    if (indent < 0 || indent >= depth) continue;
    depth = indent;
    const name = TEST_CALL.exec(text.slice(0, 1000))?.[2];
    if (name) return name.replace(/\\(.)/g, '$1');
  }
  return undefined;
}
