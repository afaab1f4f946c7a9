// The kills by name in a shell line. It runs nothing, and leaves out whatever only the shell could work out.

import { baseName, parseProgram } from '@test-orphan-guard/core/catalog';
import { attempt } from '@test-orphan-guard/core/errors';
import type { Command, SyntaxNode } from 'unbash';
import { DEEPEST_SYNTAX } from '../analysis/bounds';
import { contextIn } from '../analysis/line';
import { mayKillByName } from '../analysis/prefilter';
import { unwrap } from '../analysis/wrappers';
import { killallSelection, pgrepQuery, pkillSelection, type Selection, splitSignal } from './selectors';

const DEEPEST_SHELL = 3;

/** The program behind any wrappers, such as `sudo` and `xargs`, and its arguments. */
function wordsOf({ name, args }: Command): string[] {
  let words = [name ?? [], args].flat().map((word) => (word.type === 'Word' ? word.value : word.text));
  for (
    let inner: string[] | undefined = words;
    inner?.[0];
    inner = unwrap(baseName(inner[0]), inner.slice(1), contextIn(undefined))?.command
  )
    words = inner;
  return [baseName(words[0] ?? ''), ...words.slice(1)];
}

const isLiteral = ({ args }: Command): boolean =>
  args.every(({ text }) => !/\$[\w({]|`/.test(text.replace(/^'[^']*'$/, '')));

/** What a command that lists pids by name asks for. */
function listedBy(node: SyntaxNode | undefined, system: string): string[][] {
  if (node?.type !== 'Command' || !isLiteral(node)) return [];
  const [program, ...args] = wordsOf(node);
  if (program === 'pidof') return killallSelection(args, system)?.queries ?? [];
  const query = program === 'pgrep' && pgrepQuery(args);
  return query ? [query] : [];
}

export async function findKillsByName(
  line: string,
  system: string = process.platform,
  depth = 0,
): Promise<Selection[]> {
  if (!mayKillByName(line) || depth > DEEPEST_SHELL) return [];
  const { parse, forEachChild } = await import('unbash');
  function nodesIn(node: SyntaxNode, level = 0, found: SyntaxNode[] = []): SyntaxNode[] {
    found.push(node);
    if (level < DEEPEST_SYNTAX) forEachChild(node, (child) => void nodesIn(child, level + 1, found));
    return found;
  }
  /** For a word that is one such command's output, with no filter after it. */
  function substitutedIn(word: SyntaxNode): string[][] {
    const commands = nodesIn(word).filter(({ type }) => type === 'Command');
    return commands.length === 1 ? listedBy(commands[0], system) : [];
  }
  const script = attempt(() => parse(line));
  if (!script || script.errors?.length) return [];

  const kills: (Selection | undefined)[] = [];
  const variables = new Map<string | undefined, string[][]>();
  const piped = new Map<SyntaxNode | undefined, string[][]>();
  for (const node of nodesIn(script)) {
    if (node.type === 'Assignment') variables.set(node.name, substitutedIn(node));
    if (node.type === 'For') variables.set(node.name.value, node.wordlist?.flatMap(substitutedIn) ?? []);
    if (node.type === 'Pipeline') piped.set(node.commands[1], listedBy(node.commands[0], system));
    if (node.type !== 'Command') continue;
    const [program = '', ...args] = wordsOf(node);
    const shell = parseProgram([program, ...args]);
    if (shell.interpreter === 'shell' && shell.options.includes('-c'))
      kills.push(...(await findKillsByName(shell.args[0] ?? '', system, depth + 1)));
    else if (program === 'pkill' && isLiteral(node)) kills.push(pkillSelection(args));
    else if (program === 'killall' && isLiteral(node)) kills.push(killallSelection(args, system));
    else if (program === 'kill') {
      const given = node.args.flatMap(
        (word) => variables.get(/^"?\$\{?(\w+)\}?"?$/.exec(word.text)?.[1]) ?? substitutedIn(word),
      );
      kills.push({
        queries: [...given, ...(piped.get(node) ?? [])],
        signal: splitSignal(args, '-s', '--signal').signal,
      });
    }
  }
  return kills.filter((kill): kill is Selection => Boolean(kill?.queries.length) && kill?.signal !== '-0');
}
