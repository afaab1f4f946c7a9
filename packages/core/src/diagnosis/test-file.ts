import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Observed } from '../snapshot/facts';
import { escapeControls } from '../text/redact';

/** A test file as a result shows it: by its absolute path. The process that named it may have gone, so folders are tried. */
export function absoluteTestFile(
  file: string | undefined,
  { details, inherited }: Observed,
  runFolder?: string,
): string | undefined {
  const folders = [details?.cwd, inherited?.variables?.PWD, runFolder].flatMap((folder) => folder ?? []);
  const paths = file ? folders.map((folder) => resolve(folder, file)) : [];
  return file && escapeControls(paths.find(existsSync) ?? paths.at(-1) ?? file);
}
