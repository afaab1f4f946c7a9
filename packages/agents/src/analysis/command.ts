import {
  asksForInformation,
  baseName,
  isNodeTestRunner,
  limitsHeap,
  parseProgram,
  runnerNamed,
  runsTests,
  splitNodeArguments,
} from '@test-orphan-guard/core/catalog';
import { FLAGS_WITH_VALUE } from '@test-orphan-guard/core/settings';
import { isOff } from '@test-orphan-guard/core/text';
import { nested, spend } from './bounds';
import { EXECUTE_ALIASES } from './manager-words';
import { readOptions, valuesOf } from './options';
import { MANAGER_HANDLERS } from './package-managers';
import { nearestPackage } from './packages';
import { GUARDED_PROGRAMS } from './programs';
import { byNameAlone, readScripts, readUnknownCommand, readUnknownFile } from './scripts';
import { shellKeepsPath } from './search-path';
import { TASK_RUNNERS } from './task-runners';
import { type Context, type Fix, type Handler, missShim, type Reader, type TestRun, testRun, type Word } from './types';
import { unwrap } from './wrappers';

const HANDLERS: ReadonlyMap<string, Handler> = new Map(Object.entries({ ...MANAGER_HANDLERS, ...TASK_RUNNERS }));

const LIMIT_SCRIPT = 'run-with-memory-limit.sh';
const DENO_TASK_VALUES = ['--cwd', '--config', '-c', '--filter', '-f', '--jobs', '-j'];

const nameOf = (word: string): string =>
  word === '@test-orphan-guard/cli'
    ? 'test-orphan-guard'
    : (runnerNamed(word)?.name ?? baseName(word).replace(/(-cli)?\.[cm]?js$/, ''));

async function readNode(name: string, args: string[], outer: Context, reader: Reader): Promise<TestRun[]> {
  const line = splitNodeArguments(name === 'tsx' ? withoutTsxWords(args) : args);
  const context = {
    ...outer,
    heapLimited: outer.heapLimited || limitsHeap(line.options.join(' ').replace(/=\$\S*/g, '=1')),
  };
  if (asksForInformation(line.options) || line.options.includes('-v')) return [];
  if (isNodeTestRunner(line)) return [testRun(`${name} --test`, context)];
  const scriptName = line.options.includes('--run') ? line.script : /^--run=(.+)/.exec(line.options.at(-1) ?? '')?.[1];
  if (scriptName) {
    const call = { name: scriptName, args: line.args.filter((word) => word !== '--'), withHooks: false };
    return readScripts(nearestPackage(context.cwd), call, context, reader);
  }
  if (!line.script) return readUnknownCommand(name, context);
  const { names } = parseProgram(['node', line.script]);
  const isInstalled = line.script.includes('node_modules/') || nameOf(line.script) === 'test-orphan-guard';
  if (!isInstalled) return readUnknownFile(line.script, context);
  return reader.words([names.at(-1) as string, ...line.args], context);
}

function withoutTsxWords(args: string[]): string[] {
  const at = args.indexOf('--tsconfig');
  return args.filter(
    (word, index) => !(index === 0 && word === 'watch') && !(at >= 0 && (index === at || index === at + 1)),
  );
}

/** Where the guard's own options begin, if this command is the guard. */
function guardOptionsAt(values: string[]): number | undefined {
  if (nameOf(values[0] ?? '') === 'gtest') return 1;
  const at = values.findIndex((word) => nameOf(word) === 'test-orphan-guard' || word.startsWith('test-orphan-guard@'));
  const isStarter = (word: string, index: number): boolean =>
    index > 0
      ? word.startsWith('-') || EXECUTE_ALIASES.includes(word)
      : nameOf(word) === 'node' || nameOf(word) in MANAGER_HANDLERS;
  return at >= 0 && values[at + 1] === 'run' && values.slice(0, at).every(isStarter) ? at + 2 : undefined;
}

