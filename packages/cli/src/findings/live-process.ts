// What a live process was doing, as lines of text.

import type { Inspection, LargeProcess, Stuck } from '@test-orphan-guard/core/runs';
import { formatSize } from '@test-orphan-guard/core/text';
import { shorten } from '../output/command';
import {
  allocationLines,
  holderLines,
  indent,
  nameOf,
  nameOfTest,
  section,
  slowLeakLines,
  stackLines,
  waitCauseLines,
} from './lines';
import { describeSource, treeLines, treesOf } from './trees';

const MOST_CHILDREN = 20;

export const RISK =
  'Inspecting a process sends it SIGUSR1, which can end it, and opens a debugging port that any local user can reach for a moment.';

/** From outside nobody can tell which of these keeps it alive. */
function openLines({ listeners, connectedTo, children, readsStdin }: Stuck, cwd: string): string[] {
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

const withTest = (head: string, one: Inspection): string => (nameOfTest(one) ? `${head}, in ${nameOfTest(one)}` : head);

const noteLines = ({ note, inspected }: Inspection): string[] =>
  note ? [`(${inspected ? '' : 'seen only from outside: '}${note})`] : [];

function keptAliveLines({ holders }: Inspection, cwd: string): string[] {
  const open = holders.filter(({ holdsClosingServer }) => !holdsClosingServer);
  return holderLines(open, cwd);
}

export function stuckLines(stuck: Stuck, cwd: string): string[] {
  const { stack, awaits, holders, inspected, note, state, pid } = stuck;
  const head = withTest(`${nameOf(stuck, cwd)}  ${state} (pid ${pid})`, stuck);
  const keptAlive = keptAliveLines(stuck, cwd);
  const isPlaced = stack.length > 0 || holders.some((holder) => holder.source ?? holder.package ?? holder.pid);
  const open = isPlaced ? [] : openLines(stuck, cwd).filter((line) => !keptAlive.includes(line));
  const where = [
    ...stackLines(stack, cwd),
    ...section('waiting:', stackLines(awaits, cwd)),
    ...waitCauseLines(stuck, cwd),
  ];
  const rest = [...section('it also has open:', open), ...noteLines(stuck)];
  if (where.length > 0) return [head, ...indent([...where, ...section('kept alive by:', keptAlive), ...rest])];
  if (keptAlive.length > 0) return [`${head}, kept alive by:`, ...indent([...keptAlive, ...rest])];

  const isIdle = state === 'idle';
  const nothing = isIdle
    ? '(the guard could not tell what it waits for: it saw no timer, connection or child process)'
    : '(it was running no JavaScript at that moment)';
  const unseen = inspected && !note?.includes('in time') ? [nothing] : [];
  const ending = open.length === 0 ? '' : isIdle ? ', possibly kept alive by:' : ', with these open:';
  return [head + ending, ...indent([...open, ...unseen, ...noteLines(stuck)])];
}

export function largeProcessLines(one: LargeProcess, cwd: string): string[] {
  const name = one.inspected ? nameOf(one, cwd) : shorten(one.command, cwd);
  return [
    withTest(`${one.pid}  ${formatSize(one.memoryBytes).padStart(5)}  ${name}`, one),
    ...indent([
      ...section('recent allocations that are still in memory:', allocationLines(one.held, cwd)),
      // Whatever is running when the memory runs out may have allocated none of it.
      ...section('it was running:', stackLines(one.stack, cwd)),
      ...slowLeakLines(one),
      ...section('kept alive by:', keptAliveLines(one, cwd)),
      ...noteLines(one),
    ]),
  ];
}
