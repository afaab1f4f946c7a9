import { GuardError } from '../errors';
import { linuxSource } from './linux/source';
import { createMacSource } from './macos/source';
import type { ProcessSource } from './types';

export function systemSource(platform: string = process.platform): ProcessSource {
  if (platform === 'linux') return linuxSource;
  if (platform === 'darwin') return createMacSource();
  throw new GuardError(
    platform === 'win32'
      ? 'native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)'
      : `${platform} is not supported: use macOS, Linux or WSL`,
  );
}
