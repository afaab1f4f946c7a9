import { GuardError } from '../errors';

/** The usual slips, which the parser's own message does not name. */
function hintFor(line: string, column: number): string {
  const character = line[column - 1] ?? '';
  if (/[^\S \t]/.test(character)) {
    return `; U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')} is no plain space or line end`;
  }
  return /=\s*([\d.]+ ?[a-z%]|[a-z\u201c\u2018])/i.test(line) ? '; text, sizes and times need straight quotes' : '';
}

/** The error gives the place without quoting the file, which may hold secrets. */
export function parseToml(path: string, text: string): Record<string, unknown> {
  const { parse, TomlError } = require('smol-toml') as typeof import('smol-toml');
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    const hint = hintFor(text.split(/\r?\n/)[error.line - 1] ?? '', error.column);
    throw new GuardError(`${path}: line ${error.line}, column ${error.column}: ${cause}${hint}`);
  }
}
