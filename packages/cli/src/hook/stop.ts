import { isUnreadableTable } from '@test-orphan-guard/core/errors';
import { memoryOf, planSurvey, type ReapedRow, reapTrees, withOutcome } from '@test-orphan-guard/core/reaper';
import { formatSize } from '@test-orphan-guard/core/text';
import { processesIn } from '../output/rows';
import { typedName } from '../self';
import type { HookRequest } from './request';
import { answer } from './stdio';

/** Claude Code's SessionEnd hooks may have only 1.5 seconds between them. */
const SESSION_END_GRACE_MS = 400;

async function reapAfter({ payload, adapter }: HookRequest): Promise<ReapedRow[]> {
  const { endsSession, sessionId, backgroundTasks } = adapter.decodeTurnEnd(payload);
  const plan = await planSurvey({
    reaps: true,
    all: false,
    hurried: endsSession,
    unattended: true,
    stoppingAgent: { sessionId, backgroundTasks },
    warn: () => {},
  });
  const longestGraceMs = endsSession ? SESSION_END_GRACE_MS : undefined;
  return (await reapTrees(plan, { dryRun: false, by: 'hook', longestGraceMs })).rows;
}

export async function stopHook(request: HookRequest): Promise<void> {
  const rows = await reapAfter(request).catch((error: unknown) => {
    // Nobody can mend that from a session, and it would be shown at every turn. `doctor` tells of it.
    if (isUnreadableTable(error)) return [];
    throw error;
  });
  const killed = withOutcome(rows, 'killed');
  if (killed.length === 0) return;
  const freed = formatSize(memoryOf(killed));
  answer(
    request.adapter.notify(
      `test-orphan-guard ended ${processesIn(killed)} that tests had left running, and freed ${freed}. To see which: ${typedName()} logs`,
    ),
  );
}
