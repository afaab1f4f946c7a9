import { REPORTING_COMMANDS } from '@test-orphan-guard/core/catalog';
import { tryParse } from '@test-orphan-guard/core/errors';
import type { Command, Pipeline, SyntaxNode } from 'unbash';
import { DEEPEST_SYNTAX, nested } from './bounds';
import { readCommand } from './command';
import { changeFolder } from './packages';
import { needsTestLast } from './scripts';
import { keepsShims, mayChangePath } from './search-path';
import { type Context, missShim, type Reader, type TestRun, type Word } from './types';
import { heapLimitedAfter } from './wrappers';

/** A shell's own state, which a subshell copies. */
interface Shell extends Context {
  /** NODE_OPTIONS as a shell variable, which reaches commands only once it is exported. */
  assigned: boolean;
  exported: boolean;
  pushed?: { cwd: string | undefined; below: Shell['pushed'] };
  /** Whether positions here are positions in the agent's line. */
  isOutermost: boolean;
}

/** The text that a heredoc or here-string feeds to a command. */
function inputOf({ redirects }: Command): string | undefined {
  const last = redirects.findLast(({ type }) => type !== 'Redirect');
  return last?.type === 'HereDoc' ? last.body.text : last?.type === 'HereString' ? last.target?.value : undefined;
}

/** The text that a command prints, where that is plain to see: `cat <<END | bash`, `echo … | sh`. */
function outputOf(node: Pipeline['commands'][number] | undefined): string | undefined {
  if (node?.type !== 'Command') return undefined;
  if (node.name?.value === 'cat' && node.args.length === 0) return inputOf(node);
  return node.name?.value === 'echo' ? node.args.map(unquoted).join(' ') : undefined;
}

function unquoted(word: Command['args'][number]): string {
  if (word.type === 'Word') return word.value;
  return `${word.name}${word.append ? '+' : ''}=${word.value.type === 'Word' ? word.value.value : ''}`;
}

/** Follows `cd`, `export` and `unset`, which change what later commands get. */
function applyBuiltin(shell: Shell, [name, ...args]: string[], assignments: string[]): void {
  const operands = args.filter((word) => !/^-./.test(word));
  if (name === 'pushd') shell.pushed = { cwd: shell.cwd, below: shell.pushed };
  if (name === 'cd' || name === 'pushd') shell.cwd = changeFolder(shell.cwd, operands[0] ?? '~');
  if (name === 'popd') [shell.cwd, shell.pushed] = [shell.pushed?.cwd, shell.pushed?.below];
  const declares = name === 'export' || name === 'declare' || name === 'typeset';
  const named = name === undefined ? assignments : declares ? operands : [];
  for (const word of named) {
    shell.assigned = heapLimitedAfter(word, shell.assigned);
    if (/^NODE_OPTIONS\b/.test(word) && (name === 'export' || args.includes('-x')))
      shell.exported = !args.includes('-n');
  }
  if (name === 'unset' && operands.includes('NODE_OPTIONS')) Object.assign(shell, { assigned: false, exported: false });
  shell.heapLimited = shell.assigned && shell.exported;
  const changed = name === 'unset' ? operands : named.filter((word) => word.includes('='));
  if (mayChangePath(name ?? '') || !changed.every(keepsShims)) shell.shim = missShim(shell).shim;
}

async function readSimple(node: Command, shell: Shell, reader: Reader, piped: string | undefined): Promise<TestRun[]> {
  const words = [node.name ?? [], node.args]
    .flat()
    .map(
      (word): Word =>
        shell.isOutermost ? { value: unquoted(word), start: word.pos, end: word.end } : { value: unquoted(word) },
    );
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const heapLimited = assignments
    .map(unquoted)
    .reduce((before, text) => heapLimitedAfter(text, before), shell.heapLimited);
  const values = words.map(({ value }) => value);
  const context = { ...shell, heapLimited, words: shell.words.length > 0 ? shell.words : values };
  const findsShims = assignments.map(unquoted).every(keepsShims);
  const runs = await readCommand(words, findsShims ? context : missShim(context), reader, inputOf(node) ?? piped);
  applyBuiltin(shell, values, assignments.map(unquoted));

  // NODE_OPTIONS in front would reach the guard too, so the guard goes first, with `env` to carry the assignments.
  const goesFirst =
    assignments.some(({ name }) => name === 'NODE_OPTIONS') &&
    assignments.every(({ text, append }) => !append && !/[$`*?[{~]/.test(text.replace(/"[^"]*"|'[^']*'/g, '')));
  return runs.map((run) =>
    goesFirst && run.fix?.insert === 'guard' && run.fix.at === node.name?.pos
      ? { ...run, fix: { ...run.fix, at: assignments[0]?.pos ?? 0, insert: 'guard-env' } }
      : run,
  );
}

/** Whether the last thing that a part of a line does runs tests. Undefined if it does no more than report. */
type EndsInTest = boolean | undefined;

function endingOf(node: SyntaxNode, parts: EndsInTest[]): EndsInTest {
  if (node.type === 'Statement' && node.background) return false;
  // Any branch may be the one that is taken. The first part only chooses it.
  const isChoice = node.type === 'If' || node.type === 'Case';
  const acting = parts.slice(isChoice ? 1 : 0).filter((part) => part !== undefined);
  if (acting.length === 0) return undefined;
  if (node.type === 'Pipeline') return acting.includes(true);
  return isChoice ? !acting.includes(false) : acting.at(-1);
}

/** Parses a line as bash would, and reads each command in it with the state that the shell has by then. */
export async function readSyntax(
  text: string,
  context: Context,
  reader: Reader,
  isOutermost: boolean,
): Promise<TestRun[]> {
  const { parse, forEachChild } = await import('unbash');
  const runs: TestRun[] = [];

  async function visit(node: SyntaxNode, outer: Shell, level: number, piped?: string): Promise<EndsInTest> {
    const isSubshell =
      ['Subshell', 'Script', 'Function', 'Coproc'].includes(node.type) ||
      (node.type === 'Statement' && node.background);
    const shell = isSubshell ? nested(outer) : outer;
    if (!shell || level > DEEPEST_SYNTAX) return false;
    // Backticks with escapes are parsed from a copy, whose positions are not the line's.
    if (node.type === 'Script' && node.source !== undefined && node !== script) shell.isOutermost = false;
    const parts: EndsInTest[] = [];
    if (node.type === 'Pipeline' && node.commands.length > 1) {
      for (const [index, part] of node.commands.entries())
        parts.push(await visit(part, { ...shell }, level + 1, outputOf(node.commands[index - 1])));
      return endingOf(node, parts);
    }
    const children: SyntaxNode[] = [];
    forEachChild(node, (child) => void children.push(child));
    for (const child of children) parts.push(await visit(child, shell, level + 1));
    if (node.type !== 'Command') return endingOf(node, parts);
    const found = await readSimple(node, shell, reader, piped);
    runs.push(...found);
    return !node.name || REPORTING_COMMANDS.includes(node.name.value) ? undefined : found.length > 0;
  }

  const script = tryParse(() => parse(text));
  if (!script || script.errors?.length) return [];
  const endsInTest = await visit(
    script,
    {
      ...context,
      assigned: context.heapLimited,
      exported: context.heapLimited,
      pushed: undefined,
      isOutermost,
    },
    0,
  );
  return endsInTest || !needsTestLast(context) ? runs : [];
}
