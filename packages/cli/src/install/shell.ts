import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { baseName } from '@test-orphan-guard/core/catalog';
import { GuardError, messageOf } from '@test-orphan-guard/core/errors';
import { configHome, homeFolder } from '@test-orphan-guard/core/state';
import { quote, readUserBytes } from '@test-orphan-guard/core/text';
import { SHELLS, type Shell } from '@test-orphan-guard/shell';
import { printText } from '../output/print';
import { say } from '../output/say';
import { nodePath, PROGRAM, scriptPath } from '../self';
import { applyChange, LIMIT_BYTES } from './files';
import { type Installed, type Installer, type InstallOptions, pathsIn } from './installer';
import { blockBody, withBlock, withoutBlock } from './rc-block';

const BASH_PROFILES = ['.bash_profile', '.bash_login', '.profile'];

/** ZDOTDIR is often set in ~/.zshenv without being exported, and then only zsh knows it. */
function zshFolder(): string {
  if (process.env.ZDOTDIR) return process.env.ZDOTDIR;
  if (!readUserBytes(join(homeFolder(), '.zshenv'), LIMIT_BYTES)?.includes('ZDOTDIR')) return homeFolder();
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

function candidateFiles(shell: Shell): string[] {
  const others = { zsh: ['.zshrc'], bash: ['.bashrc', ...BASH_PROFILES], fish: [] }[shell];
  return [...new Set([rcFile(shell), ...others.map((name) => join(homeFolder(), name))])];
}

function loginShell(): Shell {
  const name = baseName(process.env.SHELL ?? '') as Shell;
  if (SHELLS.includes(name)) return name;
  throw new GuardError(
    `your shell (${name || 'SHELL is not set'}) is not one of ${SHELLS.join(', ')}; name one with --shell`,
  );
}

/** One line that does nothing once the product has been removed. It names the Node that the guard will use. */
function sourceLine(shell: Shell, rc: string): string {
  const file = resolve(__dirname, '../../../shell', `${PROGRAM}.${shell}`);
  const [node, script, source] = [nodePath(), scriptPath(), file].map((path) => quote(path, shell));
  // The CLI package alone comes without the generated files.
  const hasFile = existsSync(file);
  if (shell === 'fish') {
    return hasFile
      ? `if test -f ${source}; set -q TEST_ORPHAN_GUARD_NODE; or set -g TEST_ORPHAN_GUARD_NODE ${node}; source ${source}; end`
      : `if test -f ${script}; ${node} ${script} init fish | source; end`;
  }
  // Other shells read .profile too.
  const inBash = baseName(rc) === '.profile' ? '[ -n "${BASH_VERSION-}" ] && ' : '';
  return hasFile
    ? `if ${inBash}[ -f ${source} ]; then [ -n "\${TEST_ORPHAN_GUARD_NODE-}" ] || TEST_ORPHAN_GUARD_NODE=${node}; source ${source}; fi`
    : `if ${inBash}[ -f ${script} ]; then eval "$(${node} ${script} init ${shell})"; fi`;
}

function install({ shell = loginShell(), dryRun }: InstallOptions): void {
  const path = rcFile(shell);
  const line = sourceLine(shell, path);
  try {
    const before = readUserBytes(path, LIMIT_BYTES);
    if (!applyChange({ path, before, after: withBlock(path, before, [line]) }, dryRun)) {
      printText(`The shell integration is already in ${path}.`);
    } else if (!dryRun) printText(`Added the shell integration to ${path}. It applies to each new shell.`);
  } catch (error) {
    say(`${messageOf(error)}. Add this line by hand:`, [line]);
    process.exitCode = 1;
  }
}

function uninstall({ shell, dryRun }: InstallOptions): void {
  const changed = (shell ? [shell] : SHELLS).flatMap(candidateFiles).filter((path) => {
    const before = readUserBytes(path, LIMIT_BYTES);
    return (
      before?.includes('test-orphan-guard') && applyChange({ path, before, after: withoutBlock(path, before) }, dryRun)
    );
  });
  if (changed.length === 0) printText('No rc file has the block that `install shell` adds.');
  else if (!dryRun) printText(...changed.map((path) => `Removed the shell integration from ${path}.`));
}

export const shellInstaller: Installer = { install, uninstall };

/** Blocks that `install shell` added, and lines that the user wrote. */
export function installedShells(): Installed[] {
  return SHELLS.flatMap((shell) =>
    candidateFiles(shell).flatMap((file) => {
      const bytes = readUserBytes(file, LIMIT_BYTES) ?? Buffer.alloc(0);
      const flags = ` --shell ${shell}`;
      const block = blockBody(bytes)
        ?.replace(/^\s*#.*/gm, '')
        .trim();
      if (block) return { file, paths: pathsIn(block, shell === 'fish'), flags };
      const line = /^[^#\n]*test-orphan-guard(\.(zsh|bash|fish)| init ).*/m.exec(String(bytes))?.[0];
      // Only the shell knows what a path with other variables or escapes comes to.
      const [, , quoted, bare] =
        /(?:source|\.) +(?:(["'])((?:\/|\$HOME\/)[^"'$\\]+)\1|((?:\/|~\/|\$HOME\/)[^\s"'$\\;]+)(?:[\s;]|$))/.exec(
          line ?? '',
        ) ?? [];
      const path = (quoted ?? bare)?.replace(/^(~|\$HOME)/, homeFolder);
      return line ? { file, paths: path ? [path] : [], flags } : [];
    }),
  );
}
