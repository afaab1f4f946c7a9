import { hasWatchOrInspectOption, wantsDebugger } from '../../catalog/interactive';
import { parseProgram } from '../../catalog/program';
import type { PersonWait } from '../../runs/result';
import type { Member } from '../members/member';
import { isTerminalRaw } from '../signals/terminal';

/** A watch mode, a debugger and a program that reads keys use no CPU, and are not stuck. */
export function waitsForPerson(command: string[], members: Member[]): PersonWait | undefined {
  // The command as it was given, since a program may rewrite its title.
  const lines = [{ argv: command, inherited: undefined }, ...members.map(({ entry }) => entry)];
  if (lines.some(({ argv, inherited }) => wantsDebugger(parseProgram(argv), inherited?.variables))) return 'debugger';
  if (lines.some(({ argv }) => hasWatchOrInspectOption(parseProgram(argv)))) return 'watch';
  return isTerminalRaw() ? 'keys' : undefined;
}
