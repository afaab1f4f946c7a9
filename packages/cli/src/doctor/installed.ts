import { existsSync } from 'node:fs';
import { ADAPTERS, type Adapter } from '@test-orphan-guard/agents/adapters';
import { findDaemon } from '@test-orphan-guard/core/monitor';
import { connectionOf, installedFor, isOnMachine } from '../install/agents/agent';
import type { Installed } from '../install/installer';
import { installedService } from '../install/service';
import { serviceManager } from '../install/service-managers';
import { installedShells } from '../install/shell';
import { typedName } from '../self';
import { type Check, failure, note, ok, type Result } from './check';

function checkInstalled(target: string, found: Installed[]): Result[] {
  const command = `${typedName()} install ${target}`;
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

function checkDaemon(): Result[] {
  const [daemon, services] = [findDaemon(), installedService()];
  const broken = checkInstalled('service', services).filter(({ state }) => state === 'FAIL');
  if (broken.length > 0) return broken;
  if (daemon?.report.problem)
    return [failure(`running, but it kills nothing: ${daemon.report.problem}`, 'Mend that; no restart is needed')];
  if (daemon)
    return [ok(`running (pid ${daemon.pid})${services[0] ? `, and starts at login (${services[0].file})` : ''}`)];
  if (services.length > 0)
    return [failure('it is set to start at login, but is not running', `Run \`${typedName()} install service\` again`)];
  const command = serviceManager().absence() ? 'start' : 'install service';
  return [note('not running; it is optional', `To have leftovers ended in the background: ${typedName()} ${command}`)];
}

const MEND_FILE = 'Mend that file';

/** An agent that is not on the machine is not mentioned. */
function agentCheck(adapter: Adapter): Check {
  function run(): Result[] {
    const found = installedFor(adapter);
    const matters = found.length > 0 || isOnMachine(adapter);
    return matters ? checkInstalled(adapter.name, found) : [];
  }
  return { name: `${adapter.label} ${connectionOf(adapter).noun}`, run, remedy: MEND_FILE };
}

export const INSTALLED_CHECKS: Check[] = [
  { name: 'shell integration', run: () => checkInstalled('shell', installedShells()), remedy: MEND_FILE },
  ...Object.values(ADAPTERS).map(agentCheck),
  { name: 'daemon', run: checkDaemon, remedy: 'Run this outside the sandbox' },
];
