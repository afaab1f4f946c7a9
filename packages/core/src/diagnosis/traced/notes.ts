// From the frames and owners in a trace's notes to places in the source, and to names that can be shown.

import type { Note, Owner, Frame as TracedFrame } from '@test-orphan-guard/trace';
import { isNamedAsTest } from '../../catalog/test-files';
import type { TestNames } from '../../runs/findings';
import { isOwn, LONGEST_PATH, toShown } from '../places';
import { linkIn, readSourceFile, SourceMaps, toPath } from '../source-maps';
import type { CodePlace } from '../types';

export type NoteOf<Kind extends Note['kind']> = Extract<Note, { kind: Kind }>;

export const notesOfKind = <Kind extends Note['kind']>(notes: Note[], wanted: Kind): NoteOf<Kind>[] =>
  notes.filter((note): note is NoteOf<Kind> => note.kind === wanted);

type Sources = { maps: SourceMaps; links: Map<string, string> };

let sources: Sources | undefined;

/**
 * Many frames share a file. What is read lasts for this turn only, since a program that uses the library may change
 * files between runs.
 */
function readSources(): Sources {
  if (!sources) setImmediate(() => (sources = undefined)).unref();
  sources ??= { maps: new SourceMaps(), links: new Map() };
  return sources;
}

export function placeOf(frame: TracedFrame): CodePlace {
  const { name, line, column = 1, map, isUnmapped } = frame;
  const file = toPath(frame.file.replace(/\?.*/s, ''));
  // Vite bundles a config with all that it imports, and deletes the bundle.
  const config = /^(.*)\/node_modules\/\.vite-temp(\/.*)\.timestamp-/.exec(file);
  if (config) return { name, file: `${config[1]}${config[2]}` };
  if (line === undefined || isUnmapped) return { name, file };
  const { maps, links } = readSources();
  const compiled = maps.originalOf(file, map, line, column - 1, file);
  if (compiled.line === undefined || !/\.[cm]?js$/.test(compiled.file))
    return { name, file: compiled.file, line: compiled.line };
  // A file that was compiled beforehand names its own map.
  if (!links.has(compiled.file)) links.set(compiled.file, linkIn(readSourceFile(compiled.file)));
  const original = maps.originalOf(compiled.file, links.get(compiled.file), compiled.line, compiled.column ?? 0);
  return { name, file: original.file, line: original.line };
}

export const placesOf = (frames: TracedFrame[]): CodePlace[] => frames.map(placeOf);

/** The files that a runner has begun. */
export const testFilesIn = (notes: Note[]): Set<string> =>
  new Set(notesOfKind(notes, 'file').map(({ file }) => toPath(file)));

/** The outermost line of the test's own file. Work that began as a file was being loaded may have no owner. */
export function lineInTestFile(places: CodePlace[], owner: Owner, testFiles: Set<string>): CodePlace | undefined {
  const isTestFile = ({ file }: CodePlace): boolean =>
    owner.file ? file === toPath(owner.file) : testFiles.has(file) || isNamedAsTest(file);
  return places.filter(isOwn).findLast(isTestFile);
}

export const namesOf = ({ file, test, hook }: Owner): TestNames => ({
  testFile: file && toShown(toPath(file), LONGEST_PATH),
  testName: test && toShown(test),
  hook: hook && toShown(hook),
});

export const processOf = ({ pid, runner }: { pid: number; runner?: string }): { pid: number; runner?: string } => ({
  pid,
  runner: runner && toShown(runner),
});
