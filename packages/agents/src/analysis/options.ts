export interface Options {
  /** Each option with its value, in order. */
  given: [name: string, value: string | undefined][];
  /** From the first word that is no option. */
  rest: string[];
}

/** Reads leading options. `withValue` lists those that take the next word. */
export function readOptions(words: string[], withValue: readonly string[]): Options {
  const given: Options['given'] = [];
  let index = 0;
  for (; /^-./.test(words[index] ?? ''); index++) {
    const word = words[index] as string;
    if (word === '--') return { given, rest: words.slice(index + 1) };
    const [name = '', attached] = word.split(/=(.*)/s);
    given.push([name, attached ?? (withValue.includes(name) ? words[++index] : undefined)]);
  }
  return { given, rest: words.slice(index) };
}

/** Reads options wherever they stand, as npm does. What follows `--` is `passed`. */
export function readMixedOptions(words: string[], withValue: readonly string[]): Options & { passed: string[] } {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const all: Options = { given: [], rest: [] };
  for (let index = 0; index < end; index++) {
    const word = words[index] as string;
    const [name = '', attached] = word.split(/=(.*)/s);
    if (/^-./.test(word)) all.given.push([name, attached ?? (withValue.includes(name) ? words[++index] : undefined)]);
    else all.rest.push(word);
  }
  return { ...all, passed: words.slice(end + 1) };
}

export const has = ({ given }: Options, ...names: string[]): boolean => given.some(([name]) => names.includes(name));

export const valuesOf = ({ given }: Options, ...names: string[]): string[] =>
  given.flatMap(([name, value]) => (names.includes(name) && value !== undefined ? value : []));
