import { isSystemService } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import type { PsRow } from './ps';

/** These run for as long as somebody is logged in at the desktop. */
const DESKTOP = ['finder', 'dock'];

/** Whether somebody is at work under this process's account. macOS keeps its own agents running after a logout. */
export function showsPerson({ uid, argv, hasTerminal }: PsRow): boolean {
  // Services have the numbers up to 500, and `nobody` has -2, which may show without its sign.
  if (uid <= 500 || uid >= 2 ** 31) return false;
  const program = parseProgram(argv);
  return hasTerminal || DESKTOP.includes(program.name) || (argv.length > 0 && !isSystemService(program));
}
