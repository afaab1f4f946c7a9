import type { Queue } from '@test-orphan-guard/core/runs';
import { countOf, formatSize } from '@test-orphan-guard/core/text';
import { typedName } from '../self';

export function describeWait({
  waitsFor,
  mostRuns,
  budgetBytes,
  claimBytes,
  heldBytes,
  running,
  ahead,
}: Queue): string {
  const taken = `${countOf(running, 'other run')} ${running === 1 ? 'holds' : 'hold'} ${formatSize(heldBytes)}`;
  const needs = claimBytes > 0 ? `this run may need ${formatSize(claimBytes)}, and ` : '';
  const line = ahead > 0 ? `, with ${ahead} more in line` : '';
  const what =
    waitsFor === 'slot'
      ? `a slot: only ${countOf(mostRuns, 'guarded run')} may go at once (runs under [budget])`
      : `memory: ${needs}${taken} of the ${formatSize(budgetBytes)} that guarded runs may share`;
  return `waiting for ${what}${line}. \`${typedName()} ps\` lists them; \`run --no-wait\` starts at once.`;
}
