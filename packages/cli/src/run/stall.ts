// What the guard says of a run that is stalled, and that it has not ended.

import type { RunPlan, Stall } from '@test-orphan-guard/core/guard';
import { asFindings, type Stuck } from '@test-orphan-guard/core/runs';
import { formatDuration } from '@test-orphan-guard/core/text';
import type { Message } from '../findings/message';
import { debuggerNote, listOf, stuckHint, watchModeLine } from '../findings/text';
import { typedName } from '../self';

const AT_CTRL_C: Record<Stuck['state'], string> = {
  idle: 'the run had gone quiet before you stopped it. It was waiting for:',
  spinning: 'a process was spinning before you stopped the run:',
  busy: 'one test file had been busy for a while before you stopped the run. It may only have been slow:',
};

function noticeHeadline(state: Stuck['state'], noticeMs: number): string {
  const time = formatDuration(noticeMs);
  if (state === 'idle') return `nothing in this run has used the CPU for ${time}. It goes on, and waits for:`;
  if (state === 'busy') return `one test file has been busy for ${time}. It may only be slow, and the run goes on:`;
  return `a process has used the CPU for ${time} with no sign of progress. The run goes on:`;
}

export function stallMessage(plan: RunPlan, stall: Stall): Message {
  if (stall.when === 'watch') return [`this run is idle. ${watchModeLine(stall.waitsFor)}`];
  const { when, stuck } = stall;
  const lines = listOf(asFindings('stuck', stuck), plan);
  if (when === 'cancel') return ['the job is being cancelled. Still running:', ...lines, ...debuggerNote(stuck)];
  if (when === 'line') return ['it is still spinning, and the run goes on:', ...lines, ...debuggerNote(stuck)];

  const { state } = stuck[0] as Stuck;
  const unread = stuck.filter(({ inspected, stack }) => !inspected && stack.length === 0).map(({ pid }) => pid);
  const question = state === 'idle' ? 'what keeps it alive' : 'its line';
  const askWhy =
    when === 'notice'
      ? `To see ${question} now: ${typedName()} why ${unread.join(' ')}`
      : `To see ${question} next time, run this in another terminal while it hangs: ${typedName()} why`;
  const headline = when === 'notice' ? noticeHeadline(state, plan.idleNotice ?? 0) : AT_CTRL_C[state];
  return [headline, ...lines, ...(unread.length > 0 ? [askWhy] : []), ...stuckHint(plan, stuck)];
}
