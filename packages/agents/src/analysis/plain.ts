import { readCommand } from './command';
import type { Context, Reader, TestRun, Word } from './types';
import { changeFolder } from './workspaces';

// Loading the parser takes as long as starting Node. Most lines have no syntax but `&&` and `|` between literal
// words, and those are split here. A property test holds this to the parser's answer.

/** Quotes with nothing in them to expand or escape. */
const LITERAL_QUOTE = /'[^'\n]*'|"[^"$`\\\n]*"/g;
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
  // A quote is masked by a character that only an argument may hold, so that positions stay as they are.
  const pieces = text.replace(LITERAL_QUOTE, (quote) => '%'.repeat(quote.length)).split(OPERATOR);
  const isPlain = (piece: string, index: number): boolean =>
    index % 2 === 1 || (PLAIN_COMMAND.test(piece) && !NEEDS_PARSER.test(piece));
  const wordAt = (start: number, end: number): Word => {
    const value = text.slice(start, end).replace(LITERAL_QUOTE, (quote) => quote.slice(1, -1));
    return isOutermost ? { value, start, end } : { value };
  };
  return pieces.every(isPlain) ? readPieces(pieces, wordAt, outer, reader) : undefined;
}

async function readPieces(
  pieces: string[],
  wordAt: (start: number, end: number) => Word,
  outer: Context,
  reader: Reader,
): Promise<TestRun[]> {
  const context = { ...outer };
  const runs: TestRun[] = [];
  let offset = 0;
  for (const [index, piece] of pieces.entries()) {
    const words = [...piece.replace(' 2>&1', '').matchAll(/[^\s&|]+/g)].map(({ 0: masked, index: at }) =>
      wordAt(offset + at, offset + at + masked.length),
    );
    offset += piece.length;
    runs.push(...(await readCommand(words, context, reader)));
    // Each part of a pipeline has a shell of its own.
    if (words[0]?.value !== 'cd' || pieces[index - 1] === '|' || pieces[index + 1] === '|') continue;
    context.cwd = changeFolder(context.cwd, words.slice(1).find(({ value }) => !/^-./.test(value))?.value ?? '~');
  }
  return runs;
}
