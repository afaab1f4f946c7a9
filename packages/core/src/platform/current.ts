import { GuardError } from '../errors';
import type { Platform } from './contract';
import { linuxPlatform } from './linux/platform';
import { createMacPlatform } from './macos/platform';

export const SUPPORTED_SYSTEMS: readonly string[] = ['linux', 'darwin'];

export function currentPlatform(platform: string = process.platform): Platform {
  if (platform === 'linux') return linuxPlatform;
  if (platform === 'darwin') return createMacPlatform();
  throw new GuardError(
    platform === 'win32'
      ? 'native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)'
      : `${platform} is not supported: use macOS, Linux or WSL`,
  );
}
