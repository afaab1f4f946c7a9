import { posix } from 'node:path';
import { type InterpreterLine, isNodeTestRunner, splitNodeArguments } from './node-options';

export type Interpreter = 'node' | 'bun' | 'deno' | 'python' | 'shell' | 'other';

/** A command line, taken apart. Patterns look at these parts, never at a substring of the whole. */
export interface Program extends InterpreterLine {
  path: string;
  /** The program's file name, in lower case. */
  name: string;
  interpreter?: Interpreter;
  /** What it goes by, in lower case: its own name or, for an interpreter, its script's name and npm package. */
  names: string[];
}

const INTERPRETERS = new Map<string, Interpreter>([
  ['node', 'node'],
  ['nodejs', 'node'],
  ['bun', 'bun'],
  ['deno', 'deno'],
  ['python', 'python'],
  ...['sh', 'bash', 'dash', 'zsh', 'ksh', 'ash', 'fish'].map((name): [string, Interpreter] => [name, 'shell']),
  ...['ruby', 'perl', 'php'].map((name): [string, Interpreter] => [name, 'other']),
]);

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A version may follow the name, as in `python3.12` and Fedora's `node-22`. */
export const interpreterOf = (name: string): Interpreter | undefined =>
  INTERPRETERS.get(name.replace(/-?\d[\d.]{0,8}$/, ''));

export function packageOf(script: string): string | undefined {
  const at = script.lastIndexOf('node_modules/');
  return at < 0 ? undefined : /^(@[^/]+\/[^/]+|[^./][^/]*)\//.exec(script.slice(at + 'node_modules/'.length))?.[1];
}

function splitScriptArguments(interpreter: Interpreter, words: string[]): InterpreterLine {
  const takesValue = interpreter === 'python' ? /^-[WX]$/ : /^[-+][a-z]*[oO]$/;
  const evaluates = interpreter === 'other' ? /^-\w*[eEr]$/ : /^-[a-zA-Z]*c[a-z]*$/;
  const options: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (!/^[-+]./.test(word)) return { options, script: word, args: words.slice(index + 1) };
    if (evaluates.test(word)) return { options: [...options, '-c'], args: words.slice(index + 1) };
    options.push(word);
    if (takesValue.test(word)) index++;
  }
  return { options, args: [] };
}

/** bun and deno take a subcommand, or a script in its place. */
function splitRuntimeArguments(words: string[]): InterpreterLine {
  const start = words.findIndex((word) => !word.startsWith('-') && word !== 'run');
  const script = words[start];
  return script && /[./:]/.test(script)
    ? { options: words.slice(0, start), script, args: words.slice(start + 1) }
    : { options: [], args: words };
}

const parsed = new WeakMap<readonly string[], Program>();

export function parseProgram(argv: readonly string[]): Program {
  const program = parsed.get(argv) ?? takeApart(argv);
  parsed.set(argv, program);
  return program;
}

function takeApart(argv: readonly string[]): Program {
  const path = argv[0] ?? '';
  const words = argv.slice(1);
  const name = baseName(path).toLowerCase();
  const interpreter = interpreterOf(name);
  if (!interpreter) return { path, name, names: [name], options: [], args: words };

  const line =
    interpreter === 'node'
      ? splitNodeArguments(words)
      : interpreter === 'bun' || interpreter === 'deno'
        ? splitRuntimeArguments(words)
        : splitScriptArguments(interpreter, words);
  // pnpm starts a program as node_modules/.bin/../jest/bin/jest.js.
  if (line.script?.includes('/../')) line.script = posix.normalize(line.script);
  // What follows `node --test` is a list of test files, and none of them is the program.
  const script = isNodeTestRunner(line) ? undefined : line.script?.toLowerCase();
  const names = script ? [baseName(script), packageOf(script) ?? []].flat() : [name];
  return { path, name, interpreter, names, ...line };
}

/** The names by which a user would list it: also `server` for `server.js`, and the interpreter. */
export const everydayNames = ({ names, name }: Program): string[] => [
  name,
  ...names,
  (names[0] as string).replace(/\.\w+$/, ''),
];
