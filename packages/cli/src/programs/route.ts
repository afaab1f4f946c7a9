// What shims and shell functions start: it reads a command, and then says what that is, or goes on to guard it.

import { findTestRuns, purposeOfRuns, type TestRun } from '@test-orphan-guard/agents';
import { attempt, noteFailure } from '@test-orphan-guard/core/errors';
import { currentPlatform } from '@test-orphan-guard/core/platform';
import { findEnclosingRuns } from '@test-orphan-guard/core/runs';
import { loadSettingsFor } from '@test-orphan-guard/core/settings';
import { quote } from '@test-orphan-guard/core/text';
import { writeNow } from '../output/write';
import type { Main } from '../program';
import { runBare } from '../run/bare';
import { isNodeTooOld, whyUnsupported } from '../supported';

async function hasOwnLimits(runs: TestRun[], cwd: string | undefined): Promise<boolean> {
  const { allowScripts } = (await loadSettingsFor(cwd)).hook;
  return runs.some(({ runLimited, scripts }) => runLimited || scripts.some((name) => allowScripts.includes(name)));
}

/** `classify -- COMMAND` prints `other`, or `test` and the options for `run`. `run --if-test|--for-agent -- COMMAND` runs it. */
export const main: Main = async (args) => {
  const [action, mode] = args;
  const command = args.slice(args.indexOf('--') + 1);
  const cwd = attempt(() => process.cwd());
  const platform = whyUnsupported() ? undefined : currentPlatform();
  const inherited = platform?.inheritedDescriptors();
  // A second guard would override the settings of the run around it.
  const isGuarded = mode !== '--' && platform && findEnclosingRuns(platform, process.env).isInsideLiveRun;
  const line = command.map((word) => quote(word)).join(' ');
  const runs = isGuarded ? [] : ((await findTestRuns(line, cwd).catch(noteFailure)) ?? []);
  const purpose = purposeOfRuns(runs);
  if (action === 'classify') {
    // An installed shim that asks with a mode takes no options for an answer.
    writeNow(
      1,
      `${runs.length === 0 ? 'other' : purpose !== 'test' && mode === '--' ? `test --purpose=${purpose}` : 'test'}\n`,
    );
  } else if (runs.length === 0 && !isNodeTooOld()) runBare(command, inherited);
  else {
    const agentLimits = mode === '--for-agent' && !(await hasOwnLimits(runs, cwd));
    await (require(`${__dirname}/run.js`) as typeof import('./run')).run(command, { agentLimits, purpose });
  }
};
