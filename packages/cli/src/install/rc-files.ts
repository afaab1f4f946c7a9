// Which file each shell reads at its start.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { baseName } from '@test-orphan-guard/core/catalog';
import { GuardError } from '@test-orphan-guard/core/errors';
import { configHome, homeFolder } from '@test-orphan-guard/core/state';
import { SHELLS, type Shell } from '@test-orphan-guard/shell';
import { readBytes } from './files/change';

const BASH_PROFILES = ['.bash_profile', '.bash_login', '.profile'];

/** ZDOTDIR is often set in ~/.zshenv without being exported, and then only zsh knows it. */
function zshFolder(): string {
  if (process.env.ZDOTDIR) return process.env.ZDOTDIR;
  if (!readBytes(join(homeFolder(), '.zshenv'))?.includes('ZDOTDIR')) return homeFolder();
  const { stdout } = spawnSync('zsh', ['-c', "print -rn -- $'\\0'$ZDOTDIR"], { encoding: 'utf8', timeout: 10_000 });
  return stdout?.split('\0')[1] || homeFolder();
}

export function rcFile(shell: Shell, platform: string = process.platform): string {
  if (shell === 'zsh') return join(zshFolder(), '.zshrc');
  if (shell === 'fish') return join(configHome(), 'fish', 'config.fish');
  if (platform !== 'darwin') return join(homeFolder(), '.bashrc');
  // macOS terminals start login shells, which read only the first of these that exists.
  const profiles = BASH_PROFILES.map((name) => join(homeFolder(), name));
  return profiles.find((path) => existsSync(path)) ?? (profiles[0] as string);
}

export function candidateFiles(shell: Shell): string[] {
  const others = { zsh: ['.zshrc'], bash: ['.bashrc', ...BASH_PROFILES], fish: [] }[shell];
  return [...new Set([rcFile(shell), ...others.map((name) => join(homeFolder(), name))])];
}

export function loginShell(): Shell {
  const name = baseName(process.env.SHELL ?? '') as Shell;
  if (SHELLS.includes(name)) return name;
  throw new GuardError(
    `${name ? `your shell, ${name}, is not supported` : 'cannot tell your shell, as SHELL is not set'}; choose one with --shell ${SHELLS.join('|')}`,
  );
}
