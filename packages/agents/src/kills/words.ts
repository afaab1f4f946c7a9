// The values of a line's words, as far as the line itself tells.

import type { ParsedScript, Word, WordPart } from 'unbash';
import { fieldsIn } from './tool';

export interface Scope {
  /** A variable that is absent, or undefined, is not known. */
  variables: Map<string, string | undefined>;
  run(script: ParsedScript): string | undefined;
}

function valueOfPart(part: WordPart, scope: Scope): string | undefined {
  switch (part.type) {
    case 'Literal':
    case 'Glob':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'DoubleQuoted':
      return joined(part.parts.map((inner) => valueOfPart(inner, scope)));
    case 'SimpleExpansion':
      return scope.variables.get(part.text.slice(1));
    case 'ParameterExpansion':
      return part.text === `\${${part.parameter}}` ? scope.variables.get(part.parameter) : undefined;
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return part.script && scope.run(part.script)?.replace(/\n+$/, '');
    default:
      return undefined;
  }
}

export const joined = (parts: (string | undefined)[]): string | undefined =>
  parts.includes(undefined) ? undefined : parts.join('');

/** Undefined if some part is not known. A `<(…)` gives what it would print. */
export const valueOfWord = ({ parts, value }: Word, scope: Scope): string | undefined =>
  parts ? joined(parts.map((part) => valueOfPart(part, scope))) : value;

/** A word becomes several where it has an expansion and no quotes. */
export function expand(words: readonly Word[], scope: Scope): string[] | undefined {
  const all = words.map((word) => {
    const value = valueOfWord(word, scope);
    const types = word.parts?.map(({ type }) => type).join() ?? '';
    return value !== undefined && types.includes('Expansion') && !types.includes('Quoted') ? fieldsIn(value) : value;
  });
  return all.includes(undefined) ? undefined : (all.flat() as string[]);
}
