import { GuardError } from '@test-orphan-guard/core/errors';

// The first line records what else was done to the file, so that removing the block restores every byte.
const BEGIN = '# >>> test-orphan-guard >>>';
const END = '# <<< test-orphan-guard <<<';
const ADDED_NEWLINE = ' (after a line with no end)';
const CREATED = ' (in a new file)';

const REMARK = [ADDED_NEWLINE, CREATED, ''].join('|').replace(/[()]/g, '\\$&');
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
      `${path} has only one of the two marker lines of test-orphan-guard, or an edited one; remove them first`,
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
  if (!bytes) return toBytes(block(CREATED));
  return toBytes(text === '' || text.endsWith('\n') ? text + block('') : `${text}\n${block(ADDED_NEWLINE)}`);
}

/** Undefined if the block was all that the file was made for. */
export function withoutBlock(path: string, bytes: Buffer, isOurs: IsOurLine): Buffer | undefined {
  const text = editable(path, bytes);
  const last = [...text.matchAll(BLOCK)].at(-1);
  const rest = text.replace(BLOCK, (_, __, body: string) => usersLines(body, isOurs));
  if (last?.[1] === CREATED && rest === '') return undefined;
  const endsFile = last && last.index + last[0].length === text.length && !usersLines(last[2] ?? '', isOurs);
  return toBytes(endsFile && last[1] === ADDED_NEWLINE ? rest.replace(/\n$/, '') : rest);
}
