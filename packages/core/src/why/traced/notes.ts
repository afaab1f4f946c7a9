// From the frames and owners in a trace's notes to places in the source, and to the entries of a result.

import type { Note, Owner, Frame as TracedFrame } from '@test-orphan-guard/trace';
import { isNamedAsTest } from '../../catalog/test-files';
import type { Stuck } from '../../runs/result';
import { isOwn, LONGEST_PATH, toShown } from '../places';
import { linkIn, readSourceFile, SourceMaps, toPath } from '../source-maps';
import { type CodePlace, notInspected } from '../types';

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
  const { name, source = frame, map } = frame;
  const file = toPath(source.file.replace(/\?.*/s, ''));
  // Vite bundles a config with all that it imports, and deletes the bundle.
  const config = /^(.*)\/node_modules\/\.vite-temp(\/.*)\.timestamp-/.exec(file);
  if (config) return { name, file: `${config[1]}${config[2]}` };
  if (source.line === undefined) return { name, file };
  const { maps, links } = readSources();
  const compiled = maps.originalOf(file, map, source.line, (source.column ?? 1) - 1, file);
  if (compiled.line === undefined || !/\.[cm]?js$/.test(compiled.file))
    return { name, file: compiled.file, line: compiled.line };
  // A file that was compiled beforehand names its own map.
  if (!links.has(compiled.file)) links.set(compiled.file, linkIn(readSourceFile(compiled.file)));
  const original = maps.originalOf(compiled.file, links.get(compiled.file), compiled.line, compiled.column ?? 0);
  return { name, file: original.file, line: original.line };
}

export const placesOf = (frames: TracedFrame[]): CodePlace[] => frames.map(placeOf);

/** The outermost line of the test's own file. */
export const lineInTestFile = (places: CodePlace[], { file }: Owner): CodePlace | undefined =>
  places.filter(isOwn).findLast((place) => (file ? place.file === toPath(file) : isNamedAsTest(place.file)));

export const namesOf = ({ file, test, hook }: Owner): Pick<Stuck, 'testFile' | 'testName' | 'hook'> => ({
  testFile: file && toShown(toPath(file), LONGEST_PATH),
  testName: test && toShown(test),
  hook: hook && toShown(hook),
});

/** For a process that has gone, so that only its notes are known. */
export function entryFor(
  { pid, runner = '' }: { pid: number; runner?: string },
  owner: Owner,
  found: Partial<Stuck>,
): Stuck {
  return {
    ...{ pid, parentPid: 0, command: toShown(runner), memoryBytes: 0, ports: [], state: 'idle', connectedTo: [] },
    ...{ ...notInspected(undefined), inspected: true, listeners: [], children: [] },
    ...namesOf(owner),
    ...found,
  };
}
