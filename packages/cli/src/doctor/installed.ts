import { existsSync } from 'node:fs';
import { ADAPTERS, type Adapter } from '@test-orphan-guard/agents/adapters';
import { findDaemon } from '@test-orphan-guard/core/monitor';
import { connectionOf, installedFor, isOnMachine } from '../install/agents/agent';
import type { Installed } from '../install/installer';
import { installedService } from '../install/service';
import { installedShells } from '../install/shell';
import { PROGRAM } from '../self';
import { type Check, failure, note, ok, type Result } from './check';

function checkInstalled(target: string, found: Installed[]): Result[] {
  const command = `${PROGRAM} install ${target}`;
  if (found.length === 0) return [note('not installed', `To set it up: ${command}`)];
  return found.map(({ file, paths, flags = '', lacks, effect, caveat, advice }) => {
    const moved = [...new Set(paths)].filter((path) => !existsSync(path));
    if (moved.length > 0)
      return failure(`${file} points to ${moved.join(' and ')}, which has moved`, `Run \`${command}${flags}\` again`);
    if (lacks) return failure(`${file} lacks ${lacks}`, `Run \`${command}${flags}\` again`);
    const text = `installed in ${file}${effect ? `. ${effect}` : ''}`;
    return caveat ? note(text, caveat) : { ...ok(text), remedy: advice };
  });
}

function checkDaemon(): Result {
  const daemon = findDaemon();
  if (daemon?.report.problem)
    return failure(`running, but it kills nothing: ${daemon.report.problem}`, 'Mend that; no restart is needed');
  if (daemon) return ok(`running (pid ${daemon.pid})`);
  return installedService().length > 0
    ? failure('the service is installed, but the daemon is not running', `Run \`${PROGRAM} install service\` again`)
    : note('not running', `To start it once: ${PROGRAM} start`);
}

const MEND_FILE = 'Mend that file';

/** Of agents that are not on the machine, only Claude Code is mentioned. */
function agentCheck(adapter: Adapter): Check {
  function run(): Result[] {
    const found = installedFor(adapter);
    const matters = found.length > 0 || adapter.name === 'claude' || isOnMachine(adapter);
    return matters ? checkInstalled(adapter.name, found) : [];
  }
  return { name: `${adapter.label} ${connectionOf(adapter).noun}`, run, remedy: MEND_FILE };
}

export const INSTALLED_CHECKS: Check[] = [
  { name: 'shell integration', run: () => checkInstalled('shell', installedShells()), remedy: MEND_FILE },
  ...Object.values(ADAPTERS).map(agentCheck),
  { name: 'service', run: () => checkInstalled('service', installedService()), remedy: MEND_FILE },
  { name: 'daemon', run: checkDaemon, remedy: 'Run this outside the sandbox' },
];
