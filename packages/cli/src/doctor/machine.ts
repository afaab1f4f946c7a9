import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, unlinkSync, writeFileSync } from 'node:fs';
import { hostOf, parseProgram } from '@test-orphan-guard/core/catalog';
import { currentPlatform } from '@test-orphan-guard/core/platform';
import { projectConfigFiles, readMcpConfigs, resolveWithin, userConfigFiles } from '@test-orphan-guard/core/reaper';
import { createRunId } from '@test-orphan-guard/core/runs';
import { loadSettings, loadSettingsFor } from '@test-orphan-guard/core/settings';
import {
  configPath,
  logPath,
  PRIVATE_FILE,
  stateFolder,
  statePath,
  writeInFolder,
} from '@test-orphan-guard/core/state';
import { countOf } from '@test-orphan-guard/core/text';
import { type Check, failure, note, ok, type Result } from './check';
import { runTrial } from './trial';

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

const MARKS = {
  linux: {
    name: 'rlimit',
    remedy:
      'For it, install util-linux (prlimit), leave the hard limit on file locks unlimited, and unset TEST_ORPHAN_GUARD_NO_RLIMIT',
  },
  darwin: {
    name: 'nice value',
    remedy: 'Each value that a run could take is in use; one is free again when a guarded run ends',
  },
};

function checkMarks(): Result {
  const always = 'environment, ancestry and process group';
  const { name, remedy } = MARKS[currentPlatform().name];
  return canMark() ? ok(`${name}, ${always}`) : note(`${always}, but no ${name}`, remedy);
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
    writeInFolder(probe, () => writeFileSync(probe, 'probe', { mode: PRIVATE_FILE }));
  } finally {
    if (existsSync(probe)) unlinkSync(probe);
  }
  appendFileSync(logPath(), '', { mode: PRIVATE_FILE });
  return ok(`${stateFolder()} is writable`);
}

export const MACHINE_CHECKS: Check[] = [
  {
    name: 'process table',
    run: () => ok(countOf(currentPlatform().list().length, 'process')),
    remedy: OUTSIDE_SANDBOX,
  },
  { name: 'marks', run: checkMarks, remedy: OUTSIDE_SANDBOX },
  { name: 'trial', run: () => runTrial(canMark()), remedy: OUTSIDE_SANDBOX },
  { name: 'config', run: checkConfig, remedy: 'Mend it; nothing is reaped until then' },
  { name: 'MCP config', run: checkMcpConfigs, remedy: 'Run this from a folder that exists' },
  { name: 'IDEs and agents', run: checkHosts, remedy: OUTSIDE_SANDBOX },
  { name: 'state and log', run: checkState, remedy: 'Make it writable, or set GUARD_STATE_DIR to a folder that is' },
];
