// Work that outlived its test, in a run that failed.

import type { LateEffect, Note } from '@test-orphan-guard/trace';
import type { Holder, LateWork } from '../../runs/findings';
import { describeHandle } from '../holders';
import { toShown } from '../places';
import { type NoteOf, namesOf, notesOfKind, processOf } from './notes';
import { traceToItsLine } from './open-handles';

/** The most telling first. */
const EFFECTS: LateEffect[] = ['threw', 'failed-run', 'after-teardown', 'meanwhile'];

function toHolder(note: NoteOf<'late'>): Holder {
  const { isRunners: _, ...traced } = traceToItsLine(note, { runner: note.runner, testFiles: new Set() }, 1);
  if (note.timer) return { kind: 'timer', text: describeHandle({ kind: 'timer', ...note.timer }), count: 1, ...traced };
  const text = note.isFromSocket ? 'a connection or process that was still open' : 'a call that had not finished';
  return { kind: 'other', text, count: 1, ...traced };
}

/** One entry for each test or hook. A timer and the await on it come from one line, and are one piece of work. */
export function lateWorkIn(notes: Note[]): LateWork[] {
  // Work that did no harm after the teardown is worth telling only if nothing else explains the failure.
  const hasFailedTest = notes.some(({ kind }) => kind === 'failed');
  const late = notesOfKind(notes, 'late')
    .filter(({ effect }) => effect !== 'after-teardown' || !hasFailedTest)
    .sort((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));
  const hasHarm = late.some(({ effect }) => effect === 'threw' || effect === 'failed-run');
  const ownerOf = ({ owner }: NoteOf<'late'>): string => JSON.stringify(owner);
  return late
    .filter((note, at) => late.findIndex((other) => ownerOf(other) === ownerOf(note)) === at)
    .filter(({ effect }) => effect !== 'after-teardown' || !hasHarm)
    .map((first) => {
      const own = late
        .filter((note) => ownerOf(note) === ownerOf(first))
        .map((note) => ({ ...note, holder: toHolder(note) }));
      const lineOf = ({ holder }: (typeof own)[number]): string =>
        JSON.stringify(holder.openedBy?.[0]?.line ?? holder.source);
      const lines = new Set(own.filter(({ effect }) => effect === first.effect).map(lineOf));
      const holders = [...lines].flatMap((line) => {
        const alike = own.filter((one) => lineOf(one) === line);
        return (alike.find(({ timer }) => timer) ?? alike[0])?.holder ?? [];
      });
      const effect = first.effect === 'failed-run' ? 'after-teardown' : first.effect;
      return {
        ...processOf(first),
        ...namesOf(first.owner),
        holders,
        effect,
        during: first.during && toShown(first.during),
      };
    });
}
