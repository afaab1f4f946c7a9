// The parts that findings share, as lines of text.

import type { Frame, HeldMemory, Holder, SlowLeak, TestNames, TestWait } from '@test-orphan-guard/core/runs';
import { countOf, formatSize } from '@test-orphan-guard/core/text';
import { shorten } from '../output/command';
import { describeSource, placeOf, relativeTo } from './trees';

const MOST_HOLDERS = 10;
const WHERE_ALL = '`run --report` and `why --json` list them all';
const MOST_TESTS = 10;
const WIDEST_HOLDER = 40;

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [title, ...indent(lines)] : [];

export function nameOf(one: TestNames & { pid: number; runner?: string; command?: string }, cwd: string): string {
  if (one.testFile) return relativeTo(cwd, one.testFile);
  return one.runner ?? (one.command ? shorten(one.command, cwd) : `pid ${one.pid}`);
}

function describeFrame({ name, package: from, ...source }: Frame, cwd: string): string {
  const place = from ? `in the package ${from}` : placeOf(source, cwd);
  return `at ${name ? `${name}  ` : ''}${place}`.replace(/^at in /, 'in ');
}

export const stackLines = (stack: Frame[], cwd: string): string[] => stack.map((frame) => describeFrame(frame, cwd));

/** A sample knows only the function. */
export const allocationLines = (held: HeldMemory[], cwd: string): string[] =>
  held.map((frame) => {
    const place = frame.package
      ? `the package ${frame.package}`
      : `${frame.name || 'the function'}, which begins at ${placeOf(frame, cwd)}`;
    return `${formatSize(frame.bytes)}  in ${place}`;
  });

type Opener = NonNullable<Holder['openedBy']>[number];

/** `"saves"`, or `the afterEach hook of "saves"`. Undefined outside any test or hook. */
export function nameOfTest({ testName, hook }: TestNames): string | undefined {
  const test = testName && `"${testName}"`;
  return hook ? `the ${hook} hook${test ? ` of ${test}` : ''}` : test;
}

const placeInTestFile = ({ testFile, line }: Opener, cwd: string): string | undefined =>
  testFile && line ? placeOf({ file: testFile, line }, cwd) : undefined;

/** The line and package behind a holder, and its test unless the lines above have named that. */
function originLines(holder: Holder, cwd: string, namesTests: boolean): string[] {
  const { openedBy = [], known } = holder;
  const source = describeSource(holder, cwd);
  const only = openedBy.length === 1 ? openedBy[0] : undefined;
  const from = only && placeInTestFile(only, cwd);
  const test = only && namesTests && nameOfTest(only);
  const parts = [
    source,
    holder.packages && `${source ? 'through ' : ''}${holder.packages.join(' ← ')}`,
    from && from !== source && `from ${from}`,
    test && `in ${test}`,
  ];
  const each = (only ? [] : openedBy).slice(0, MOST_TESTS).map((opener) => {
    const place = placeInTestFile(opener, cwd) ?? (opener.testFile && relativeTo(cwd, opener.testFile));
    return `${opener.count} by ${nameOfTest(opener) ?? 'code outside any test'}${place ? ` (${place})` : ''}`;
  });
  const more = openedBy.length > MOST_TESTS ? [`and ${openedBy.length - MOST_TESTS} more tests; ${WHERE_ALL}`] : [];
  return [parts.filter(Boolean).join(', ') + (known ? '  (a known leak)' : ''), ...indent([...each, ...more])];
}

export function holderLines(holders: Holder[], cwd: string, namesTests = true): string[] {
  const listed = holders.slice(0, MOST_HOLDERS);
  const texts = listed.map(({ text, count, orMore }) =>
    count > 1 ? `${text} (${count} ${orMore ? 'or more' : 'of them'})` : text,
  );
  const width = Math.min(WIDEST_HOLDER, Math.max(...texts.map(({ length }) => length)));
  const lines = listed.flatMap((holder, index) => {
    const [origin, ...tests] = originLines(holder, cwd, namesTests);
    return [`${texts[index]?.padEnd(width)}  ${origin}`.trimEnd(), ...tests];
  });
  return holders.length > MOST_HOLDERS ? [...lines, `and ${holders.length - MOST_HOLDERS} more; ${WHERE_ALL}`] : lines;
}

/** What the trace saw that explains a wait, each with the next step. */
export function waitCauseLines({ fakeTimers, refusedPort, holders }: TestWait, cwd: string): string[] {
  const clients = holders.filter(({ holdsClosingServer }) => holdsClosingServer);
  const lines: string[] = [];
  if (fakeTimers)
    lines.push(
      `The clock is faked, and ${countOf(fakeTimers, 'fake timer')} ${fakeTimers === 1 ? 'is' : 'are'} pending. Advance the clock while the test waits, or use real timers here.`,
    );
  if (clients.length > 0)
    lines.push(
      ...section('A server is closing, and waits for its clients:', holderLines(clients, cwd, false)),
      'End each of them first, or call closeAllConnections() on an HTTP server.',
    );
  if (refusedPort)
    lines.push(`A connection to port ${refusedPort} was refused meanwhile. Check that its service is running.`);
  return lines;
}

export function slowLeakLines({ keptFiles, keptBy, heapGrowth }: SlowLeak): string[] {
  if (!keptFiles && !heapGrowth) return [];
  const growth =
    heapGrowth &&
    `The heap grew from file to file: from ${formatSize(heapGrowth.fromBytes)} to ${formatSize(heapGrowth.toBytes)} over ${countOf(heapGrowth.files, 'file')}.`;
  const keeper = keptBy
    ? `${keptBy.by ?? 'Code in the test files'} has replaced ${keptBy.replaced}, and so keeps finished test files in memory. Undo that in an afterAll hook.`
    : 'The guard could not see what keeps that memory. Look for a listener, a timer, a cache or a patched module that each file adds to.';
  return [keptFiles ? `${keptFiles} finished test files were still in memory.` : [], growth ?? [], keeper].flat();
}
