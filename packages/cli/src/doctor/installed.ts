import { existsSync } from 'node:fs';
import { findDaemon } from '@test-orphan-guard/core/monitor';
import { installedHooks } from '../install/claude';
import type { Installed } from '../install/installer';
import { installedService } from '../install/service';
import { installedShells } from '../install/shell';
import { PROGRAM } from '../self';
import { type Check, failure, note, ok, type Result } from './check';

function checkInstalled(target: string, found: Installed[]): Result[] {
  const command = `${PROGRAM} install ${target}`;
  if (found.length === 0) return [note('not installed', `To set it up: ${command}`)];
  return found.map(({ file, paths, flags = '', lacks }) => {
    const moved = [...new Set(paths)].filter((path) => !existsSync(path));
    if (moved.length > 0)
      return failure(`${file} points to ${moved.join(' and ')}, which has moved`, `Run \`${command}${flags}\` again`);
    return lacks ? failure(`${file} lacks ${lacks}`, `Run \`${command}${flags}\` again`) : ok(`installed in ${file}`);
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

export const INSTALLED_CHECKS: Check[] = [
  { name: 'shell integration', run: () => checkInstalled('shell', installedShells()), remedy: MEND_FILE },
  { name: 'Claude Code hooks', run: () => checkInstalled('claude', installedHooks()), remedy: MEND_FILE },
  { name: 'service', run: () => checkInstalled('service', installedService()), remedy: MEND_FILE },
  { name: 'daemon', run: checkDaemon, remedy: 'Run this outside the sandbox' },
];
