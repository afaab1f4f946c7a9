import { GuardError } from '@test-orphan-guard/core/errors';
import { parseJsonc } from '@test-orphan-guard/core/text';
import { getNodeValue, type JSONPath } from 'jsonc-parser';
import { append, nodeAt, remove, replace } from './json-edit';

export const EVENTS = ['PreToolUse', 'Stop', 'SessionEnd'] as const;
type HookEvent = (typeof EVENTS)[number];

/** In seconds. A reap may wait for a CPU sample and a grace period. */
const TIMEOUTS: Record<HookEvent, number> = { PreToolUse: 10, Stop: 30, SessionEnd: 10 };
const OUR_COMMAND = /test-orphan-guard(\.js)?['"]? hook (pre-tool-use( --wrap)?|stop)(?![\w-])/;

const childCount = (text: string, path: JSONPath): number => nodeAt(text, path)?.children?.length ?? 0;

/** Refuses settings that are not what Claude Code reads, before anything is edited. */
export function checkSettings(file: string, text: string): void {
  parseJsonc(file, text);
  const expected: [JSONPath, string][] = [
    [[], 'object'],
    [['hooks'], 'object'],
    ...EVENTS.map((event): [JSONPath, string] => [['hooks', event], 'array']),
  ];
  for (const [path, type] of expected) {
    const node = nodeAt(text, path);
    const name = path.join('.') || 'the whole file';
    if (node && node.type !== type) throw new GuardError(`${file}: ${name} must be a JSON ${type}`);
    const keys = node?.type === 'object' ? (node.children ?? []).map(({ children }) => children?.[0]?.value) : [];
    const twice = ['hooks', ...EVENTS].find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
    if (twice) throw new GuardError(`${file}: the key "${twice}" is there twice`);
  }
}

/** Our hooks for an event, last first, so that removing one leaves the paths of the others right. */
export function ourHooks(text: string, event: HookEvent): { path: JSONPath; command: string }[] {
  const node = nodeAt(text, ['hooks', event]);
  const groups: { hooks?: { command?: unknown }[] }[] = node ? getNodeValue(node) : [];
  return groups
    .flatMap((group, groupIndex) =>
      (Array.isArray(group?.hooks) ? group.hooks : []).map((hook, index) => ({
        path: ['hooks', event, groupIndex, 'hooks', index],
        command: String(hook?.command),
      })),
    )
    .filter(({ command }) => OUR_COMMAND.test(command))
    .reverse();
}

const CONTAINERS: JSONPath[] = [...EVENTS.map((event) => ['hooks', event]), ['hooks'], []];

/** How each container that is there and empty is written, by paths such as `hooks.Stop`. Uninstalling restores those. */
export function emptyContainers(text: string): Record<string, string> {
  const found = CONTAINERS.flatMap((path) => {
    const node = nodeAt(text, path);
    if (!node) return path.length === 0 ? [['', '']] : [];
    return node.children?.length ? [] : [[path.join('.'), text.slice(node.offset, node.offset + node.length)]];
  });
  return Object.fromEntries(found);
}

export function withHooks(settings: string, program: string, wrap: boolean): string {
  let text = nodeAt(settings, []) ? settings : `${settings}{}\n`;
  if (!nodeAt(text, ['hooks'])) text = append(text, [], 'hooks', {});
  for (const event of EVENTS) {
    const command = `${program} hook ${event === 'PreToolUse' ? `pre-tool-use${wrap ? ' --wrap' : ''}` : 'stop'}`;
    const installed = ourHooks(text, event);
    // What the user added after our words stays.
    const tailOf = (old: string): string => old.split(OUR_COMMAND).at(-1) ?? '';
    for (const { path, command: old } of installed)
      text = replace(text, [...path, 'command'], JSON.stringify(command + tailOf(old)));
    if (installed.length > 0) continue;
    const group = {
      matcher: event === 'PreToolUse' ? 'Bash' : undefined,
      hooks: [{ type: 'command', command, timeout: TIMEOUTS[event] }],
    };
    text = nodeAt(text, ['hooks', event])
      ? append(text, ['hooks', event], undefined, group)
      : append(text, ['hooks'], event, [group]);
  }
  return text;
}

export function withoutHooks(settings: string, emptyBefore: Partial<Record<string, string>>): string {
  let text = settings;
  const removeIfEmptied = (path: JSONPath): void => {
    if (childCount(text, path) > 0) return;
    const before = emptyBefore[path.join('.')];
    if (before === '') text = text.replace(/\{\}\n$/, '');
    else if (before) text = replace(text, path, before);
    else if (path.length > 0) text = remove(text, path);
  };
  for (const event of [...EVENTS].reverse()) {
    const installed = ourHooks(text, event);
    for (const { path } of installed)
      text = remove(text, childCount(text, path.slice(0, -1)) === 1 ? path.slice(0, -2) : path);
    if (installed.length > 0) removeIfEmptied(['hooks', event]);
  }
  if (text !== settings) for (const path of [['hooks'], []]) removeIfEmptied(path);
  return text;
}
