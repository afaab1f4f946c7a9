// What a process was doing, as lines of text.

import type { Diagnosis, Frame, Holder, Stuck } from '@test-orphan-guard/core/runs';
import { formatSize } from '@test-orphan-guard/core/text';
import { describeSource, placeOf, relativeTo, treeLines, treesOf } from '../run/trees';
import { shorten } from './command';

const MOST_CHILDREN = 20;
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

export const heldLines = (held: Diagnosis['held'], cwd: string): string[] =>
  held.map((frame) => `${formatSize(frame.bytes)}  ${describeFrame(frame, cwd)}`);

export function holderLines(holders: Holder[], cwd: string): string[] {
  const texts = holders.map(({ text, count, orMore }) =>
    count > 1 ? `${text} (${count} ${orMore ? 'or more' : 'of them'})` : text,
  );
  const width = Math.min(WIDEST_HOLDER, Math.max(...texts.map(({ length }) => length)));
  return holders.map((holder, index) => {
    const origin =
      [describeSource(holder, cwd), holder.package].filter(Boolean).join(', through ') +
      (holder.known ? '  (a known leak)' : '');
    return `${texts[index]?.padEnd(width)}  ${origin}`.trimEnd();
  });
}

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
export function diagnosisLines(head: string, diagnosis: Diagnosis, cwd: string, open: string[] = []): string[] {
  const { testName, stack, holders, awaits, held, inspected, note, state } = diagnosis;
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...indent(lines)] : []);
  const first = `${head}${testName ? `, in "${testName}"` : ''}`;
  const notes = note ? [`(${inspected ? '' : 'seen only from outside: '}${note})`] : [];
  const keptAlive = holderLines(holders, cwd);
  const isTraced = stack.length > 0 || holders.some((holder) => holder.source ?? holder.package ?? holder.pid);
  const besides = isTraced
    ? []
    : section(
        'it has:',
        open.filter((line) => !keptAlive.includes(line)),
      );
  if (stack.length + awaits.length + held.length > 0) {
    const found = [
      ...section('of what it allocated just now, it still holds:', heldLines(held, cwd)),
      // Whatever is running when the memory runs out may have allocated none of it.
      ...('parentPid' in diagnosis ? stackLines(stack, cwd) : section('it was running:', stackLines(stack, cwd))),
      ...section('waiting:', stackLines(awaits, cwd)),
      ...section('kept alive by:', keptAlive),
      ...besides,
    ];
    return [first, ...indent([...found, ...notes])];
  }
  if (holders.length > 0) return [`${first}, kept alive by:`, ...indent([...keptAlive, ...besides, ...notes])];
  const nothing =
    state === 'idle'
      ? 'what it waits for could not be told: no timer, connection or child of its own showed'
      : 'it was running no JavaScript at that moment';
  const unseen = inspected && !note?.includes('in time') ? [`(${nothing})`] : [];
  return [`${first}${open.length > 0 ? ', which has:' : ''}`, ...indent([...open, ...unseen, ...notes])];
}

export const stuckLines = (stuck: Stuck, cwd: string): string[] =>
  diagnosisLines(`${nameOf(stuck, cwd)}  ${stuck.state} (pid ${stuck.pid})`, stuck, cwd, openLines(stuck, cwd));
