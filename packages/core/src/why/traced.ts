// From the notes of a trace to what became of tests that a runner ended. It reads only the source files that they name.

import { baseName } from '../catalog/program';
import { isNamedAsTest } from '../catalog/test-files';
import type { Note } from '../runs/journal-format';
import type { Frame, Holder, Stuck } from '../runs/result';
import { awaitsOf, heldOf } from './answer';
import { holdersOf } from './holders';
import { isOwn, LONGEST_PATH, placesToShow, runnersCode, toFrame, toShown } from './places';
import { parseFrame, testNameAt } from './source-text';
import { type CodePlace, type HandleReading, notInspected } from './types';

const MOST_TIMEOUTS = 200;

const placeOf = (frame: string, name = ''): CodePlace => ({ name, ...parseFrame(frame) });

/** The process has gone, so only its note is known of it. */
export function entryFor(
  { pid, runner = '', file, test }: Pick<Note, 'pid' | 'runner' | 'file' | 'test'>,
  found: Partial<Stuck>,
): Stuck {
  return {
    ...{ pid, parentPid: 0, command: toShown(runner), memoryBytes: 0, ports: [], state: 'idle', connectedTo: [] },
    ...{ ...notInspected(undefined), inspected: true, listeners: [], children: [] },
    testFile: file && toShown(file, LONGEST_PATH),
    testName: test && toShown(test),
    ...found,
  };
}

/** One with neither a line nor a package may be the runner's own. */
function holdersIn(handles: Note['handles'] = [], runner = ''): Holder[] {
  const readings = handles.map(({ frames, ...facts }) => ({
    ...facts,
    listeners: [],
    openedAt: frames.map((frame) => placeOf(frame)),
  }));
  const isRunners = runnersCode(runner);
  const isUsers = ({ openedAt }: (typeof readings)[number]): boolean =>
    openedAt.some(isOwn) || !isRunners(openedAt[0] ?? { name: '', file: '' });
  return holdersOf(readings.filter(isUsers) as HandleReading[], isRunners).filter((one) => one.source ?? one.package);
}

/** By its package, or by the file of its line or of its test: that file's name, or the end of its path. */
function isKnown({ source, package: from }: Holder, testFile: string | undefined, names: readonly string[]): boolean {
  const files = [source?.file ?? [], testFile ?? []].flat().map((file) => file.toLowerCase());
  return names
    .map((name) => name.toLowerCase().replace(/^\.\//, ''))
    .some(
      (name) =>
        name === from ||
        files.some((file) => file.endsWith(`/${name}`) || baseName(file).replace(/\.\w+$/, '') === name),
    );
}

export function leftOpenIn(notes: Note[], knownLeaks: readonly string[]): Stuck[] {
  const last = new Map(notes.filter(({ kind }) => kind === 'open').map((note) => [note.pid, note]));
  return [...last.values()].flatMap(({ handles = [], pid, runner }) => {
    const files = handles.map(
      ({ file, frames }) => file ?? frames.map((frame) => placeOf(frame).file).findLast(isNamedAsTest),
    );
    return [...new Set(files)].flatMap((file) => {
      const holders = holdersIn(
        handles.filter((_, at) => files[at] === file),
        runner,
      ).map((holder) => ({ ...holder, known: isKnown(holder, file, knownLeaks) }));
      return holders.length > 0 ? entryFor({ pid, runner, file }, { holders }) : [];
    });
  });
}

export function timedOutIn(notes: Note[]): Stuck[] {
  const earlier: Frame[] = [];
  return notes
    .filter(({ kind }) => kind === 'timeout')
    .slice(0, MOST_TIMEOUTS)
    .map((note) => {
      const pending = (note.awaits ?? []).map(({ frame, name, ...links }) => {
        const place = placeOf(frame, name);
        return { ...place, ...links, inTest: isOwn(place) ? testNameAt(place) : undefined };
      });
      const test = { file: note.file, name: note.test };
      const awaits = awaitsOf(pending, test, runnersCode(note.runner ?? ''), earlier).map(toFrame);
      // Whatever waits now has outlasted its test by the next timeout.
      earlier.push(...pending.filter(({ file }) => file === note.file || isNamedAsTest(file)));
      return entryFor(note, {
        awaits,
        holders: holdersIn(note.handles, note.runner),
        note: note.skipped && toShown(note.skipped),
      });
    });
}

/** What the process last said of itself. One in a blocking call cannot be asked. */
export function lastWordOf(notes: Note[], pid: number): { testFile?: string; blockedAt?: Frame[] } {
  const own = notes.filter((note) => note.pid === pid);
  const [last, file] = [
    own.findLast(({ kind }) => !kind || kind === 'blocked'),
    own.findLast(({ kind }) => kind === 'running')?.file,
  ];
  const stack =
    last?.kind &&
    placesToShow(
      last.frames.map((frame) => placeOf(frame)),
      () => false,
    ).map(toFrame);
  return { testFile: file && toShown(file, LONGEST_PATH), blockedAt: stack };
}

export function heldIn({ allocations = [] }: Partial<Note>): Stuck['held'] {
  return heldOf(
    allocations.map(({ bytes, stack }) => ({ bytes, stack: stack.map(({ frame, name }) => placeOf(frame, name)) })),
  );
}
