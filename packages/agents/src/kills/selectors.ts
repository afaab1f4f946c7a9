// From the words of pkill, killall, pgrep and pidof to those with which pgrep lists the same processes.

const SIGNAL = /^-(\d+|(SIG)?(HUP|INT|QUIT|ABRT|KILL|USR1|USR2|ALRM|TERM|STOP|CONT|TSTP|WINCH|SEGV|PIPE))$/i;
/** Linux keeps this much of a program's name. */
const LONGEST_NAME = 15;

export interface Selection {
  /** Each is the arguments of one call of pgrep. */
  queries: string[][];
  /** As it was given, such as `-9`. */
  signal?: string;
}

/** Takes the signal out, which may be given as in `-9`, or as the value of one of `options`. */
export function splitSignal(words: string[], ...options: string[]): { signal?: string; rest: string[] } {
  const split = words.flatMap((word) => (word.startsWith('--signal=') ? word.split('=') : word));
  const at = split.findIndex((word) => SIGNAL.test(word) || options.includes(word));
  if (at < 0) return { rest: split };
  const hasValue = options.includes(split[at] as string);
  return { signal: hasValue ? `-${split[at + 1]}` : split[at], rest: split.toSpliced(at, hasValue ? 2 : 1) };
}

/** Undefined if an option is not known to only select, or names a file of pids. */
export function pgrepQuery(words: string[]): string[] | undefined {
  const query: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    if (word === '--') return [...query, ...words.slice(at)];
    if (/^--(echo|count)$/.test(word) || word === '-e') continue;
    if (/^(-[fxivnoa]*[uUgGPst]|--(euid|uid|pgroup|group|parent|session|terminal))$/.test(word))
      query.push(word, words[++at] ?? '');
    else if (/^(-[fxivnoae]+|--(full|exact|ignore-case|inverse|newest|oldest))$/.test(word))
      query.push(word.replace(/^-(\w*)e/, '-$1'));
    else if (word.startsWith('-')) return undefined;
    else query.push(word);
  }
  return query;
}

export function pkillSelection(words: string[]): Selection | undefined {
  const { signal, rest } = splitSignal(words, '--signal');
  const query = pgrepQuery(rest);
  return query && { queries: [query], signal };
}

/** On macOS `-s` only shows what would be done, and pgrep, unlike killall, leaves out its own ancestors without `-a`. */
export function killallSelection(words: string[], system: string): Selection | undefined {
  const isMac = system === 'darwin';
  const { signal, rest } = splitSignal(words, ...(isMac ? [] : ['-s', '--signal']));
  const userAt = rest.findIndex((word) => word === '-u' || word === '--user');
  const user = userAt < 0 ? [] : ['-u', rest.splice(userAt, 2)[1] ?? ''];
  const flags = rest.filter((word) => word.startsWith('-'));
  if (!flags.every((word) => /^(-[qvwemrI]+|--(quiet|verbose|wait|exact|regexp|ignore-case)?)$/.test(word)))
    return undefined;
  const has = (pattern: RegExp): boolean => flags.some((word) => pattern.test(word));
  const options = [...user, ...(has(/^-\w*I|ignore-case/) ? ['-i'] : []), ...(isMac ? ['-a'] : [])];
  const literally = (name: string): string =>
    name
      .replace(/.*\//, '')
      .slice(0, isMac ? undefined : LONGEST_NAME)
      .replace(/[^\w -]/g, '\\$&');
  const names = rest.filter((word) => !word.startsWith('-'));
  const queries = names.map((name) =>
    has(/^-\w*[mr]|regexp/) ? [...options, name] : [...options, '-x', literally(name)],
  );
  return { queries: names.length === 0 && user.length > 0 ? [options] : queries, signal };
}
