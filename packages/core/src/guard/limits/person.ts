import { hasWatchOrInspectOption } from '../../catalog/interactive';
import { parseProgram } from '../../catalog/program';
import type { Member } from '../members/member';
import { isTerminalRaw } from '../signals/terminal';

/** A watch mode, a debugger and a program that reads keys use no CPU, and are not stuck. */
export const waitsForPerson = (command: string[], members: Member[]): boolean =>
  // The command as it was given, since a program may rewrite its title.
  hasWatchOrInspectOption(parseProgram(command)) ||
  members.some(({ entry }) => hasWatchOrInspectOption(parseProgram(entry.argv), entry.inherited?.variables)) ||
  isTerminalRaw();
