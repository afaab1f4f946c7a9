// The plain filters that stand between a list of processes and `kill`.

import { type Flags, fieldsIn, linesOf, literally, NOT_SEEN, patternOf, printed, readFlags, type Tool } from './tool';

/** A filter of its input, which takes at most this many operands: one more would be a file. */
const filter =
  (letters: string, operands: number, run: (lines: string[], flags: Flags) => string | undefined): Tool =>
  ({ args, input }) => {
    const flags = readFlags(
      args.map((word) => word.replace(/^-(?=\d+$)/, '-n')),
      letters,
    );
    return flags && flags.operands.length <= operands && input !== undefined ? run(linesOf(input), flags) : undefined;
  };

/** In a basic expression these are special only after a backslash. */
const extended = (basic: string): string =>
  basic.replace(/\[[^\]]+\]|\\?[|(){}+?]|\\./g, (part) =>
    /^\\[|(){}+?]/.test(part) ? part.slice(1) : part.length === 1 ? `\\${part}` : part,
  );

const grep = filter('viEFPwoqe:', 1, (lines, flags) => {
  const given = flags.has('e') ? flags.values('e') : flags.operands;
  const sourceOf = flags.has('F') ? literally : flags.has('E') || flags.has('P') ? String : extended;
  const source = given.map((one) => sourceOf(one).replace(/^(.*)\\K/, '(?<=$1)')).join('|');
  const pattern = patternOf(flags.has('w') ? `(?<!\\w)(?:${source})(?!\\w)` : source, flags.has('i') ? 'gi' : 'g');
  const kept = lines.filter((line) => line.search(pattern) >= 0 !== flags.has('v'));
  return printed(flags.has('q') ? [] : flags.has('o') ? kept.flatMap((line) => line.match(pattern) ?? []) : kept);
});

/** An awk condition such as `/vite/`, `NR > 1` or `$3 == 1`. Undefined for another kind, or a column that is not known. */
function holds(condition: string, fieldOf: (name: string) => string): boolean | undefined {
  const [, name = '$0', not, source] = /^(?:(\$\w+)\s*)?(!?)~?\s*\/(.*)\/$/.exec(condition) ?? [];
  if (source !== undefined)
    return fieldOf(name) === NOT_SEEN ? undefined : patternOf(source).test(fieldOf(name)) !== Boolean(not);
  const [, left = '', operator, right = ''] = /^(NR|\$\w+)\s*(==|!=|>=?|<=?)\s*(\d+|"[^"]*")$/.exec(condition) ?? [];
  if (!operator || fieldOf(left) === NOT_SEEN) return undefined;
  const order = fieldOf(left).localeCompare(right.replaceAll('"', ''), 'en', { numeric: true });
  return operator === '!=' ? order !== 0 : operator.includes(order === 0 ? '=' : order > 0 ? '>' : '<');
}

const awk = filter('F:', 1, (lines, { operands: [program = ''], values }) => {
  const [, conditions, printedField = '$0'] =
    /^\s*([^{}]*?)\s*(?:\{\s*print\s*(\$\d+|\$NF)?\s*;?\s*\})?\s*$/.exec(program) ?? [];
  if (conditions === undefined) return undefined;
  const [separator] = values('F');
  const rows = lines.map((line, index) => {
    const fields = [
      line,
      ...(separator ? line.split(patternOf(separator.length > 1 ? separator : literally(separator))) : fieldsIn(line)),
    ];
    const fieldOf = (name: string): string =>
      name === 'NR' ? String(index + 1) : (fields.at(name === '$NF' ? -1 : Number(name.slice(1))) ?? '');
    const answers = conditions ? conditions.split(/\s*&&\s*/).map((one) => holds(one, fieldOf)) : [];
    return answers.includes(undefined) ? undefined : answers.includes(false) ? [] : [fieldOf(printedField)];
  });
  return rows.includes(undefined) ? undefined : printed(rows.flatMap((row) => row ?? []));
});

/** The tools' stand-ins write any padding as two spaces. Its real width is not known, nor that before a first number. */
const isPadded = (line: string): boolean => /^\d| {2}/.test(line);

const cut = filter('d:f:', 0, (lines, { values }) => {
  const [[delimiter], field] = [values('d'), Number(values('f')[0])];
  if (!delimiter || !field || (delimiter === ' ' && field > 1 && lines.some(isPadded))) return undefined;
  return printed(lines.map((line) => (line.includes(delimiter) ? (line.split(delimiter)[field - 1] ?? '') : line)));
});

const tr = filter('ds', 2, (lines, { operands, has }) => {
  const [from = '', to = ''] = operands.map((one) => one.replace('\\n', '\n'));
  const output = lines.map((line) => `${line}\n`).join('');
  if (has('s')) return operands.join() === ' ' && !has('d') ? output.replace(/ +/g, ' ') : undefined;
  return from.length === 1 && to.length === (has('d') ? 0 : 1) ? output.replaceAll(from, to) : undefined;
});

export const FILTERS: Record<string, Tool> = {
  grep,
  egrep: (call) => grep({ ...call, args: ['-E', ...call.args] }),
  awk,
  cut,
  tr,
  head: filter('n:', 0, (lines, { values }) => printed(lines.slice(0, Number(values('n')[0] ?? 10)))),
  tail: filter('n:', 0, (lines, { values }) => {
    const [count = '10'] = values('n');
    return printed(lines.slice(count.startsWith('+') ? Number(count) - 1 : -count));
  }),
  sort: filter('unr', 0, (lines, { has }) => {
    const sorted = (has('u') ? [...new Set(lines)] : lines).sort((a, b) =>
      a.localeCompare(b, 'en', { numeric: has('n') }),
    );
    return printed(has('r') ? sorted.reverse() : sorted);
  }),
  uniq: filter('', 0, (lines) => printed(lines.filter((line, at) => line !== lines[at - 1]))),
};
