// From the handles that a trace lists to what keeps a process alive, and the tests behind that.

import type { Handle, Origin } from '@test-orphan-guard/trace';
import type { Holder, Source } from '../../runs/findings';
import { redact } from '../../text/redact';
import { chainOf, describeHandle, onlyWrapsTimers } from '../holders';
import { isOwn, runnersCode, toFrame, toShown } from '../places';
import { testNameAt } from '../source-text';
import type { CodePlace } from '../types';
import { lineInTestFile, namesOf, placesOf } from './notes';

const sourceOf = (place: CodePlace | undefined): Source | undefined =>
  place && { file: toFrame(place).file, line: place.line };

type Traced = Pick<Holder, 'source' | 'packages' | 'package' | 'openedBy'> & { isRunners: boolean };

/** What a thread's frames are read against. */
export interface Suite {
  runner?: string;
  testFiles: Set<string>;
}

export function traceToItsLine({ frames, owner }: Origin, { runner = '', testFiles }: Suite, count: number): Traced {
  const isRunners = runnersCode(runner);
  const places = placesOf(frames).filter((place) => !onlyWrapsTimers(place));
  const own = places.find(isOwn);
  const end = places.findIndex((place) => isOwn(place) || isRunners(place));
  const inTest = lineInTestFile(places, owner, testFiles);
  const isNamed = owner.test !== undefined || owner.hook !== undefined;
  const names = namesOf({
    ...owner,
    file: owner.file ?? inTest?.file,
    test: isNamed ? owner.test : inTest && testNameAt(inTest),
  });
  return {
    source: sourceOf(own),
    ...chainOf(places.slice(0, end < 0 ? undefined : end)),
    openedBy: [{ ...names, line: inTest?.line, count }],
    isRunners: places[0] !== undefined && isRunners(places[0]),
  };
}

function toHolder(handle: Handle, suite: Suite): Holder | undefined {
  const { kind, count, pid, program, holdsServerWith } = handle;
  const { isRunners, ...traced } = traceToItsLine(handle, suite, count);
  if (holdsServerWith !== undefined) {
    const request = holdsServerWith ? `the request ${toShown(redact(holdsServerWith))}` : 'a connection';
    return { kind, text: `${request} to its server on :${handle.port}`, count, ...traced, holdsClosingServer: true };
  }
  if (isRunners || !(traced.source ?? traced.package)) return undefined;
  return { kind, text: describeHandle({ ...handle, argv: program ? [program] : [] }), count, pid, ...traced };
}

type Opener = NonNullable<Holder['openedBy']>[number];

/** Adds up the counts of those that are alike, most first. */
function tally<One extends { count: number }>(
  all: One[],
  keyOf: (one: One) => unknown[],
  merge = (first: One, _: One): One => first,
): One[] {
  const alike = new Map<string, One>();
  for (const one of all) {
    const key = JSON.stringify(keyOf(one));
    const first = alike.get(key);
    alike.set(key, first ? { ...merge(first, one), count: first.count + one.count } : one);
  }
  return [...alike.values()].sort((a, b) => b.count - a.count);
}

export function mergeHolders(holders: Holder[]): Holder[] {
  const openers = (all: Opener[]): Opener[] =>
    tally(all, ({ testFile, testName, hook, line }) => [testFile, testName, hook, line]);
  const merged = tally(
    holders,
    ({ text, source, packages }) => [text, source, packages],
    (first, { openedBy = [] }) => ({ ...first, openedBy: openers([...(first.openedBy ?? []), ...openedBy]) }),
  );
  return merged.sort((a, b) => Number(!a.source) - Number(!b.source));
}

/** One for each handle, without the runner's own. */
export const eachHolderIn = (handles: Handle[], suite: Suite): Holder[] =>
  handles.flatMap((handle) => toHolder(handle, suite) ?? []);

export const holdersIn = (handles: Handle[], suite: Suite): Holder[] => mergeHolders(eachHolderIn(handles, suite));
