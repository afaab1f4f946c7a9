import { KEEP_VARIABLE } from '@test-orphan-guard/core/catalog';
import { GuardError } from '@test-orphan-guard/core/errors';
import { findDaemon, stopDaemon } from '@test-orphan-guard/core/monitor';
import { resolveWithin } from '@test-orphan-guard/core/reaper';
import { stateFolder } from '@test-orphan-guard/core/state';
import { redact } from '@test-orphan-guard/core/text';
import { until } from '@test-orphan-guard/core/time';
import { daemonArguments } from '../daemon-arguments';
import { print, printText } from '../output/print';
import { say } from '../output/say';
import { nodePath, scriptPath, typedName } from '../self';
import { applyChanges, readBytes } from './files/change';
import type { Installed, Installer, InstallOptions } from './installer';
import type { ServiceSpec } from './service-files';
import { type ServiceManager, serviceManager } from './service-managers';
import { firstLineLost, programPaths, specIn } from './service-reading';

/** A service does not get the shell's environment, so these are written into it. */
const CARRIED = [
  'XDG_CONFIG_HOME',
  'CLAUDE_CONFIG_DIR',
  'CODEX_HOME',
  'CPU_THRESHOLD',
  'RUNAWAY_AGE_SECONDS',
  'CONFIRM_DELAY',
  'TEST_MATCH',
];
const START_WAIT_MS = 5000;

/** A variable of the installed service stays unless this shell sets it: one of them limits what may be killed. */
function serviceSpec(installed: Record<string, string>): ServiceSpec {
  const values = {
    ...Object.fromEntries(CARRIED.map((name) => [name, process.env[name]])),
    GUARD_STATE_DIR: process.env.GUARD_STATE_DIR && stateFolder(),
    TEST_ORPHAN_GUARD_WITHIN: resolveWithin(undefined),
    [KEEP_VARIABLE]: '1',
  };
  const environment = Object.fromEntries(Object.entries(values).filter(([, value]) => value)) as Record<string, string>;
  return { argv: [nodePath(), ...daemonArguments()], environment: { ...installed, ...environment } };
}

/** A file that an install wrote comes out the same when it is written again from its own paths and variables. */
function refuseIfEdited({ path, render }: ServiceManager, text: string): void {
  const [node = '', script = ''] = programPaths(text).slice(-2);
  const argv = [node, ...daemonArguments().map((word) => (word === scriptPath() ? script : word))];
  const lost = firstLineLost(text, render({ argv, environment: specIn(text).environment }));
  if (lost)
    throw new GuardError(
      `${path} has been edited, and this line would be lost: ${redact(lost)}. Move or delete the file first`,
    );
}

async function install({ dryRun }: InstallOptions): Promise<void> {
  const manager = serviceManager();
  const { path, render, absence, load } = manager;
  const before = readBytes(path);
  const text = render(serviceSpec(specIn(String(before ?? '')).environment));
  if (dryRun) {
    // On stdout the file stands alone, so that it can be saved or checked.
    say(`would write this to ${path}, and start the daemon now and at each login`);
    return print(text.trimEnd());
  }
  const missing = absence();
  if (missing)
    throw new GuardError(
      `${missing}. So nothing can start the daemon at login; run \`${typedName()} start\` after each boot instead.`,
    );
  if (before) refuseIfEdited(manager, String(before));
  applyChanges([{ path, before, after: Buffer.from(text) }], false);
  // The new daemon would give way to one that was started by hand.
  await stopDaemon();
  await load();
  const daemon = await until(findDaemon, START_WAIT_MS);
  printText(`Installed ${path}, which starts the daemon at each login.`);
  print(
    daemon
      ? `The daemon is running (pid ${daemon.pid}).`
      : `The daemon has not started yet; check with \`${typedName()} status\`.`,
  );
}

async function uninstall({ dryRun }: InstallOptions): Promise<void> {
  const { path, unload, forget } = serviceManager();
  const before = readBytes(path);
  if (!before && !findDaemon()) return print('The daemon is not set to start at login, so there is nothing to remove.');
  if (dryRun) return printText(`Would stop the daemon${before ? ` and remove ${path}` : ''}.`);
  if (before) {
    unload();
    applyChanges([{ path, before, after: undefined }], false);
    forget();
  }
  // It may have been started by hand.
  await stopDaemon();
  printText(`Stopped the daemon${before ? ` and removed ${path}` : ''}.`);
}

export const serviceInstaller: Installer = { install, uninstall };

export function installedService(): Installed[] {
  const { path } = serviceManager();
  const bytes = readBytes(path);
  return bytes ? [{ file: path, paths: programPaths(String(bytes)) }] : [];
}
