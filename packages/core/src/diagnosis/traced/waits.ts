// What a traced test was waiting for: at its runner's timeout, or while its process stands still.

import type { Note, Owner, Frame as TracedFrame, Wait } from '@test-orphan-guard/trace';
import type { Frame, Stuck, TestWait, Timeout } from '../../runs/findings';
import type { RunningThread, WaitingThread } from '../../runs/trace';
import { placesToShow, toFrame } from '../places';
import { testNameAt } from '../source-text';
import { type Insight, notInspected } from '../types';
import { chainFrom, outermostOf } from './await-chain';
import { type NoteOf, namesOf, notesOfKind, placeOf, placesOf, processOf, testFilesIn } from './notes';
import { holdersIn } from './open-handles';

const MOST_TIMEOUTS = 200;
/** A thread that gets back to its event loop touches its record every second. */
const HELD_UP_MS = 2000;
const SHORTEST_TELLING_WAIT_MS = 100;

export const TOO_MANY_AWAITS = 'it made awaits too quickly for the trace to keep up, so its line is not known';

/** A compiler's helper has no line in the source. */
const linesOf = (frames: TracedFrame[]): Frame[] =>
  placesToShow(
    placesOf(frames).filter(({ line }, at) => line ?? frames[at]?.isUnmapped),
    () => false,
  ).map(toFrame);

type Waited = Omit<TestWait, 'holders'>;

function describeWait({ owner, awaits, main = -1, hasLostTrack, fakeTimers, refusedPort }: Wait): Waited {
  // Where the test's own await may have been missed, one in another file is more likely work in the background.
  const mayBeMain = ([frame]: TracedFrame[]): boolean =>
    !hasLostTrack || (frame !== undefined && placeOf(frame).file === namesOf(owner).testFile);
  const candidates = awaits[main] ? [awaits[main]] : outermostOf(awaits).filter(mayBeMain);
  const chain = candidates.length === 1 ? linesOf(chainFrom(candidates[0] as TracedFrame[], awaits)) : [];
  const outermost = chain.at(-1);
  // V8 makes up a name for a test's function from the words around it.
  if (outermost && outermost.file === namesOf(owner).testFile) outermost.name = '';
  // Where the runner does not say which test it is, the source does.
  const last = owner.test === undefined && !owner.hook ? outermost : undefined;
  return {
    ...namesOf({ file: last?.file, test: last && testNameAt(last), ...owner }),
    awaits: chain,
    fakeTimers: fakeTimers || undefined,
    refusedPort,
    note: chain.length === 0 && hasLostTrack ? TOO_MANY_AWAITS : undefined,
  };
}

/** The tests that wait in a thread. Under ava they have one owner, and each outermost await in a test's body is one. */
export function waitingTestsIn({ waits }: WaitingThread): Waited[] {
  return waits.flatMap((wait) => {
    if (wait.owner.test !== undefined || wait.owner.hook) return describeWait(wait);
    const inTests = outermostOf(wait.awaits).filter(([frame]) => frame && testNameAt(placeOf(frame)));
    return inTests.map((one) => describeWait({ ...wait, main: wait.awaits.indexOf(one), refusedPort: undefined }));
  });
}

/** A test that was mostly busy may have stood at any await when its time ran out, however short. */
function toTimeout(note: NoteOf<'timeout'>, testFiles: Set<string>): Timeout {
  const { ranMs, idleMs, blocked, runner } = note;
  const timeout = {
    ...processOf(note),
    ...describeWait(note),
    holders: holdersIn(note.handles, { runner, testFiles }),
  };
  const busyMs = ranMs - idleMs;
  if (busyMs <= idleMs) return timeout;
  const blockedAt = blocked && blocked.ms > busyMs / 2 ? linesOf(blocked.frames) : [];
  const awaits = idleMs >= Math.max(SHORTEST_TELLING_WAIT_MS, ranMs / 10) ? timeout.awaits : [];
  return { ...timeout, awaits, note: undefined, busy: { ms: busyMs, ofMs: ranMs, blockedAt } };
}

export function timedOutIn(notes: Note[]): Timeout[] {
  const testFiles = testFilesIn(notes);
  const retries = notesOfKind(notes, 'retry');
  const isTakenBack = (timeout: NoteOf<'timeout'>): boolean =>
    retries.some(
      ({ pid, thread, ids }) => pid === timeout.pid && thread === timeout.thread && ids.includes(timeout.id ?? -1),
    );
  return notesOfKind(notes, 'timeout')
    .filter((note) => !isTakenBack(note))
    .slice(0, MOST_TIMEOUTS)
    .map((note) => toTimeout(note, testFiles));
}

/** What the threads of an idle process say of themselves. Undefined if they name nothing. */
export function insightFromTrace(threads: WaitingThread[], notes: Note[]): Insight | undefined {
  const tests = threads.flatMap(waitingTestsIn);
  const test = tests.find(({ awaits }) => awaits.length > 0) ?? (tests.length === 1 ? tests[0] : undefined);
  const closing = threads.flatMap(({ waits }) =>
    waits.slice(0, 1).flatMap(({ handles }) => handles.filter((one) => one.holdsServerWith !== undefined)),
  );
  const runner = threads.map((thread) => thread.runner ?? '').join(' ');
  const holders = holdersIn([...closing, ...threads.flatMap(({ handles }) => handles)], {
    runner,
    testFiles: testFilesIn(notes),
  });
  if (!test?.awaits.length && holders.length === 0) return undefined;
  const files = new Set(holders.flatMap(({ openedBy = [] }) => openedBy.map(({ testFile }) => testFile)));
  return {
    ...notInspected(undefined),
    testFile: files.size === 1 ? [...files][0] : undefined,
    ...test,
    holders,
    inspected: true,
  };
}

/** The line of a call such as `execSync` that has not returned. A process in one cannot be asked. */
export function blockingCallOf(notes: Note[], pid: number): Frame[] | undefined {
  const last = notes.findLast((note) => note.pid === pid && (note.kind === 'child' || note.kind === 'blocked'));
  return last?.kind === 'blocked' ? placesToShow(placesOf(last.frames), () => false).map(toFrame) : undefined;
}

/** What a process wrote down last, if one of its threads is plainly the one meant. At rest, its last file says nothing. */
export function runningTestOf(threads: RunningThread[], state: Stuck['state']): Owner | undefined {
  const inFile = threads.filter(({ owner }) => owner.file);
  const heldUp = inFile.filter(({ touchedAt }) => Date.now() - touchedAt > HELD_UP_MS);
  const atWork = inFile.filter(({ owner }) => state !== 'idle' || (owner.test ?? owner.hook));
  const [only, another] = heldUp.length > 0 ? heldUp : atWork;
  return another ? undefined : only?.owner;
}
