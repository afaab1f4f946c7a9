import { GuardError } from '@test-orphan-guard/core/errors';

// The first line records what else was done to the file, so that removing the block restores every byte.
const BEGIN = '# >>> test-orphan-guard >>>';
const END = '# <<< test-orphan-guard <<<';
const ADDED_NEWLINE = ' (after a line with no end)';
const CREATED = ' (in a new file)';

const BLOCK = new RegExp(
  `(?<=^|\\n|^\xef\xbb\xbf)${BEGIN}([^\\r\\n]*)\\r?\\n((?:(?!${BEGIN})[^])*?)(?<=\\n)${END}[^\\n]*\\n?`,
  'g',
);

// An rc file need not be valid UTF-8, so it is edited as bytes: latin1 maps each to one character and back.
const toText = (bytes: Buffer): string => bytes.toString('latin1');
const toBytes = (text: string): Buffer => Buffer.from(text, 'latin1');

function editable(path: string, bytes: Buffer | undefined): string {
  const text = bytes ? toText(bytes) : '';
  if (text.includes('\0')) throw new GuardError(`${path} is not plain text (UTF-16?), so no shell can read it`);
  if (/^# (>>>|<<<) test-orphan-guard /m.test(text.replace(BLOCK, ''))) {
    throw new GuardError(`${path} has only one of the two marker lines of test-orphan-guard; remove that line first`);
  }
  return text;
}

export function blockBody(bytes: Buffer): string | undefined {
  const [first] = toText(bytes).matchAll(BLOCK);
  return first && String(toBytes(first[2] as string));
}

/** The file with one block that holds these lines: where one was, or else at its end. */
export function withBlock(path: string, bytes: Buffer | undefined, lines: string[]): Buffer {
  const text = editable(path, bytes);
  const block = (remark: string): string => toText(Buffer.from([BEGIN + remark, ...lines, END, ''].join('\n')));
  let count = 0;
  const replaced = text.replace(BLOCK, (_, remark: string) => (count++ === 0 ? block(remark) : ''));
  if (count > 0) return toBytes(replaced);
  if (!bytes) return toBytes(block(CREATED));
  return toBytes(text === '' || text.endsWith('\n') ? text + block('') : `${text}\n${block(ADDED_NEWLINE)}`);
}

/** Undefined if the block was all that the file was made for. */
export function withoutBlock(path: string, bytes: Buffer): Buffer | undefined {
  const text = editable(path, bytes);
  const last = [...text.matchAll(BLOCK)].at(-1);
  const rest = text.replace(BLOCK, '');
  if (last?.[1] === CREATED && rest === '') return undefined;
  const endsFile = last && last.index + last[0].length === text.length;
  return toBytes(endsFile && last[1] === ADDED_NEWLINE ? rest.replace(/\n$/, '') : rest);
}
