// What a process was doing, as lines of text.

import type { Diagnosis, Frame, Holder, Stuck } from '@test-orphan-guard/core/runs';
import { countOf, formatSize } from '@test-orphan-guard/core/text';
import { describeSource, placeOf, relativeTo, treeLines, treesOf } from '../run/trees';
import { shorten } from './command';

const MOST_CHILDREN = 20;
const MOST_HOLDERS = 10;
const MOST_TESTS = 10;
const WIDEST_HOLDER = 40;

export const RISK =
  'Inspecting a process sends it SIGUSR1, which can end it, and opens a debugging port that any local user can reach for a moment.';

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export const nameOf = ({ testFile, command }: Diagnosis & { command: string }, cwd: string): string =>
  testFile ? relativeTo(cwd, testFile) : shorten(command, cwd);

function describeFrame({ name, package: from, ...source }: Frame, cwd: string): string {
  const place = from ? `in the package ${from}` : placeOf(source, cwd);
  return `at ${name ? `${name}  ` : ''}${place}`.replace(/^at in /, 'in ');
}

export const stackLines = (stack: Frame[], cwd: string): string[] => stack.map((frame) => describeFrame(frame, cwd));

export const allocationLines = (held: Diagnosis['held'], cwd: string): string[] =>
  held.map((frame) => `${formatSize(frame.bytes)}  ${describeFrame(frame, cwd)}`);

type Opener = NonNullable<Holder['openedBy']>[number];

/** `"saves"`, or `the afterEach hook of "saves"`. Undefined outside any test or hook. */
export function nameOfTest({ testName, hook }: Pick<Diagnosis, 'testName' | 'hook'>): string | undefined {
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
    holder.package && `${source ? 'through ' : ''}${holder.package}`,
    from && from !== source && `from ${from}`,
    test && `in ${test}`,
  ];
  const each = (only ? [] : openedBy).slice(0, MOST_TESTS).map((opener) => {
    const place = placeInTestFile(opener, cwd) ?? (opener.testFile && relativeTo(cwd, opener.testFile));
    return `${opener.count} by ${nameOfTest(opener) ?? 'code outside any test'}${place ? ` (${place})` : ''}`;
  });
  const more =
    openedBy.length > MOST_TESTS ? [`and ${openedBy.length - MOST_TESTS} more tests; --report lists them all`] : [];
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
  return holders.length > MOST_HOLDERS
    ? [...lines, `and ${holders.length - MOST_HOLDERS} more; --report lists them all`]
    : lines;
}

/** What the trace saw that explains a wait or a full memory, each with the next step. */
export function causeLines(diagnosis: Diagnosis, cwd: string): string[] {
  const { fakeTimers, refusedPort, keptFiles, keptBy, heapGrowth, holders } = diagnosis;
  const clients = holders.filter(({ holdsClosingServer }) => holdsClosingServer);
  const lines: string[] = [];
  if (fakeTimers)
    lines.push(
      `The clock is faked, and ${countOf(fakeTimers, 'fake timer')} ${fakeTimers === 1 ? 'is' : 'are'} pending. Advance the clock while the test waits, or use real timers here.`,
    );
  if (clients.length > 0)
    lines.push(
      'A server is closing, and waits for its clients:',
      ...indent(holderLines(clients, cwd, false)),
      'End each of them first, or call closeAllConnections() on an HTTP server.',
    );
  if (refusedPort)
    lines.push(`A connection to port ${refusedPort} was refused meanwhile. Check that its service is running.`);
  if (heapGrowth)
    lines.push(
      `The heap grew from file to file: from ${formatSize(heapGrowth.fromBytes)} to ${formatSize(heapGrowth.toBytes)} over ${countOf(heapGrowth.files, 'file')}.`,
    );
  if (keptBy)
    lines.push(
      `${keptBy.by ?? 'Code in the test files'} has replaced ${keptBy.replaced}, which keeps each file that loaded it. Undo that in an afterAll hook.`,
    );
  else if (keptFiles ?? heapGrowth)
    lines.push(
      'The guard could not see what keeps that memory. Look for a listener, a timer, a cache or a patched module that each file adds to.',
    );
  return lines;
}

