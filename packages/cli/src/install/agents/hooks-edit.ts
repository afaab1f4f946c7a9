// Adds and removes our entries in an agent's hooks file. Text goes in and text comes out.

import type { HookEntry, HookName, HooksFormat } from '@test-orphan-guard/agents/adapters';
import type { JSONPath } from 'jsonc-parser';
import type { Receipt } from '../files/receipts';
import { type FoundHook, findHooks, isOurs } from './hooks-file';
import { append, nodeAt, remove, replace, restore, valueAt } from './json-edit';

/** In a receipt, it stands for a file that held no value at all. */
const NO_VALUE = '';
const BLANK = /^(\[\s*\]|\{\s*\})$/;
const FIRST_RELEASE_MATCHER = 'Bash';

const childCount = (text: string, path: JSONPath): number => nodeAt(text, path)?.children?.length ?? 0;

function sourceAt(text: string, path: JSONPath): string {
  const node = nodeAt(text, path);
  return node ? text.slice(node.offset, node.offset + node.length) : NO_VALUE;
}

/** A file that has hooks and does without a version is left so. */
const needsVersion = (text: string, { version }: HooksFormat): boolean =>
  version !== undefined && !nodeAt(text, ['version']) && childCount(text, ['hooks']) === 0;

/** The receipt for an install into this text. `earlier` counts only while hooks from that install are there. */
export function receiptOf(text: string | undefined, format: HooksFormat, earlier: Receipt | undefined): Receipt {
  const source = text ?? '';
  const containers = [...format.entries.map(({ event }) => ['hooks', event]), ['hooks'], []];
  const empty = containers
    .filter((path) => childCount(source, path) === 0 && (path.length === 0 || nodeAt(source, path)))
    .map((path) => [path.join('.'), sourceAt(source, path).replace(/(?<=.).*\S.*(?=.)/s, '')]);
  const known = findHooks(source, format).some((found) => isOurs(found, format)) ? earlier : undefined;
  return {
    created: known?.created || text === undefined,
    empty: { ...known?.empty, ...Object.fromEntries(empty) },
    addedVersion: known?.addedVersion || needsVersion(source, format),
  };
}

function withEntry(text: string, format: HooksFormat, { event, matcher, fields }: HookEntry, line: string): string {
  const { type, ...rest } = fields;
  const entry = { type, [format.commandKey]: line, ...rest };
  const item = format.grouped ? { matcher, hooks: [entry] } : { matcher, ...entry };
  const withList = nodeAt(text, ['hooks']) ? text : append(text, [], 'hooks', {});
  return nodeAt(withList, ['hooks', event])
    ? append(withList, ['hooks', event], undefined, item)
    : append(withList, ['hooks'], event, [item]);
}

/** Its other fields stay, since the user may have set them. */
function updated(text: string, format: HooksFormat, found: FoundHook, { matcher }: HookEntry, line: string): string {
  const edited = replace(text, [...found.path, format.commandKey], line);
  const matcherPath = [...found.path.slice(0, -2), 'matcher'];
  const isAlone = format.grouped && childCount(text, found.path.slice(0, -1)) === 1;
  return matcher && isAlone && !found.namesAgent && valueAt(text, matcherPath) === FIRST_RELEASE_MATCHER
    ? replace(edited, matcherPath, matcher)
    : edited;
}

/** Takes away a container that we have emptied, unless it was there before. */
function tidied(text: string, path: JSONPath, { empty }: Receipt): string {
  if (childCount(text, path) > 0) return text;
  const before = empty?.[path.join('.')];
  if (before === undefined) return path.length > 0 ? remove(text, path) : text;
  if (!BLANK.test(sourceAt(text, path))) return text;
  return BLANK.test(before) ? restore(text, path, before) : text.replace(/^\{\}(\r?\n)?/, '');
}

function without(text: string, format: HooksFormat, unwanted: FoundHook[], receipt: Receipt): string {
  let edited = text;
  for (const { event, path } of unwanted) {
    edited = remove(edited, format.grouped && childCount(edited, path.slice(0, -1)) === 1 ? path.slice(0, -2) : path);
    edited = tidied(edited, ['hooks', event], receipt);
  }
  return edited;
}

/**
 * `lineFor` gives undefined for a hook that is not wanted. Where the user calls a hook in a line of their own, ours is
 * not added beside it: theirs may limit what is killed.
 */
export function withHooks(
  source: string,
  format: HooksFormat,
  lineFor: (hook: HookName) => string | undefined,
  receipt: Receipt,
): string {
  let text = nodeAt(source, []) ? source : `{}\n${source}`;
  if (needsVersion(text, format)) text = append(text, [], 'version', format.version);
  for (const entry of format.entries) {
    const line = lineFor(entry.hook);
    const calls = findHooks(text, format).filter(({ hook }) => hook === entry.hook);
    const installed = calls.filter((found) => found.event === entry.event && isOurs(found, format));
    const isUsersOwn = calls.some((found) => !found.isWhollyOurs);
    if (!line) text = without(text, format, installed, receipt);
    else if (installed.length === 0 && !isUsersOwn) text = withEntry(text, format, entry, line);
    else for (const found of installed) text = updated(text, format, found, entry, line);
  }
  return text;
}

export function withoutHooks(source: string, format: HooksFormat, receipt: Receipt): string {
  const ours = findHooks(source, format).filter((found) => isOurs(found, format));
  if (ours.length === 0) return source;
  let text = tidied(without(source, format, ours, receipt), ['hooks'], receipt);
  // Hooks that the user has added since then need it.
  if (receipt.addedVersion && nodeAt(text, ['version']) && childCount(text, ['hooks']) === 0)
    text = remove(text, ['version']);
  return tidied(text, [], receipt);
}
