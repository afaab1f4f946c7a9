import { CODE } from '@test-orphan-guard/trace';
import { redactWords } from '../text/redact';
import { isNodeTestRunner } from './node-options';
import { baseName, parseProgram } from './program';

/** From version 24, Node's test runner gives each file a page of its own defaults. */
const MOST_OPTIONS_SHOWN = 5;
/** vitest gives each worker several. */
const MOST_OPTIONS_OF_A_TOOL = 2;
/** A loader such as tsx gives its child a few options, each with a long path. */
const LONGEST_OPTIONS = 80;

/** A command line as it may be shown or logged. */
export function describeCommand({ argv: given, name }: { argv: readonly string[]; name: string }): string {
  const argv = given.filter((word) => !word.endsWith(`/${CODE.preload}`));
  const { interpreter, path, options, script, args } = parseProgram(argv);
  const mostOptions = script?.includes('node_modules/') ? MOST_OPTIONS_OF_A_TOOL : MOST_OPTIONS_SHOWN;
  const areMany = options.length > mostOptions || argv.slice(1, -args.length - 1).join(' ').length > LONGEST_OPTIONS;
  if (interpreter === 'node' && script && areMany && !isNodeTestRunner({ options, args })) {
    return redactWords([path, script, ...args]);
  }
  return redactWords(argv.length > 0 ? argv : [`[${name}]`]);
}

/** What a person would call it. The kernel's name for a Node process may be `MainThread`. */
export function programName({ argv, name }: { argv: readonly string[]; name: string }): string {
  const { path, script } = parseProgram(argv);
  return redactWords([baseName(path).replace(/^-/, '') || name, ...(script ? [baseName(script)] : [])]);
}
