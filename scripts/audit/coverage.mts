// npm run coverage: the share of source lines that the tests run, in the CLI's subprocesses too.

import { SourceMap, type SourceMapping } from 'node:module';
import { fileURLToPath } from 'node:url';
import { $, fs, path } from 'zx';
import { copyWorkspace } from './workspace-copy.mts';

interface ScriptCoverage {
  url: string;
  functions: { ranges: { startOffset: number; endOffset: number; count: number }[] }[];
}

const copy = await copyWorkspace({ ...process.env, SOURCE_MAPS: '1' });
// The guard keeps its own coverage out of its command's, and here its own is what is wanted.
const guard = path.join(copy, 'packages/cli/dist/run.js');
await fs.writeFile(guard, (await fs.readFile(guard, 'utf8')).replace('.stopCoverage()', '.takeCoverage()'));
const reports = path.join(copy, 'subprocesses');
const run = $({ cwd: copy, env: { ...process.env, SUBPROCESS_COVERAGE: reports }, verbose: false });
// Arguments go to vitest, to choose tests.
await run`vitest run --coverage ${process.argv.slice(2)}`;

/** For each source file, whether each line that begins a statement was run. vitest's own report lists those lines. */
const files = new Map<string, Map<number, boolean>>();
for (const record of (await fs.readFile(path.join(copy, 'coverage/lcov.info'), 'utf8')).split('end_of_record')) {
  const lines = [...record.matchAll(/^DA:(\d+),(\d+)/gm)].map(
    ([, line, hits]) => [Number(line), hits !== '0'] as const,
  );
  if (lines.length > 0) files.set(path.resolve(copy, /^SF:(.*)/m.exec(record)?.[1] ?? ''), new Map(lines));
}

/** For each bundle, which of its characters were run by any process. */
const bundles = new Map<string, Uint8Array>();
for (const name of await fs.readdir(reports)) {
  // A process that was killed may have written half a report.
  const scripts: ScriptCoverage[] = (await fs.readJson(path.join(reports, name), { throws: false }))?.result ?? [];
  for (const { url, functions } of scripts.filter(
    ({ url }) => url.includes(`${path.basename(copy)}/packages/`) && url.includes('/dist/'),
  )) {
    const ranges = functions
      .flatMap((entry) => entry.ranges)
      .sort((a, b) => b.endOffset - b.startOffset - (a.endOffset - a.startOffset));
    const ran = new Uint8Array(ranges[0]?.endOffset ?? 0);
    for (const { startOffset, endOffset, count } of ranges) ran.fill(count > 0 ? 1 : 0, startOffset, endOffset);
    const before = bundles.get(url);
    bundles.set(url, before ? before.map((value, index) => value | (ran[index] ?? 0)) : ran);
  }
}

const sourceLine = ({ payload }: SourceMap, { originalSource, originalLine }: SourceMapping): string =>
  payload.sourcesContent[payload.sources.indexOf(originalSource)]?.split('\n')[originalLine] ?? '';

for (const [url, ran] of bundles) {
  const bundle = fileURLToPath(url);
  // The bundler's own runtime has no source.
  if (!fs.existsSync(`${bundle}.map`)) continue;
  const map = new SourceMap(await fs.readJson(`${bundle}.map`));
  let offset = 0;
  for (const [index, line] of (await fs.readFile(bundle, 'utf8')).split('\n').entries()) {
    // The bundler joins lines, so each word is traced back by itself.
    for (const { index: column } of line.matchAll(/\w+/g)) {
      const origin = map.findEntry(index, column);
      if (!ran[offset + column] || !('originalSource' in origin)) continue;
      // The mapping of a line's first word begins at its indent.
      if (origin.generatedLine !== index || line.slice(origin.generatedColumn, column).trim()) continue;
      const lines = files.get(path.resolve(path.dirname(bundle), origin.originalSource));
      const isLineStart = /^[\s{(.[!`?:]*(return |await )?$/.test(
        sourceLine(map, origin).slice(0, origin.originalColumn),
      );
      if (isLineStart && lines?.has(origin.originalLine + 1)) lines.set(origin.originalLine + 1, true);
    }
    offset += line.length + 1;
  }
}

let [covered, total] = [0, 0];
for (const [file, lines] of files) {
  const missed = [...lines].filter(([, ran]) => !ran).map(([line]) => line);
  if (missed.length > 0) console.log(`${path.relative(copy, file)}: not run: ${missed.join(' ')}`);
  covered += lines.size - missed.length;
  total += lines.size;
}
console.log(`${covered} of ${total} lines were run (${((100 * covered) / total).toFixed(1)}%).`);
