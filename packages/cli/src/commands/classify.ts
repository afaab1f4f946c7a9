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

/** Prints `other`, or `test` and the options for `run`. Callers run the command bare on any answer that they do not know. */
export async function classify(command: string[], { forAgent = false }: { forAgent?: boolean }): Promise<void> {
  const cwd = attempt(() => process.cwd());
  // A second guard would override the settings of the run around it.
  const isGuarded = forAgent && findEnclosingRuns(currentPlatform(), process.env).isInsideLiveRun;
  const runs = isGuarded ? [] : await findTestRuns(command.map((word) => quote(word)).join(' '), cwd);
  const options = [
    forAgent && runs.length > 0 && !(await hasOwnLimits(runs, cwd)) ? '--for-agent' : [],
    runs.every(({ maySetUp }) => maySetUp) ? '--may-set-up' : [],
  ].flat();
  writeNow(1, runs.length === 0 ? 'other\n' : `${['test', ...options].join(' ')}\n`);
}
