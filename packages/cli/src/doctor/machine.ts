import { spawnSync } from 'node:child_process';
import { existsSync, unlinkSync } from 'node:fs';
import { hostOf, parseProgram } from '@test-orphan-guard/core/catalog';
import { currentPlatform } from '@test-orphan-guard/core/platform';
import { projectConfigFiles, readMcpConfigs, resolveWithin, userConfigFiles } from '@test-orphan-guard/core/reaper';
import { createRunId, readLastRun } from '@test-orphan-guard/core/runs';
import { loadSettings, loadSettingsFor } from '@test-orphan-guard/core/settings';
import { appendTo, configPath, logPath, stateFolder, statePath } from '@test-orphan-guard/core/state';
import { describeLastRun } from '../output/runs';
import { typedName } from '../self';
import { askToReport, type Check, failure, note, ok, type Result } from './check';
import { runTrials } from './trials';

const OUTSIDE_SANDBOX = 'Run this outside the sandbox';

/** Whether a run would get the mark that outlasts a new session, title and environment. Nothing is marked by asking. */
function canMark(): boolean {
  const [platform, id] = [currentPlatform(), createRunId()];
  const [program, ...args] = platform.markTrial(id);
  const passedTrial = program !== undefined && spawnSync(program, args).status === 0;
  const run = { id, guard: { pid: process.pid, start: 0 } };
  return (
    platform.markRun({ run, passedTrial, marksSelf: false, takeLock: () => true, otherRuns: () => [] }) !== undefined
  );
}

const WITHOUT_MARK = {
  linux:
    'For that, install util-linux (prlimit), leave the hard limit on file locks unlimited, and unset TEST_ORPHAN_GUARD_NO_RLIMIT',
  darwin: 'That needs a free priority (nice value); one is free again when a guarded run ends',
};

function checkTracking(): Result {
  const hiding = 'a process that detaches itself and drops its environment';
  return canMark()
    ? ok(`a run can follow even ${hiding}`)
    : note(`a run cannot follow ${hiding}`, WITHOUT_MARK[currentPlatform().name]);
}

function checkMemoryReadings(): Result[] {
  return Object.entries(currentPlatform().tryMemoryReadings()).map(([name, bytes]) =>
    bytes === undefined
      ? note(`${name} could not be read, so --memory goes by resident sizes alone`, askToReport())
      : ok(`${name} can be read`),
  );
}

function checkLastRun(): Result {
  const lastRun = readLastRun();
  return lastRun ? ok(describeLastRun(lastRun)) : note('none yet', `To try one: ${typedName()} run -- npm test`);
}

async function checkConfig(): Promise<Result> {
  await loadSettings();
  resolveWithin(undefined);
  const [problem] = (await loadSettingsFor(process.cwd())).problems;
  if (problem) return failure(problem, 'Mend it; until then the rest of that file applies');
  return ok(existsSync(configPath()) ? configPath() : `defaults (there is no ${configPath()})`);
}

function checkMcpConfigs(): Result[] {
  const configs = readMcpConfigs([...userConfigFiles(), ...projectConfigFiles(process.cwd())]);
  if (configs.length === 0) return [ok('none found')];
  return configs.map(({ client, path, servers, error }) => {
    if (error) return failure(error, `Mend that file; until then ${client}'s servers are known by pattern only`);
    const names = [...new Set(servers.map(({ name }) => name))];
    return ok(`${path} (${client}): ${names.join(', ') || 'no local servers'}`);
  });
}

function checkHosts(): Result {
  const names = new Set(
    currentPlatform()
      .list()
      .flatMap(({ argv }) => hostOf(parseProgram(argv)) ?? []),
  );
  return ok([...names].sort().join(', ') || 'none running');
}

function checkState(): Result {
  const probe = statePath(`probe-${process.pid}`);
  try {
    appendTo(probe, 'probe');
  } finally {
    if (existsSync(probe)) unlinkSync(probe);
  }
  appendTo(logPath(), '');
  return ok(`${stateFolder()} is writable`);
}

export const MACHINE_CHECKS: Check[] = [
  {
    name: 'processes',
    run: () => ok(`${currentPlatform().list().length} can be seen`),
    remedy: OUTSIDE_SANDBOX,
  },
  { name: 'tracking', run: checkTracking, remedy: OUTSIDE_SANDBOX },
  { name: 'memory', run: checkMemoryReadings, remedy: OUTSIDE_SANDBOX },
  { name: 'trial', run: () => runTrials(canMark()), remedy: OUTSIDE_SANDBOX },
  { name: 'config', run: checkConfig, remedy: 'Mend it; nothing is reaped until then' },
  { name: 'MCP config', run: checkMcpConfigs, remedy: 'Run this from a folder that exists' },
  { name: 'IDEs and agents', run: checkHosts, remedy: OUTSIDE_SANDBOX },
  { name: 'state and log', run: checkState, remedy: 'Make it writable, or set GUARD_STATE_DIR to a folder that is' },
  { name: 'last guarded run', run: checkLastRun, remedy: OUTSIDE_SANDBOX },
];
