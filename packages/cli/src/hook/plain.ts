import { readCommand } from './command';
import type { Context, Reader, TestRun } from './types';
import { changeFolder } from './workspaces';

// Loading the parser takes as long as starting Node. Most lines have no syntax but `&&` and `|` between bare words,
// and those are split here. A property test holds this to the parser's answer.

const OPERATOR = /(&&|\|)/;
const PLAIN_COMMAND = /^ *[\w@./-]+(?: [\w@%+=:,./ -]*)?(?: 2>&1 *)?$/;
/** Keywords, builtins that change the shell's state, and what may feed a script to a shell. */
const NEEDS_PARSER =
  /^ *(if|then|elif|else|fi|for|while|until|do|done|case|esac|in|select|function|time|coproc|export|unset|declare|typeset|pushd|popd|echo)\b/;

/** Undefined if the line needs the parser. */
export function readPlain(
  text: string,
  outer: Context,
  reader: Reader,
  isOutermost: boolean,
): Promise<TestRun[]> | undefined {
  const pieces = text.split(OPERATOR);
  const isPlain = (piece: string, index: number): boolean =>
    index % 2 === 1 || (PLAIN_COMMAND.test(piece) && !NEEDS_PARSER.test(piece));
  return pieces.every(isPlain) ? readPieces(pieces, outer, reader, isOutermost) : undefined;
}

async function readPieces(pieces: string[], outer: Context, reader: Reader, isOutermost: boolean): Promise<TestRun[]> {
  const context = { ...outer };
  const runs: TestRun[] = [];
  let offset = 0;
  for (const [index, piece] of pieces.entries()) {
    const words = [...piece.replace(' 2>&1', '').matchAll(/[^\s&|]+/g)].map(({ 0: value, index: at }) =>
      isOutermost ? { value, start: offset + at, end: offset + at + value.length } : { value },
    );
    offset += piece.length;
    runs.push(...(await readCommand(words, context, reader)));
    // Each part of a pipeline has a shell of its own.
    if (words[0]?.value !== 'cd' || pieces[index - 1] === '|' || pieces[index + 1] === '|') continue;
    context.cwd = changeFolder(context.cwd, words.slice(1).find(({ value }) => !/^-./.test(value))?.value ?? '~');
  }
  return runs;
}
