import type { Variables } from '../processes/types';
import { everydayNames, type Interpreter, type Program } from './program';

/** Every field that is given must hold, and a list holds if any entry does. `*` stands for any text. */
export interface Matcher {
  /** Names of the program, its script or its npm package. */
  programs?: string[];
  /** The whole path of the program or of its script. */
  paths?: string[];
  interpreters?: Interpreter[];
  /** The interpreter's own options. */
  options?: string[];
  /** The first argument that is no option. */
  subcommands?: string[];
  /** Whole arguments, of which one must be there. */
  arguments?: string[];
  /** A second such list. */
  alsoArguments?: string[];
  /** Whole arguments, of which none may be there. */
  unless?: string[];
  /** Variables, of which one must be set. */
  variables?: string[];
  /** For the user's patterns: `server` also names `server.js`. */
  loose?: boolean;
}

/** A list, written as words. */
export const words = (text: string): string[] => text.trim().split(/\s+/);

type Test = (text: string) => boolean;

/** Matches by searching for each piece in turn, so that no command line can make it backtrack. */
function globTest(glob: string): Test {
  const [first = '', ...middle] = glob.split('*');
  const last = middle.pop() ?? '';
  return (text) => {
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let position = first.length;
    for (const piece of middle) {
      const found = text.indexOf(piece, position);
      if (found < 0) return false;
      position = found + piece.length;
    }
    return position <= text.length - last.length;
  };
}

const tests = new WeakMap<string[], Test>();

function testFor(globs: string[]): Test {
  let test = tests.get(globs);
  if (!test) {
    const exact = new Set(globs);
    const wild = globs.filter((glob) => glob.includes('*')).map(globTest);
    test = (text) => exact.has(text) || wild.some((matchesGlob) => matchesGlob(text));
    tests.set(globs, test);
  }
  return test;
}

const holds = (globs: string[] | undefined, texts: string[]): boolean => !globs || texts.some(testFor(globs));

export function matches(matcher: Matcher, program: Program, variables?: Variables): boolean {
  const { interpreters, subcommands, paths, unless } = matcher;
  return (
    holds(matcher.programs, matcher.loose ? everydayNames(program) : program.names) &&
    (!interpreters || (program.interpreter !== undefined && interpreters.includes(program.interpreter))) &&
    holds(matcher.options, program.options) &&
    (!paths || holds(paths, [program.script ?? program.path])) &&
    (!subcommands || holds(subcommands, [program.args.find((word) => !word.startsWith('-')) ?? ''])) &&
    holds(matcher.arguments, program.args) &&
    holds(matcher.alsoArguments, program.args) &&
    !(unless && holds(unless, program.args)) &&
    (matcher.variables?.some((name) => variables?.[name]) ?? true)
  );
}

export type Labelled = Matcher & { label: string };

export const labelOf = (list: Labelled[], program: Program): string | undefined =>
  list.find((matcher) => matches(matcher, program))?.label;
