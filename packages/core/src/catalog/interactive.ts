// Options with which a program waits for its user.

import { isLauncher } from './launchers';
import type { Program } from './program';
import type { Variables } from './variables';

/** Not `--inspect-port`, nor `--watch-kill-signal` below: from Node 24 every test file has those. */
const INSPECT = /(^|\s)--inspect(-brk|-wait)?(?!=false)(=|\s|$)/;
const WATCH = /(^|\s)--(watch(All|-path|-files)?|ui|debug)(?![= ]false)(=|\s|$)/;
/** With a number it is a count of workers. */
const SHORT_WATCH = /(^|\s)-w(\s+(?!\d)|$)/;

export function opensInspector({ options }: Program, variables: Variables = {}): boolean {
  const { NODE_OPTIONS = '', VSCODE_INSPECTOR_OPTIONS } = variables;
  return INSPECT.test(`${options.join(' ')} ${NODE_OPTIONS}`) || VSCODE_INSPECTOR_OPTIONS !== undefined;
}

export const wantsDebugger = (program: Program, variables?: Variables): boolean =>
  opensInspector(program, variables) || INSPECT.test([...program.options, ...program.args].join(' '));

/** Words are looked for inside arguments too, since a shell is given its whole line as one. */
export function hasWatchOrInspectOption(program: Program, variables?: Variables): boolean {
  const line = [...program.options, ...program.args].join(' ');
  // To a package manager, -w names a workspace.
  const isOwnLine = !isLauncher(program);
  return (
    wantsDebugger(program, variables) ||
    WATCH.test(line) ||
    program.args[0] === 'watch' ||
    (isOwnLine && SHORT_WATCH.test(line))
  );
}
