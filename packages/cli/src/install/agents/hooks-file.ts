// Reads the JSON file in which an agent lists its hooks.

import type { HooksFormat } from '@test-orphan-guard/agents/adapters';
import { fieldsOf, nonEmptyString } from '@test-orphan-guard/agents/event';
import { GuardError } from '@test-orphan-guard/core/errors';
import { parseJsonc } from '@test-orphan-guard/core/text';
import type { JSONPath } from 'jsonc-parser';
import { type HookCall, readHookLine } from './hook-line';
import { nodeAt, valueAt } from './json-edit';

export interface FoundHook extends HookCall {
  event: string;
  /** Of its entry. */
  path: JSONPath;
  line: string;
}

/** Refuses a file that is not what the agent reads, before anything is edited. */
export function checkHooksFile(file: string, text: string, { entries }: HooksFormat): void {
  parseJsonc(file, text);
  const events = entries.map(({ event }) => event);
  const expected: [JSONPath, string][] = [
    [[], 'object'],
    [['hooks'], 'object'],
    ...events.map((event): [JSONPath, string] => [['hooks', event], 'array']),
  ];
  for (const [path, type] of expected) {
    const node = nodeAt(text, path);
    const name = path.join('.') || 'the whole file';
    if (node && node.type !== type) throw new GuardError(`${file}: ${name} must be a JSON ${type}`);
    const keys = node?.type === 'object' ? (node.children ?? []).map(({ children }) => children?.[0]?.value) : [];
    const twice = ['hooks', ...events].find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
    if (twice) throw new GuardError(`${file}: the key "${twice}" is there twice`);
  }
}

function itemsAt(text: string, path: JSONPath): JSONPath[] {
  const node = nodeAt(text, path);
  return node?.type === 'array' ? (node.children ?? []).map((_, index) => [...path, index]) : [];
}

/** Each entry that calls the product, last first, so that removing one leaves the paths of the others right. */
export function findHooks(text: string, { grouped, commandKey }: HooksFormat): FoundHook[] {
  return Object.keys(fieldsOf(valueAt(text, ['hooks'])))
    .flatMap((event) =>
      itemsAt(text, ['hooks', event])
        .flatMap((path) => (grouped ? itemsAt(text, [...path, 'hooks']) : [path]))
        .flatMap((path): FoundHook | [] => {
          const { [commandKey]: command, args } = fieldsOf(valueAt(text, path));
          const line = [command, args].flat().filter(nonEmptyString).join(' ');
          const call = readHookLine(line);
          return call ? { ...call, isWhollyOurs: call.isWhollyOurs && !args, event, path, line } : [];
        }),
    )
    .reverse();
}

/** An entry that `install` would write, in the place where it would. One under another event is the user's doing. */
export const isOurs = ({ isWhollyOurs, event, hook }: FoundHook, { entries }: HooksFormat): boolean =>
  isWhollyOurs && entries.some((entry) => entry.event === event && entry.hook === hook);
