import type { ParseError } from 'jsonc-parser';
import { GuardError } from '../errors';

/** JSON with comments and trailing commas. The error gives the place without quoting the file. */
export function parseJsonc(path: string, text: string): unknown {
  const { parse, printParseErrorCode } = require('jsonc-parser') as typeof import('jsonc-parser');
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split('\n').length;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new GuardError(`${path}: line ${line}: ${cause}`);
}
