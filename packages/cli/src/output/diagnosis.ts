// What a process was doing, as lines of text.

import type { Diagnosis, Frame, Holder, Stuck } from '@test-orphan-guard/core/runs';
import { describeSource, relativeTo, treeLines, treesOf } from '../run/trees';
import { shorten } from './command';

const MOST_CHILDREN = 20;
const WIDEST_HOLDER = 40;

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export const nameOf = ({ testFile, command }: Diagnosis & { command: string }, cwd: string): string =>
  testFile ? relativeTo(cwd, testFile) : shorten(command, cwd);

function describeFrame({ name, file, line, package: from }: Frame, cwd: string): string {
  const place = from ? `in the package ${from}` : `${relativeTo(cwd, file)}:${line}`;
  return `at ${name ? `${name}  ` : ''}${place}`.replace(/^at in /, 'in ');
}

export const stackLines = (stack: Frame[], cwd: string): string[] => stack.map((frame) => describeFrame(frame, cwd));

export function holderLines(holders: Holder[], cwd: string): string[] {
  const texts = holders.map(({ text, count }) => (count > 1 ? `${text} (${count} of them)` : text));
  const width = Math.min(WIDEST_HOLDER, Math.max(...texts.map(({ length }) => length)));
  return holders.map((holder, index) => {
    const origin = [describeSource(holder, cwd), holder.package].filter(Boolean).join(', through ');
    return `${texts[index]?.padEnd(width)}  ${origin}`.trimEnd();
  });
}

/** From outside nobody can tell which of these keeps it alive. */
export function openLines({ listeners, connectedTo, children }: Stuck, cwd: string): string[] {
  const servers = listeners.map((listener) => {
    const source = describeSource(listener, cwd);
    return `a server on :${listener.port}${source ? `, opened at ${source}` : ''}`;
  });
  const trees = treesOf(children.map((child) => ({ ...child, testFile: undefined }))).slice(0, MOST_CHILDREN);
  const childLines = trees.flatMap((tree) => {
    const [first, ...rest] = treeLines(tree, cwd);
    return [`a child process: ${first}`, ...rest.map((line) => `  ${line.trim()}`)];
  });
  return [...servers, ...connectedTo.map((port) => `a connection to :${port}`), ...childLines];
}

/** The end of a process's own line, and the lines under it. `open` is what it has, for where it could not be read. */
export function diagnosisLines(head: string, diagnosis: Diagnosis, cwd: string, open: string[] = []): string[] {
  const { testName, stack, holders, inspected, note, state } = diagnosis;
  const inTest = testName ? `, in "${testName}"` : '';
  const notes = note ? [`(${inspected ? '' : 'seen only from outside: '}${note})`] : [];
  if (stack.length > 0) {
    const held = holders.length > 0 ? ['kept alive by:', ...indent(holderLines(holders, cwd))] : [];
    return [head + inTest, ...indent([...stackLines(stack, cwd), ...held, ...notes])];
  }
  if (holders.length > 0)
    return [`${head}${inTest}, kept alive by:`, ...indent([...holderLines(holders, cwd), ...notes])];
  if (note || !inspected)
    return [`${head}${inTest}${open.length > 0 ? ', which has:' : ''}`, ...indent([...open, ...notes])];
  const nothing =
    state === 'idle'
      ? 'it has no timer, connection or child of its own to wait for, as when a promise never settles'
      : 'it was running no JavaScript at that moment';
  return [head + inTest, ...indent([nothing])];
}

export const stuckLines = (stuck: Stuck, cwd: string): string[] =>
  diagnosisLines(`${nameOf(stuck, cwd)}  ${stuck.state} (pid ${stuck.pid})`, stuck, cwd, openLines(stuck, cwd));
