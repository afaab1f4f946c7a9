import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  baseName,
  configHome,
  GuardError,
  homeFolder,
  messageOf,
  readUserBytes,
} from '@test-orphan-guard/core/internal';
import { quote, SHELLS, type Shell } from '@test-orphan-guard/shell/internal';
import { printText } from '../output/print';
import { say } from '../output/say';
import { nodePath, PROGRAM, scriptPath } from '../self';
import { applyChange, LIMIT_BYTES } from './files';
import { type Installed, type Installer, type InstallOptions, pathsIn } from './installer';
import { blockBody, withBlock, withoutBlock } from './rc-block';

const BASH_PROFILES = ['.bash_profile', '.bash_login', '.profile'];

export function rcFile(shell: Shell, platform: string = process.platform): string {
  if (shell === 'zsh') return join(process.env.ZDOTDIR || homeFolder(), '.zshrc');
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
      const ownLine = /^[^#\n]*test-orphan-guard(\.(zsh|bash|fish)| init ).*/m.exec(String(bytes))?.[0];
      const handWritten = ownLine?.replace(/"?(~|\$HOME|\$\{HOME\})(\/[^\s"]*)"?|"(\/[^"$]*)"/g, (_, __, rest, whole) =>
        quote(whole ?? homeFolder() + rest, shell),
      );
      const text = blockBody(bytes) ?? handWritten;
      return text === undefined ? [] : { file, paths: pathsIn(text, shell === 'fish'), flags: ` --shell ${shell}` };
    }),
  );
}
