import { GuardError } from '@test-orphan-guard/core/errors';

// The first line records what else was done to the file, so that removing the block restores every byte.
const BEGIN = '# >>> test-orphan-guard >>>';
const END = '# <<< test-orphan-guard <<<';
// Of each pair the first is written, and both are read.
const ADDED_NEWLINE = [' (install also added the line break before this line)', ' (after a line with no end)'] as const;
const CREATED = [
  ' (install created this file; uninstall deletes it if nothing else is in it)',
  ' (in a new file)',
] as const;

const isOneOf = (remarks: readonly string[], remark = ''): boolean => remarks.includes(remark);

const REMARK = [...ADDED_NEWLINE, ...CREATED, ''].join('|').replace(/[()]/g, '\\$&');
const BLOCK = new RegExp(
  `(?<=^|\\n|^\xef\xbb\xbf)${BEGIN}(${REMARK})[ \\t\\r]*\\n((?:(?!${BEGIN})[^])*?)(?<=\\n)${END}[ \\t\\r]*(?:\\n|$)`,
  'g',
);

/** Whether a line, without its end, is just as `install` writes it. Each other line of a block is the user's. */
export type IsOurLine = (line: string) => boolean;

// An rc file need not be valid UTF-8, so it is edited as bytes: latin1 maps each to one character and back.
const toText = (bytes: Buffer): string => bytes.toString('latin1');
const toBytes = (text: string): Buffer => Buffer.from(text, 'latin1');

const linesOf = (body: string): string[] => body.match(/[^\n]*\n/g) ?? [];
const withoutEnd = (line: string): string => line.replace(/[ \t\r]*\n$/, '');

function editable(path: string, bytes: Buffer | undefined): string {
  const text = bytes ? toText(bytes) : '';
  if (text.includes('\0')) throw new GuardError(`${path} is not plain text (UTF-16?), so no shell can read it`);
  if (/^# (>>>|<<<) test-orphan-guard /m.test(text.replace(BLOCK, ''))) {
    throw new GuardError(
      `${path} has a damaged test-orphan-guard block: of its marker lines "${BEGIN}" and "${END}", one is missing or edited. Delete what is left of the block, and try again`,
    );
  }
  return text;
}

/** The lines inside the blocks. */
export const blockLines = (bytes: Buffer): string[] =>
  [...toText(bytes).matchAll(BLOCK)].flatMap(([, , body = '']) =>
    linesOf(body).map((line) => String(toBytes(withoutEnd(line)))),
  );

const usersLines = (body: string, isOurs: IsOurLine): string =>
  linesOf(body)
    .filter((line) => !isOurs(withoutEnd(line)))
    .join('');

/** The file with one block that holds this line: where one was, or else at its end. */
export function withBlock(path: string, bytes: Buffer | undefined, line: string, isOurs: IsOurLine): Buffer {
  const text = editable(path, bytes);
  const ours = toText(Buffer.from(`${line}\n`));
  function block(remark: string, body = ''): string {
    const lines = linesOf(body);
    const at = lines.findIndex((old) => isOurs(withoutEnd(old)));
    const [above, below] = at < 0 ? [body, ''] : [lines.slice(0, at).join(''), lines.slice(at).join('')];
    return `${BEGIN}${remark}\n${above}${ours}${usersLines(below, isOurs)}${END}\n`;
  }
  let count = 0;
  const replaced = text.replace(BLOCK, (_, remark: string, body: string) =>
    count++ === 0 ? block(remark, body) : usersLines(body, isOurs),
  );
  if (count > 0) return toBytes(replaced);
  if (!bytes) return toBytes(block(CREATED[0]));
  return toBytes(text === '' || text.endsWith('\n') ? text + block('') : `${text}\n${block(ADDED_NEWLINE[0])}`);
}

/** Undefined if the block was all that the file was made for. */
export function withoutBlock(path: string, bytes: Buffer, isOurs: IsOurLine): Buffer | undefined {
  const text = editable(path, bytes);
  const last = [...text.matchAll(BLOCK)].at(-1);
  const rest = text.replace(BLOCK, (_, __, body: string) => usersLines(body, isOurs));
  if (isOneOf(CREATED, last?.[1]) && rest === '') return undefined;
  const endsFile = last && last.index + last[0].length === text.length && !usersLines(last[2] ?? '', isOurs);
  return toBytes(endsFile && isOneOf(ADDED_NEWLINE, last[1]) ? rest.replace(/\n$/, '') : rest);
}
