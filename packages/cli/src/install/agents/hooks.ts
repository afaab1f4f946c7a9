import type { Adapter, HookName, HooksFormat, Places } from '@test-orphan-guard/agents/adapters';
import { GuardError, messageOf, tryParse } from '@test-orphan-guard/core/errors';
import { redact } from '@test-orphan-guard/core/text';
import { warn } from '../../output/say';
import { PROGRAM } from '../../self';
import { emptied, readBytes } from '../files/change';
import { type Receipt, receiptFor } from '../files/receipts';
import type { Connection } from './connection';
import { hookLine } from './hook-line';
import { receiptOf, withHooks, withoutHooks } from './hooks-edit';
import { checkHooksFile, findHooks, isOurs } from './hooks-file';
import { receiptInSkill } from './skill';

const BYTE_ORDER_MARK = '\ufeff';

interface HooksFile {
  format: HooksFormat;
  before: Buffer | undefined;
  text: string;
  /** The file's bytes after an edit of its text. */
  edit(change: () => string): Buffer;
}

function readHooksFile({ setup }: Adapter, file: string): HooksFile {
  const format = setup.hooks as HooksFormat;
  const refusal = (cause: string): Error =>
    new GuardError(`${cause}; the file was left as it is. Mend it, and run this again`);
  const before = readBytes(file);
  const whole = String(before ?? '');
  if (before && !before.equals(Buffer.from(whole))) throw refusal(`${file}: it is not UTF-8 text`);
  const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const text = whole.slice(mark.length);
  try {
    checkHooksFile(file, text, format);
  } catch (error) {
    throw refusal(messageOf(error));
  }
  function edit(change: () => string): Buffer {
    try {
      return Buffer.from(mark + change());
    } catch (error) {
      throw refusal(`${file}: ${messageOf(error)}`);
    }
  }
  return { format, before, text, edit };
}

/** Copilot's file has our name, so it was made by an install even where no receipt says so. */
function earlierReceipt({ file, skills }: Places): Receipt | undefined {
  const byName = file.endsWith(`/${PROGRAM}.json`)
    ? { created: true, addedVersion: true, empty: { '': '' } }
    : undefined;
  return receiptFor(file) ?? receiptInSkill(skills) ?? byName;
}

function warnOfUsersLines(file: string, { text, format }: HooksFile, more = ''): void {
  for (const { event, line } of findHooks(text, format).filter((found) => !isOurs(found, format))) {
    warn(`your own ${event} hook in ${file} is left as it is${more}: ${redact(line)}`);
  }
}

const isStrictJson = (text: string): boolean => !text.trim() || tryParse(() => JSON.parse(text)) !== undefined;

export const hooksConnection: Connection = {
  noun: 'hooks',

  add(adapter, places, options) {
    const file = readHooksFile(adapter, places.file);
    const { format, before, text } = file;
    const receipt = receiptOf(before && text, format, earlierReceipt(places));
    const lineFor = (hook: HookName): string | undefined =>
      options.block && hook === 'session-start' ? undefined : hookLine(adapter, hook, options);
    warnOfUsersLines(places.file, file, ', and ours is not added, since yours calls it already');
    if (!format.allowsComments && !isStrictJson(text))
      warn(
        `${places.file} has comments or trailing commas, which ${adapter.label} may refuse; remove them if the hooks do not run`,
      );
    return { path: places.file, before, after: file.edit(() => withHooks(text, format, lineFor, receipt)), receipt };
  },

  remove(adapter, places) {
    const file = readHooksFile(adapter, places.file);
    const { format, before, text } = file;
    const receipt = earlierReceipt(places) ?? {};
    const after = before && file.edit(() => withoutHooks(text, format, receipt));
    warnOfUsersLines(places.file, file);
    const isSpent = receipt.created && text.trim() && !String(after).trim();
    return { path: places.file, before, after: isSpent ? emptied(places.file) : after };
  },

  find(adapter, { file }) {
    // A file that does not name us is no concern of ours, even if it is broken.
    if (!readBytes(file)?.includes(PROGRAM)) return undefined;
    const { format, text } = readHooksFile(adapter, file);
    const found = findHooks(text, format);
    if (found.length === 0) return undefined;
    const has = (name: HookName): boolean => found.some(({ hook }) => hook === name);
    const missing = format.entries.find(({ hook }) => hook !== 'session-start' && !has(hook));
    const isEarlier = found.some((entry) => isOurs(entry, format) && !entry.namesAgent);
    return {
      paths: found.flatMap(({ paths }) => paths),
      lacks: missing && `the ${missing.event} hook`,
      isEarlier,
      block: adapter.setup.deliversShims && !has('session-start') && !isEarlier,
      wrap: found.some(({ line }) => line.includes(' --wrap')),
    };
  },
};
