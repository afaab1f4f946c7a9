// What the guard says of a run that is stalled, and has not been ended.

import type { RunPlan } from '@test-orphan-guard/core/guard';
import { asFindings, type Stuck } from '@test-orphan-guard/core/runs';
import { formatDuration } from '@test-orphan-guard/core/text';
import type { Message } from '../findings/message';
import { debuggerNote, listOf, stuckHint } from '../findings/text';
import { typedName } from '../self';

export function quietMessage(plan: RunPlan, stuck: Stuck[], when: 'notice' | 'interrupt' | 'cancel'): Message {
  const lines = listOf(asFindings('stuck', stuck), plan);
  if (when === 'cancel') return ['the job is being cancelled. Still running:', ...lines, ...debuggerNote(stuck)];
  const unexplained = stuck.filter(({ inspected }) => !inspected).map(({ pid }) => pid);
  const headline =
    when === 'notice'
      ? `nothing in this run has used the CPU for ${formatDuration(plan.idleNotice ?? 0)}. It goes on, and waits for:`
      : 'the run had gone quiet before you stopped it. It was waiting for:';
  const hint =
    when === 'notice'
      ? `To see what keeps it alive: ${typedName()} why ${unexplained.join(' ')}`
      : `Next time, run \`${typedName()} why\` in another terminal while it hangs.`;
  return [headline, ...lines, ...(unexplained.length > 0 ? [hint] : []), ...stuckHint(plan, stuck)];
}
