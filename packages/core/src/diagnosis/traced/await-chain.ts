// Which of a test's pending awaits hold it up. Others are work in the background. It reads nothing.

import type { Frame } from '@test-orphan-guard/trace';

/** A pending await is the stack from which it was made. Its first frame is the await itself. */
type Await = Frame[];

function isWaitedForBy(inner: Await, [outer]: Await): boolean {
  if (!outer || inner[0] === outer) return false;
  const { line = 0, column = 0 } = outer;
  return inner.some((frame, depth) => {
    if (frame.file !== outer.file || frame.line === undefined) return false;
    const { functionLine = 0, functionColumn = 0 } = frame;
    // A call on an earlier line was not awaited.
    if (functionLine === outer.functionLine && functionColumn === outer.functionColumn)
      return depth > 0 && (frame.isAsync === true || frame.line >= line);
    // A callback that is written in the awaited call, and that a library runs.
    return functionLine === line ? functionColumn > column : functionLine === line + 1 && frame.name === '';
  });
}

/** Those that no other waits for. */
export const outermostOf = (awaits: Await[]): Await[] =>
  awaits.filter((one) => !awaits.some((other) => isWaitedForBy(one, other)));

/** The await itself, after all that it waits for, innermost first. */
export function chainFrom(outermost: Await, awaits: Await[]): Frame[] {
  const chain = new Set([outermost]);
  for (const outer of chain) for (const inner of awaits) if (isWaitedForBy(inner, outer)) chain.add(inner);
  const depthOf = (one: Await): number => [...chain].filter((other) => isWaitedForBy(one, other)).length;
  const inner = [...chain].slice(1).sort((a, b) => depthOf(b) - depthOf(a) || awaits.indexOf(b) - awaits.indexOf(a));
  return [...inner, outermost].flatMap(([frame]) => frame ?? []);
}
