import { spawnSync } from 'node:child_process';
import { GuardError, messageOf } from '@test-orphan-guard/core/errors';
import { homeFolder } from '@test-orphan-guard/core/state';
import { describeGuarded, SHELLS, type Shell } from '@test-orphan-guard/shell';
import { printText } from '../output/print';
import { failWith, say, warn } from '../output/say';
import { PROGRAM } from '../self';
import { applyChanges, emptied, type FileChange, readBytes } from './files/change';
import { type Installed, type Installer, type InstallOptions, pathsIn } from './installer';
import { blockLines, withBlock, withoutBlock } from './rc-block';
import { candidateFiles, loginShell, rcFile } from './rc-files';
import { isSourceLine, loadsIntegration, sourceLine } from './rc-line';

/** With these, a shell reads its input and runs none of it. */
const PARSE_ONLY: Record<Shell, string[]> = { zsh: ['-f', '-n'], bash: ['-n'], fish: ['--no-config', '-n'] };

/** The user's lines may lean on ours, as an `if` around it does. Where the shell is missing, nothing can be told. */
function checkSyntax(shell: Shell, { path, before, after }: FileChange): void {
  const parses = (input: Buffer): boolean =>
    spawnSync(shell, PARSE_ONLY[shell], { input, timeout: 10_000 }).status === 0;
  if (before && after && !before.equals(after) && !parses(after) && parses(before))
    throw new GuardError(`${shell} could no longer read ${path} after the change, so it was left as it is`);
}

const hasEditedLine = (bytes: Buffer | undefined): boolean =>
  blockLines(bytes ?? Buffer.alloc(0)).some((line) => loadsIntegration(line) && !isSourceLine(line));

function install({ shell = loginShell(), dryRun }: InstallOptions): void {
  const path = rcFile(shell);
  const line = sourceLine(shell, path);
  try {
    const before = readBytes(path);
    if (hasEditedLine(before))
      throw new GuardError(
        `the line that loads test-orphan-guard in ${path} has been edited, and installing would undo that`,
      );
    const change = { path, before, after: withBlock(path, before, line, isSourceLine) };
    checkSyntax(shell, change);
    const changed = applyChanges([change], dryRun);
    if (changed && dryRun) return;
    printText(
      changed
        ? `Added the shell integration to ${path}. It applies once you open a new terminal.`
        : `The shell integration is already in ${path}.`,
      `  ${describeGuarded()}`,
    );
  } catch (error) {
    say(`${messageOf(error)}. To install it anyway, add this line by hand:`, [line]);
    process.exitCode = 1;
  }
}

/** Returns whether the file had a block. */
function removeFrom(shell: Shell, path: string, dryRun: boolean | undefined): boolean {
  const before = readBytes(path);
  if (!before?.includes(PROGRAM)) return false;
  const change = { path, before, after: withoutBlock(path, before, isSourceLine) ?? emptied(path) };
  checkSyntax(shell, change);
  if (!applyChanges([change], dryRun)) return false;
  if (!dryRun) printText(`Removed the shell integration from ${path}.`);
  if (hasEditedLine(before))
    warn(`the line that you edited in ${path} was kept, and still loads test-orphan-guard; delete it by hand`);
  return true;
}

/** A file that cannot be changed does not hold up the others. */
function uninstall({ shell: named, dryRun }: InstallOptions): void {
  let isFound = false;
  for (const shell of named ? [named] : SHELLS) {
    for (const path of candidateFiles(shell)) {
      try {
        isFound = removeFrom(shell, path, dryRun) || isFound;
      } catch (error) {
        isFound = true;
        failWith(error);
      }
    }
  }
  if (!isFound) printText("Nothing to remove: no shell's start-up file has the lines that `install shell` adds.");
}

export const shellInstaller: Installer = { install, uninstall };

/** Only the shell knows what a path with other variables or escapes comes to. */
function sourcedPaths(line: string): string[] {
  const [, , quoted, bare] =
    /(?:source|\.) +(?:(["'])((?:\/|\$HOME\/)[^"'$\\]+)\1|((?:\/|~\/|\$HOME\/)[^\s"'$\\;]+)(?:[\s;]|$))/.exec(line) ??
    [];
  const path = (quoted ?? bare)?.replace(/^(~|\$HOME)/, homeFolder);
  return path ? [path] : [];
}

/** Blocks that `install shell` added, and lines that the user wrote. */
export function installedShells(): Installed[] {
  return SHELLS.flatMap((shell) =>
    candidateFiles(shell).flatMap((file): Installed | [] => {
      const line = String(readBytes(file) ?? '')
        .split(/\r?\n/)
        .find(loadsIntegration);
      if (!line) return [];
      const paths = isSourceLine(line) ? pathsIn(line, shell === 'fish') : sourcedPaths(line);
      return { file, paths, flags: ` --shell ${shell}`, effect: describeGuarded().replace(/\.$/, '') };
    }),
  );
}
