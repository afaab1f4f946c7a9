import { currentPlatform } from '@test-orphan-guard/core/platform';
import { listRuns } from '@test-orphan-guard/core/runs';
import { loadSettingsFor } from '@test-orphan-guard/core/settings';
import { print, printJson } from '../output/print';
import { describeBudget, RUN_COLUMNS } from '../output/runs';
import { warn } from '../output/say';
import { renderTable } from '../output/table';

export async function ps({ json }: { json?: boolean }): Promise<void> {
  const settings = await loadSettingsFor(undefined);
  for (const problem of settings.problems) warn(problem);
  const list = listRuns(currentPlatform(), settings);
  if (json) return printJson(list);
  print(...(list.runs.length > 0 ? await renderTable(RUN_COLUMNS, list.runs) : ['No guarded runs.']));
  print(`Budget: ${describeBudget(list)}.`);
}
