// Where the guard works. Anywhere else a command is run unguarded, since a team's test script must still run its tests.

import { SUPPORTED_SYSTEMS } from '@test-orphan-guard/core/platform';

export const NEEDS_NODE = `needs Node 20.12 or later, not ${process.version}`;

export function isNodeTooOld(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major < 20 || (major === 20 && minor < 12);
}

/** Ends a sentence that begins with "the guard". Undefined where the guard works. */
export function whyUnsupported(): string | undefined {
  if (isNodeTooOld()) return NEEDS_NODE;
  if (SUPPORTED_SYSTEMS.includes(process.platform)) return undefined;
  return `works only on macOS, Linux and WSL, not on ${process.platform === 'win32' ? 'Windows' : process.platform}`;
}
