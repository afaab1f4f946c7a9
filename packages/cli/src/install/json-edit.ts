import { createScanner, findNodeAtLocation, type JSONPath, type Node, parseTree } from 'jsonc-parser';

// jsonc-parser's own edits lay out the neighbouring lines anew. These touch no other byte, so that removing what was
// added gives the file back exactly.

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && findNodeAtLocation(root, path);
}

const endOf = ({ offset, length }: Node): number => offset + length;

const splice = (text: string, start: number, end: number, inserted = ''): string =>
  text.slice(0, start) + inserted + text.slice(end);

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

/** Adds a value at the end of the array at `path` or, with a key, of the object there, in the file's own layout. */
export function append(text: string, path: JSONPath, key: string | undefined, value: unknown): string {
  const parent = nodeAt(text, path) as Node;
  const last = parent.children?.at(-1);
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  if (last && !text.slice(parent.offset, last.offset).includes('\n')) {
    return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);
  }
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, parent.offset);
  const lineStart = newline + (last ? indentAt(text, last.offset) : outer + step);
  const item = lineStart + label + JSON.stringify(value, null, step).replace(/\n/g, lineStart);
  if (last) return splice(text, endOf(last), endOf(last), `,${item}`);
  return splice(text, parent.offset + 1, parent.offset + 1, parent.length === 2 ? item + newline + outer : item);
}

export function replace(text: string, path: JSONPath, json: string): string {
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

export function remove(text: string, path: JSONPath): string {
  const value = nodeAt(text, path) as Node;
  const item = value.parent?.type === 'property' ? value.parent : value;
  const parent = item.parent as Node;
  const previous = parent.children?.[parent.children.indexOf(item) - 1];
  const comma = commaAfter(text, previous ?? item);
  const withoutComma = (edited: string): string => (comma === undefined ? edited : splice(edited, comma, comma + 1));
  const before = text.slice(0, item.offset).trimEnd();
  // The line break after a comment is what ends it.
  const start = /^\s*\/\/|[\s,]\/\/[^"]*$/.test(before.slice(before.lastIndexOf('\n') + 1))
    ? item.offset
    : before.length;
  const edited = previous
    ? withoutComma(splice(text, start, endOf(item)))
    : splice(withoutComma(text), start, endOf(item));
  const inside = edited.slice(parent.offset + 1, endOf(parent) - 1 - (text.length - edited.length));
  return inside.trim() ? edited : splice(edited, parent.offset + 1, parent.offset + 1 + inside.length);
}
