import { currentPlatform } from '@test-orphan-guard/core/platform';
import { listRuns, readLastRun } from '@test-orphan-guard/core/runs';
import { loadSettingsFor } from '@test-orphan-guard/core/settings';
import { print, printJson, printText } from '../output/print';
import { describeBudget, describeLastRun, RUN_COLUMNS } from '../output/runs';
import { warn } from '../output/say';
import { renderTable } from '../output/table';

export async function ps({ json }: { json?: boolean }): Promise<void> {
  const settings = await loadSettingsFor(undefined);
  for (const problem of settings.problems) warn(problem);
  const list = listRuns(currentPlatform(), settings);
  const lastRun = readLastRun();
  if (json) return printJson({ ...list, lastRun: lastRun ?? null });
  print(...(list.runs.length > 0 ? await renderTable(RUN_COLUMNS, list.runs) : ['No guarded run is going on.']));
  print(`Memory budget: ${describeBudget(list)}.`);
  if (lastRun) printText(`The last guarded run was ${describeLastRun(lastRun)}.`);
}