async function readProgram(
  [first = '', ...args]: string[],
  outer: Context,
  reader: Reader,
  stdin?: string,
): Promise<TestRun[]> {
  const name = nameOf(first);
  const program = parseProgram([first, ...args]);
  const isShimmed = outer.shim === 'ahead' && GUARDED_PROGRAMS.includes(first);
  const keepsPath = program.interpreter === 'shell' && shellKeepsPath(name, args);
  const context: Context = isShimmed ? { ...outer, shim: 'reached' } : keepsPath ? outer : missShim(outer);
  if (name === LIMIT_SCRIPT) {
    const isSize = /^(\d|\$)/.test(args[0] ?? '');
    return reader.words(args.slice(isSize ? 1 : 0), { ...context, runLimited: context.runLimited || isSize });
  }
  const handler = HANDLERS.get(name);
  if (handler) return spend(context, 'files', 1) ? handler(args, context, reader) : [];
  if (name === 'deno' && args[0] === 'task')
    return byNameAlone(readOptions(args.slice(1), DENO_TASK_VALUES).rest[0] ?? '', context);
  const runner = runnerNamed(name);
  if (runner && runsTests(runner, args)) return [testRun(name, context, !runner.native)];
  // A runner that is also a runtime may be given a script.
  if (runner) return program.interpreter === name && program.script ? readUnknownFile(program.script, context) : [];
  if (name === 'cross-env-shell') return reader.line(args.join(' '), context);

  if (program.interpreter === 'node' || name === 'tsx') return readNode(name, args, context, reader);
  if (program.interpreter !== 'shell') return readUnknownCommand(first, context);
  if (program.options.includes('-n')) return [];
  if (program.options.includes('-c')) return reader.line(program.args.find((word) => word !== '--') ?? '', context);
  if (!program.script || program.script === '-' || program.options.includes('-s'))
    return reader.line(stdin ?? '', context);
  return baseName(program.script) === LIMIT_SCRIPT
    ? reader.words([program.script, ...program.args], context)
    : readUnknownFile(program.script, context);
}

/** The tests that one simple command runs. Only its first word is in command position, unless that is a wrapper. */
export async function readCommand(words: Word[], outer: Context, reader: Reader, stdin?: string): Promise<TestRun[]> {
  const [first] = words;
  const context = nested(outer);
  if (!first || !context) return [];
  const values = words.map(({ value }) => value);
  const readTail = (count: number, inner: Context): Promise<TestRun[]> =>
    readCommand(words.slice(words.length - count), inner, reader, stdin);

  const withFix = (runs: TestRun[], at: number | undefined, insert: Fix['insert']): TestRun[] =>
    runs.map((run) => ({
      ...run,
      fix: at === undefined ? undefined : { at, insert, mayHaveLostPath: outer.shim === 'missed' },
    }));

  const optionsAt = guardOptionsAt(values);
  if (optionsAt !== undefined) {
    const options = readOptions(values.slice(optionsAt), FLAGS_WITH_VALUE);
    const runLimited = context.runLimited || valuesOf(options, '--memory').some((size) => !isOff(size));
    return withFix(
      await readTail(options.rest.length, missShim({ ...context, runLimited })),
      words[optionsAt - 1]?.end,
      'option',
    );
  }
  // eval is the shell's own, so no program can be put in front of it.
  if (first.value === 'eval') return withFix(await reader.line(values.slice(1).join(' '), context), undefined, 'guard');

  const wrapped = unwrap(nameOf(first.value), values.slice(1), context);
  if (!wrapped) return withFix(await readProgram(values, context, reader, stdin), first.start, 'guard');
  const runs = await readTail(wrapped.command.length, wrapped.context);
  return wrapped.partOfRun && runs.every(({ fix }) => fix?.insert !== 'option')
    ? withFix(runs, first.start, 'guard')
    : runs;
}
