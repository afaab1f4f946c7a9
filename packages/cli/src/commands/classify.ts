import { findTestRuns, type TestRun } from '@test-orphan-guard/agents';
import { attempt } from '@test-orphan-guard/core/errors';
import { currentPlatform } from '@test-orphan-guard/core/platform';
import { findEnclosingRuns } from '@test-orphan-guard/core/runs';
import { quote } from '@test-orphan-guard/core/text';
import { writeNow } from '../output/write';

async function hasOwnLimits(runs: TestRun[], cwd: string | undefined): Promise<boolean> {
  const { loadSettingsFor } = await import('@test-orphan-guard/core/settings');
  const { allowScripts } = (await loadSettingsFor(cwd)).hook;
  return runs.some(({ runLimited, scripts }) => runLimited || scripts.some((name) => allowScripts.includes(name)));
}

/** Prints one word. The shims and the shell functions run the command bare on any answer that they do not know. */
export async function classify(command: string[], { forAgent = false }: { forAgent?: boolean }): Promise<void> {
  const cwd = attempt(() => process.cwd());
  // A second guard would override the settings of the run around it.
  const isGuarded = forAgent && findEnclosingRuns(currentPlatform(), process.env).isInsideLiveRun;
  const runs = isGuarded ? [] : await findTestRuns(command.map((word) => quote(word)).join(' '), cwd);
  if (runs.length === 0) writeNow(1, 'other\n');
  else writeNow(1, forAgent && (await hasOwnLimits(runs, cwd)) ? 'test-with-own-limits\n' : 'test\n');
}
