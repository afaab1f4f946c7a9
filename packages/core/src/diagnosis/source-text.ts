// What only the source files can add to a frame.

import type { Source } from '../runs/findings';
import { readSourceFile } from './source-maps';

const TEST_CALL =
  /\b(?:it|test|specify)(?:['"]\))?(?:\.(?:only|concurrent|serial|sequential|skip|fails|failing))*\(\s*(['"`])((?:\\.|(?!\1).)*)\1/;

/** For runners that offer no name: that of the test whose call encloses this line, going by indentation. */
export function testNameAt({ file, line = 0 }: Source): string | undefined {
  let depth = Infinity;
  for (const text of readSourceFile(file).split('\n').slice(0, line).reverse()) {
    const indent = text.search(/\S/);
    if (indent < 0 || indent >= depth) continue;
    depth = indent;
    const name = TEST_CALL.exec(text.slice(0, 1000))?.[2];
    if (name) return name.replace(/\\(.)/g, '$1');
  }
  return undefined;
}
