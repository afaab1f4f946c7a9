import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, unlinkSync, writeFileSync } from 'node:fs';
import { hostOf, parseProgram } from '@test-orphan-guard/core/catalog';
import { createRunId, rlimitPrefix } from '@test-orphan-guard/core/guard';
import { currentPlatform } from '@test-orphan-guard/core/platform';
import { projectConfigFiles, readMcpConfigs, resolveWithin, userConfigFiles } from '@test-orphan-guard/core/reaper';
import { loadSettings } from '@test-orphan-guard/core/settings';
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

const OUTSIDE_SANDBOX = 'Run this outside the sandbox';

function checkMarks(): Result {
  const always = 'environment, ancestry and process group';
  const [prlimit, ...args] = rlimitPrefix(createRunId());
  if (prlimit && spawnSync(prlimit, args).status === 0) return ok(`rlimit, ${always}`);
  if (process.platform !== 'linux') return ok(`${always} (macOS has no rlimit mark)`);
  const remedy =
    'For it, install util-linux (prlimit), leave the hard limit on file locks unlimited, and unset TEST_ORPHAN_GUARD_NO_RLIMIT';
  return note(`${always}, but no rlimit`, remedy);
}

async function checkConfig(): Promise<Result> {
  await loadSettings();
  resolveWithin(undefined);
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
  { name: 'config', run: checkConfig, remedy: 'Mend it; nothing is reaped until then' },
  { name: 'MCP config', run: checkMcpConfigs, remedy: 'Run this from a folder that exists' },
  { name: 'IDEs and agents', run: checkHosts, remedy: OUTSIDE_SANDBOX },
  { name: 'state and log', run: checkState, remedy: 'Make it writable, or set GUARD_STATE_DIR to a folder that is' },
];
