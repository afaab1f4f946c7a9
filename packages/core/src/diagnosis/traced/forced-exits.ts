// What was still open, or still waiting, when a runner stopped waiting for it.

import type { Note, Open } from '@test-orphan-guard/trace';
import { baseName } from '../../catalog/program';
import type { ForcedExit, Holder, Timeout } from '../../runs/findings';
import { readWaiting, type WaitingThread } from '../../runs/trace';
import { notesOfKind, processOf, testFilesIn } from './notes';
import { eachHolderIn, holdersIn, mergeHolders } from './open-handles';
import { waitingTestsIn } from './waits';

type Forced = Open & { pid: number; runner?: string };

export interface ForcedExits {
  leftOpen: ForcedExit[];
  /** ava times a test out by giving up on its worker. */
  timedOut: Timeout[];
  /** How many handles were open besides, of which nothing is known. */
  unknown: number;
}

/** By one of its packages, or by the file of its line or of its test: that file's name, or the end of its path. */
function isKnown({ source, packages = [] }: Holder, testFile: string | undefined, names: readonly string[]): boolean {
  const files = [source?.file ?? [], testFile ?? []].flat().map((file) => file.toLowerCase());
  return names
    .map((name) => name.toLowerCase().replace(/^\.\//, ''))
    .some(
      (name) =>
        packages.some((one) => one.toLowerCase() === name) ||
        files.some((file) => file.endsWith(`/${name}`) || baseName(file).replace(/\.\w+$/, '') === name),
    );
}

const countOf = ({ holders }: ForcedExit): number => holders.reduce((sum, { count }) => sum + count, 0);

function byTestFile(forced: Forced, testFiles: Set<string>, knownLeaks: readonly string[]): ForcedExit[] {
  const all = eachHolderIn(forced.handles, { runner: forced.runner, testFiles });
  const fileOf = ({ openedBy }: Holder): string | undefined => openedBy?.[0]?.testFile;
  return [...new Set(all.map(fileOf))].map((testFile) => {
    const holders = mergeHolders(all.filter((holder) => fileOf(holder) === testFile));
    const judged = holders.map((one) => ({ ...one, known: isKnown(one, testFile, knownLeaks) }));
    return { ...processOf(forced), testFile, holders: judged };
  });
}

function abandonedThreads(notes: Note[], folder: string | undefined): WaitingThread[] {
  const all = notesOfKind(notes, 'gave-up').flatMap(({ pid, children, threads, at, runner }) =>
    [
      ...children.flatMap((child) => readWaiting(folder, child, at)).filter(({ thread }) => thread === 0),
      ...readWaiting(folder, pid, at).filter(({ thread }) => threads.includes(thread)),
    ].map((thread) => ({ ...thread, runner })),
  );
  // jest has a timer for each of its workers.
  return [...new Map(all.map((one) => [`${one.pid} ${one.thread}`, one])).values()];
}

export function forcedExitsIn(notes: Note[], folder: string | undefined, knownLeaks: readonly string[]): ForcedExits {
  const abandoned = abandonedThreads(notes, folder).map((thread) => ({ ...thread, tests: waitingTestsIn(thread) }));
  const testFiles = testFilesIn(notes);
  const lastOfEach = new Map(notesOfKind(notes, 'forced-exit').map((note) => [note.pid, note]));
  const forced: Forced[] = [...lastOfEach.values(), ...abandoned.filter(({ tests }) => tests.length === 0)];
  return {
    leftOpen: forced.flatMap((one) => byTestFile(one, testFiles, knownLeaks)).sort((a, b) => countOf(b) - countOf(a)),
    timedOut: abandoned
      .filter(({ runner }) => runner === 'ava')
      .flatMap((thread) =>
        thread.tests.map((test) => {
          const isItsOwn = ({ openedBy = [] }: Holder): boolean =>
            openedBy.some(({ testName }) => testName === test.testName);
          const holders = holdersIn(thread.handles, { runner: 'ava', testFiles }).filter(isItsOwn);
          return { ...processOf(thread), ...test, holders };
        }),
      ),
    unknown: forced.reduce((sum, { unknown }) => sum + unknown, 0),
  };
}
