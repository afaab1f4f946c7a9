import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { GuardError } from '@test-orphan-guard/core/errors';
import { configHome, homeFolder } from '@test-orphan-guard/core/state';
import { until } from '@test-orphan-guard/core/time';
import { typedName } from '../self';
import { LABEL, renderPlist, renderUnit, type ServiceSpec, UNIT } from './service-files';

export interface ServiceManager {
  name: string;
  path: string;
  render(spec: ServiceSpec): string;
  /** Why it cannot be used here, if it cannot. */
  absence(): string | undefined;
  /** Starts the daemon now, or starts it anew, and at each login. */
  load(): Promise<void>;
  unload(): void;
  /** Told once the file has gone. */
  forget(): void;
}

/** Returns what went wrong, if anything did. */
function call(program: string, ...args: string[]): string | undefined {
  const { status, stderr, error } = spawnSync(program, args, { encoding: 'utf8', timeout: 60_000 });
  return status === 0
    ? undefined
    : `${program} ${args.join(' ')}: ${error?.message ?? (stderr.trim() || `exit ${status}`)}`;
}

const notStarted = (failure: string): GuardError =>
  new GuardError(`could not start the daemon: ${failure}. To run it by hand: ${typedName()} start`);

function systemd(): ServiceManager {
  const systemctl = (...args: string[]): string | undefined => call('systemctl', '--user', ...args);
  return {
    name: 'systemd',
    path: join(configHome(), 'systemd', 'user', UNIT),
    render: renderUnit,
    absence: () =>
      systemctl('show-environment') &&
      'no systemd user manager is running (on WSL, set systemd=true under [boot] in /etc/wsl.conf)',
    async load() {
      const failure = systemctl('daemon-reload') ?? systemctl('enable', UNIT) ?? systemctl('restart', UNIT);
      if (failure) throw notStarted(failure);
    },
    unload: () => void systemctl('disable', '--now', UNIT),
    forget: () => void systemctl('daemon-reload'),
  };
}

/** For about five seconds after a bootout, bootstrap fails. */
const BOOTSTRAP_MS = 8000;

function launchd(): ServiceManager {
  const path = join(homeFolder(), 'Library', 'LaunchAgents', `${LABEL}.plist`);
  const domain = `gui/${process.getuid?.()}`;
  const unload = (): void => void call('launchctl', 'bootout', `${domain}/${LABEL}`);
  return {
    name: 'launchd',
    path,
    render: renderPlist,
    absence: () => call('launchctl', 'print', domain) && 'launchd has no desktop session for this user, as over SSH',
    async load() {
      // launchd refuses a plist that others can write, which a loose umask would give.
      chmodSync(path, 0o644);
      unload();
      call('launchctl', 'enable', `${domain}/${LABEL}`);
      const bootstrap = (): string | undefined => call('launchctl', 'bootstrap', domain, path);
      const failure = !(await until(() => !bootstrap(), BOOTSTRAP_MS, 500)) && bootstrap();
      if (failure) throw notStarted(failure);
    },
    unload,
    forget: () => {},
  };
}

export const serviceManager = (platform: string = process.platform): ServiceManager =>
  platform === 'darwin' ? launchd() : systemd();
