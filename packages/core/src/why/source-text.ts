// What only the source files can add to a frame.

import type { Source } from '../runs/result';
import { linkIn, SourceMaps, textOf, toPath } from './source-maps';

const TEST_CALL =
  /\b(?:it|test|specify)(?:['"]\))?(?:\.(?:only|concurrent|serial|sequential|skip|fails|failing))*\(\s*(['"`])((?:\\.|(?!\1).)*)\1/;

/**
 * `text` is `file:line:column`, from the text of a stack. Runners that compile map that themselves, and a file that was
 * compiled beforehand still names its map.
 */
export function parseFrame(text: string): Source {
  const [, url = '', line, column] = /^(.*):(\d+):(\d+)$/s.exec(text) ?? [];
  // Vite bundles a config with all that it imports, and deletes the bundle.
  const config = /^(.*)\/node_modules\/\.vite-temp(\/.*)\.timestamp-/.exec(url);
  if (config) return { file: toPath(`${config[1]}${config[2]}`) };
  const link = /\.[cm]?js$/.test(url) && !url.includes('node_modules/') ? linkIn(textOf(toPath(url))) : '';
  return new SourceMaps().originalOf(url, link, Number(line), Number(column) - 1);
}

/** For runners that offer no name: that of the test whose call encloses this line, going by indentation. */
export function testNameAt({ file, line = 0 }: Source): string | undefined {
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
