import { GuardError } from '../errors';
import { linuxSource } from './linux/source';
import { createMacSource } from './macos/source';
import type { ProcessEntry, ProcessId, ProcessSource } from './types';

export function systemSource(platform: string = process.platform): ProcessSource {
  if (platform === 'linux') return linuxSource;
  if (platform === 'darwin') return createMacSource();
  throw new GuardError(
    platform === 'win32'
      ? 'native Windows is not supported: use WSL (https://learn.microsoft.com/windows/wsl/install)'
      : `${platform} is not supported: use macOS, Linux or WSL`,
  );
}

/** The process as it is now, unless it has ended or its pid has been reused. */
export function findLive(source: ProcessSource, { pid, start }: ProcessId): ProcessEntry | undefined {
  const [entry] = source.read([pid]);
  return entry && entry.start === start && entry.state !== 'zombie' ? entry : undefined;
}
