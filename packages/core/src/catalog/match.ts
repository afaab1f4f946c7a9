import { everydayNames, type Interpreter, type Program } from './program';
import type { Variables } from './variables';

/** Every field that is given must hold, and a list holds if any entry does. `*` stands for any text. */
export interface Matcher {
  /** Names of the program, its script or its npm package. */
  programs?: string[];
  /** The whole path of the program or of its script. */
  paths?: string[];
  interpreters?: Interpreter[];
  /** The names are those of native programs, so a script that happens to bear one is something else. */
  native?: boolean;
  /** The interpreter's own options. */
  options?: string[];
  /** The first argument that is no option. */
  subcommands?: string[];
  /** The very first argument, for a word that is common as an option's value too. */
  firstArguments?: string[];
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

const escapePiece = (piece: string): string => piece.replace(/[^\w/]/g, '\\$&');

/** Each inner piece is found once and never given back, so that no command line can make the search backtrack. */
function toRegExp(globs: string[]): RegExp {
  let groups = 0;
  const sources = globs.map((glob) => {
    const [first = '', ...inner] = glob.split('*').map(escapePiece);
    const last = inner.pop();
    const middle = inner.map((piece) => `(?=(.*?${piece}))\\${++groups}`).join('(?:)');
    return last === undefined ? first : `${first}${middle}.*${last}`;
  });
  return new RegExp(`^(?:${sources.join('|') || '(?!)'})$`, 's');
}

const tests = new WeakMap<string[], (text: string) => boolean>();

function testFor(globs: string[]): (text: string) => boolean {
  let test = tests.get(globs);
  if (!test) {
    const exact = new Set(globs);
    const wild = globs.filter((glob) => glob.includes('*'));
    const expression = wild.length > 0 ? toRegExp(wild) : undefined;
    test = (text) => exact.has(text) || expression?.test(text) === true;
    tests.set(globs, test);
  }
  return test;
}

const holds = (globs: string[] | undefined, texts: string[]): boolean => !globs || texts.some(testFor(globs));

/** Firefox, VS Code and others are started through a shell or Python script that is installed under their name. */
function mayBeNative({ interpreter, script = '' }: Program): boolean {
  if (!interpreter || !script) return true;
  return (interpreter === 'shell' || interpreter === 'python') && /^\/(.*\/)?[^/.]+$/.test(script);
}

function fitsLine(matcher: Matcher, program: Program): boolean {
  const { interpreters, subcommands, paths, unless } = matcher;
  return (
    holds(matcher.programs, matcher.loose ? everydayNames(program) : program.names) &&
    (!matcher.native || mayBeNative(program)) &&
    (!interpreters || (program.interpreter !== undefined && interpreters.includes(program.interpreter))) &&
    holds(matcher.options, program.options) &&
    (!paths || holds(paths, [program.script ?? program.path])) &&
    (!subcommands || holds(subcommands, [program.args.find((word) => !word.startsWith('-')) ?? ''])) &&
    holds(matcher.firstArguments, program.args.slice(0, 1)) &&
    holds(matcher.arguments, program.args) &&
    holds(matcher.alsoArguments, program.args) &&
    !(unless && holds(unless, program.args))
  );
}

export const matches = (matcher: Matcher, program: Program, variables?: Variables): boolean =>
  fitsLine(matcher, program) && (matcher.variables?.some((name) => variables?.[name]) ?? true);

export type Labelled = Matcher & { label: string };

const fitting = new WeakMap<Matcher[], WeakMap<Program, Matcher[]>>();

/** The matchers that a command line fits, before its variables are looked at. Workers often share one command line. */
export function candidatesIn<One extends Matcher>(list: One[], program: Program): One[] {
  const known = fitting.get(list) ?? new WeakMap<Program, Matcher[]>();
  fitting.set(list, known);
  const found = known.get(program) ?? list.filter((matcher) => fitsLine(matcher, program));
  known.set(program, found);
  return found as One[];
}

export const labelOf = (list: Labelled[], program: Program): string | undefined =>
  candidatesIn(list, program)[0]?.label;
