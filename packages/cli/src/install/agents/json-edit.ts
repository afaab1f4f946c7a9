// Edits that touch no other byte, so that removing what was added gives the file back exactly. jsonc-parser's `modify`
// would lay out the neighbouring lines anew, and its removals take comments along. Each edit is checked.

import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  parseTree,
} from 'jsonc-parser';

type Container = Record<string | number, unknown>;

const parsed = (text: string, errors: ParseError[] = []): Node | undefined =>
  parseTree(text, errors, { allowTrailingComma: true });

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parsed(text);
  return root && findNodeAtLocation(root, path);
}

export function valueAt(text: string, path: JSONPath): unknown {
  const node = nodeAt(text, path);
  return node && getNodeValue(node);
}

/** Without the white space between them. */
function tokensOf(text: string): string[] {
  const scanner = createScanner(text);
  const tokens: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  return tokens.filter((token) => token.trim());
}

const commentsIn = (text: string): string[] => tokensOf(text).filter((token) => token.startsWith('/'));

/** Returns `edited` if it holds the same comments as `text`, and the value that `intend` makes of the one at `path`. */
function checked(text: string, edited: string, path: JSONPath, intend: (container: Container) => unknown): string {
  const intended = valueAt(text, []);
  intend(path.reduce((value, key) => (value as Container)[key], intended) as Container);
  const errors: ParseError[] = [];
  const root = parsed(edited, errors);
  const found = [errors, root && getNodeValue(root), commentsIn(edited)];
  if (JSON.stringify(found) === JSON.stringify([[], intended, commentsIn(text)])) return edited;
  throw new Error(`its layout at ${path.join('.') || 'the top'} cannot be edited safely`);
}

const endOf = ({ offset, length }: Node): number => offset + length;

const splice = (text: string, start: number, end: number, inserted = ''): string =>
  text.slice(0, start) + inserted + text.slice(end);

const newlineOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

function withItem(text: string, parent: Node, label: string, value: unknown): string {
  const last = parent.children?.at(-1);
  if (last && !text.slice(parent.offset, last.offset).includes('\n')) {
    return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);
  }
  const newline = newlineOf(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, parent.offset);
  const lineStart = newline + (last ? indentAt(text, last.offset) : outer + step);
  const item = lineStart + label + JSON.stringify(value, null, step).replace(/\n/g, lineStart);
  if (last) return splice(text, endOf(last), endOf(last), `,${item}`);
  return splice(text, parent.offset + 1, parent.offset + 1, parent.length === 2 ? item + newline + outer : item);
}

/** Adds a value at the end of the array at `path` or, with a key, of the object there, in the file's own layout. */
export function append(text: string, path: JSONPath, key: string | undefined, value: unknown): string {
  const edited = withItem(text, nodeAt(text, path) as Node, key === undefined ? '' : `${JSON.stringify(key)}: `, value);
  return checked(text, edited, path, (parent) => Object.assign(parent, { [key ?? (parent.length as number)]: value }));
}

export function replace(text: string, path: JSONPath, value: string): string {
  const edited = applyEdits(text, modify(text, path, value, {}));
  return checked(text, edited, path.slice(0, -1), (parent) => Object.assign(parent, { [path.at(-1) ?? '']: value }));
}

/** Puts back an empty container as it was written. */
export function restore(text: string, path: JSONPath, json: string): string {
  const node = nodeAt(text, path) as Node;
  return splice(text, node.offset, endOf(node), json);
}

/** The comma that follows a value, past any comments. */
function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Comments inside the item are the user's, and stay in its place. */
function withoutItem(text: string, item: Node): string {
  const parent = item.parent as Node;
  const previous = parent.children?.[parent.children.indexOf(item) - 1];
  const comma = commaAfter(text, previous ?? item);
  const withoutComma = (edited: string): string => (comma === undefined ? edited : splice(edited, comma, comma + 1));
  const lineStart = newlineOf(text) + indentAt(text, item.offset);
  const comments = commentsIn(text.slice(item.offset, endOf(item)))
    .map((comment) => comment + lineStart)
    .join('');
  // The line break after a comment is what ends it.
  const followsComment = tokensOf(text.slice(parent.offset, item.offset)).at(-1)?.startsWith('//');
  const keepsSpace = comments || (followsComment && !/^[\r\n]/.test(text.slice(endOf(item))));
  const start = keepsSpace ? item.offset : text.slice(0, item.offset).trimEnd().length;
  const edited = previous
    ? withoutComma(splice(text, start, endOf(item), comments))
    : splice(withoutComma(text), start, endOf(item), comments);
  const inside = edited.slice(parent.offset + 1, endOf(parent) - 1 - (text.length - edited.length));
  return inside.trim() ? edited : splice(edited, parent.offset + 1, parent.offset + 1 + inside.length);
}

export function remove(text: string, path: JSONPath): string {
  const value = nodeAt(text, path) as Node;
  const key = path.at(-1) as string | number;
  const edited = withoutItem(text, value.parent?.type === 'property' ? value.parent : value);
  const intend = (parent: Container): unknown =>
    Array.isArray(parent) ? parent.splice(key as number, 1) : delete parent[key];
  return checked(text, edited, path.slice(0, -1), intend);
}
