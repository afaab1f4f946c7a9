import { memoryOf, planSurvey, reapRows, withOutcome } from '@test-orphan-guard/core/reaper';
import { formatSize } from '@test-orphan-guard/core/text';
import { processesIn } from '../output/rows';
import type { HookRequest } from './request';
import { answer } from './stdio';

/** Claude Code's SessionEnd hooks may have only 1.5 seconds between them. */
const SESSION_END_GRACE_MS = 400;

export async function stopHook({ payload, adapter }: HookRequest): Promise<void> {
  const { endsSession, sessionId, backgroundTasks } = adapter.decodeEnding(payload);
  const plan = await planSurvey({
    all: false,
    hurried: endsSession,
    unattended: true,
    stoppingAgent: { sessionId, backgroundTasks },
    warn: () => {},
  });
  const rows = await reapRows(plan, {
    dryRun: false,
    by: 'hook',
    longestGraceMs: endsSession ? SESSION_END_GRACE_MS : undefined,
  });
  const killed = withOutcome(rows, 'killed');
  if (killed.length === 0) return;
  const freed = formatSize(memoryOf(killed));
  answer(
    adapter.notify(
      `test-orphan-guard ended ${processesIn(killed)} left by tests and freed ${freed}; see \`test-orphan-guard logs\`.`,
    ),
  );
}
