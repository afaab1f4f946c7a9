import { memoryOf, planSurvey, reapRows, withOutcome } from '@test-orphan-guard/core/reaper';
import { readSwitch } from '@test-orphan-guard/core/settings';
import { formatSize } from '@test-orphan-guard/core/text';
import { print, printJson } from '../output/print';
import { printKilled, printRows, processesIn, reportSurvivors } from '../output/rows';
import { warn } from '../output/say';

interface ReapOptions {
  all?: boolean;
  dryRun?: boolean;
  quiet?: boolean;
  json?: boolean;
  within?: string;
}

export async function reap({ all = false, json, within, ...flags }: ReapOptions): Promise<void> {
  const dryRun = flags.dryRun ?? readSwitch('DRY_RUN');
  const quiet = flags.quiet ?? readSwitch('QUIET');
  const rows = await reapRows(await planSurvey({ all, within, warn }), { dryRun, by: 'reap' });
  if (reportSurvivors(rows)) process.exitCode = 1;

  if (json) printJson({ dryRun, rows, freedBytes: memoryOf(withOutcome(rows, 'killed')) });
  else if (rows.every(({ outcome }) => outcome === 'gone')) {
    if (!quiet) print(all ? 'Nothing to reap.' : 'No leftover test processes.');
  } else if (!dryRun) await printKilled(rows);
  else {
    await printRows(rows);
    print(`Would kill ${processesIn(rows)} and free ${formatSize(memoryOf(rows))}.`);
  }
}