export const keptFilesSentence = ({ keptFiles }: Diagnosis): string[] =>
  keptFiles ? [`${keptFiles} finished test files were still in memory.`] : [];

/** From outside nobody can tell which of these keeps it alive. */
export function openLines({ listeners, connectedTo, children, readsStdin }: Stuck, cwd: string): string[] {
  const servers = listeners.map((listener) => {
    const source = describeSource(listener, cwd);
    return `a server on :${listener.port}${source ? `, opened at ${source}` : ''}`;
  });
  const trees = treesOf(children.map((child) => ({ ...child, testFile: undefined }))).slice(0, MOST_CHILDREN);
  const childLines = trees.flatMap((tree) => {
    const [first, ...rest] = treeLines(tree, cwd);
    return [`a child process: ${first}`, ...rest.map((line) => `  ${line.trim()}`)];
  });
  return [
    ...servers,
    ...connectedTo.map((port) => `a connection to :${port}`),
    ...childLines,
    ...(readsStdin ? ['a read of its standard input'] : []),
  ];
}

/** The end of a process's own line, and the lines under it. `open` is what it has, for where it could not be read. */
function diagnosisLines(head: string, diagnosis: Diagnosis, cwd: string, open: string[] = []): string[] {
  const { stack, awaits, held, inspected, note, state } = diagnosis;
  const holders = diagnosis.holders.filter(({ holdsClosingServer }) => !holdsClosingServer);
  const [test, causes] = [nameOfTest(diagnosis), [...keptFilesSentence(diagnosis), ...causeLines(diagnosis, cwd)]];
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...indent(lines)] : []);
  const first = `${head}${test ? `, in ${test}` : ''}`;
  const notes = note ? [`(${inspected ? '' : 'seen only from outside: '}${note})`] : [];
  const keptAlive = holderLines(holders, cwd);
  const isTraced = stack.length > 0 || holders.some((holder) => holder.source ?? holder.package ?? holder.pid);
  const besides = isTraced
    ? []
    : section(
        'it has:',
        open.filter((line) => !keptAlive.includes(line)),
      );
  if (stack.length + awaits.length + held.length + causes.length > 0) {
    const found = [
      ...section('of what it allocated just now, it still holds:', allocationLines(held, cwd)),
      // Whatever is running when the memory runs out may have allocated none of it.
      ...('parentPid' in diagnosis ? stackLines(stack, cwd) : section('it was running:', stackLines(stack, cwd))),
      ...section('waiting:', stackLines(awaits, cwd)),
      ...causes,
      ...section('kept alive by:', keptAlive),
      ...besides,
    ];
    return [first, ...indent([...found, ...notes])];
  }
  if (holders.length > 0) return [`${first}, kept alive by:`, ...indent([...keptAlive, ...besides, ...notes])];
  const nothing =
    state === 'idle'
      ? 'the guard could not tell what it waits for: it saw no timer, connection or child process'
      : 'it was running no JavaScript at that moment';
  const unseen = inspected && !note?.includes('in time') ? [`(${nothing})`] : [];
  return [`${first}${open.length > 0 ? ', which has:' : ''}`, ...indent([...open, ...unseen, ...notes])];
}

export const stuckLines = (stuck: Stuck, cwd: string): string[] =>
  diagnosisLines(`${nameOf(stuck, cwd)}  ${stuck.state} (pid ${stuck.pid})`, stuck, cwd, openLines(stuck, cwd));

/** One of the largest processes at a memory limit. */
export function largestLines(one: Diagnosis & Pick<Stuck, 'pid' | 'command' | 'memoryBytes'>, cwd: string): string[] {
  const name = one.inspected ? nameOf(one, cwd) : shorten(one.command, cwd);
  return diagnosisLines(`${one.pid}  ${formatSize(one.memoryBytes).padStart(5)}  ${name}`, one, cwd);
}
