import { fstatSync } from 'node:fs';
import { memoryOf, planSurvey, reapRows, withOutcome } from '@test-orphan-guard/core/reaper';
import { formatSize } from '@test-orphan-guard/core/text';
import { processesIn } from '../output/rows';
import { answer, readEvent } from './event';

/** SessionEnd hooks share 1.5 seconds. */
const SESSION_END_GRACE_MS = 400;

export async function stopHook(): Promise<void> {
  // Typed at a terminal, it has no event to wait for.
  const event = fstatSync(0).isCharacterDevice() ? {} : readEvent();
  const hurried = /^sessionEnd$/i.test(String(event.hook_event_name));
  const plan = await planSurvey({ all: false, hurried, warn: () => {} });
  const rows = await reapRows(plan, {
    dryRun: false,
    by: 'hook',
    longestGraceMs: hurried ? SESSION_END_GRACE_MS : undefined,
  });
  const killed = withOutcome(rows, 'killed');
  if (killed.length === 0) return;
  answer({
    systemMessage: `test-orphan-guard ended ${processesIn(killed)} left by tests and freed ${formatSize(memoryOf(killed))}; see \`test-orphan-guard logs\`.`,
  });
}
