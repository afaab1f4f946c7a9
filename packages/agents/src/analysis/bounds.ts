// No line can make the analysis slow. What lies past one of these bounds is not judged, and so runs as it is.

import type { Budget, Context } from './types';

/** Commands inside commands: each wrapper, `eval`, `sh -c`, `$(…)`, package manager and script is a level. */
const DEEPEST_NESTING = 40;
/** Levels of a line's syntax tree, such as those of a long sum. */
export const DEEPEST_SYNTAX = 1000;

export const fullBudget = (): Budget => ({ characters: 2_000_000, files: 5000 });

/** False once the decision has used up that part of its budget. */
export function spend({ budget }: Context, part: keyof Budget, amount: number): boolean {
  budget[part] -= amount;
  return budget[part] >= 0;
}

/** The context one level further in. Undefined past the deepest. */
export const nested = <T extends Context>(context: T): T | undefined =>
  context.depth < DEEPEST_NESTING ? { ...context, depth: context.depth + 1 } : undefined;
