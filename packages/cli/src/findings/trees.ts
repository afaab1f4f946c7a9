import type { RunProcess, Source } from '@test-orphan-guard/core/runs';
import { formatSize } from '@test-orphan-guard/core/text';
import { shorten } from '../output/command';

const CRASH_HANDLER = /^\S*(chrome_crashpad_handler|crashhelper)( |$)/;

/** A process and its descendants, its top first. */
export type Tree<Process extends RunProcess = RunProcess> = [Process, ...Process[]];

export function treesOf<Process extends RunProcess>(processes: Process[]): Tree<Process>[] {
  const byPid = new Map(processes.map((one) => [one.pid, one]));
  // A browser's crash handler detaches itself, and is part of the browser all the same.
  const browser = processes.find(({ command }) => command.includes(' --type='));
  const parentOf = ({ command, parentPid }: Process): Process | undefined =>
    byPid.get(parentPid) ?? (CRASH_HANDLER.test(command) ? browser : undefined);
  const trees = new Map<Process, Tree<Process>>();
  for (const one of processes) {
    const line = new Set([one]);
    for (const link of line) line.add(parentOf(link) ?? link);
    const top = [...line].at(-1) as Process;
    const tree = trees.get(top) ?? [top];
    trees.set(top, tree);
    if (one !== top) tree.push(one);
  }
  return [...trees.values()];
}

export const relativeTo = (folder: string, path: string): string =>
  folder && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;

export const placeOf = ({ file, line }: Source, cwd: string): string =>
  `${relativeTo(cwd, file)}${line ? `:${line}` : ''}`;

/** The nearest to its top that says where it came from. */
export const originOf = (tree: Tree): RunProcess => tree.find(({ source }) => source) ?? tree[0];

/** `node server.cjs  :4102  +3 more  212M` */
export function summarize(tree: Tree, cwd: string): string {
  const ports = [...new Set(tree.flatMap((one) => one.ports))].sort((a, b) => a - b);
  return [
    shorten(tree[0].command, cwd),
    ports.map((port) => `:${port}`).join(' '),
    tree.length > 1 && `+${tree.length - 1} more`,
    formatSize(tree.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0)),
  ]
    .filter(Boolean)
    .join('  ');
}

/** `test/a.test.ts:5, in "creates an order"` */
export function describeSource(
  { source, testName }: Pick<RunProcess, 'source' | 'testName'>,
  cwd: string,
): string | undefined {
  return source && `${placeOf(source, cwd)}${testName ? `, in "${testName}"` : ''}`;
}

/** One line, and under it the line of code that started the tree, where that is known. */
export function treeLines(tree: Tree, cwd: string, notes: string[] = []): string[] {
  const [{ pid, command }] = tree;
  const origin = originOf(tree);
  const source = describeSource(origin, cwd);
  const file = !source && origin.testFile ? relativeTo(cwd, origin.testFile) : undefined;
  const remarks = [...(file && !command.endsWith(file) ? [`from ${file}`] : []), ...notes];
  return [
    `${pid}  ${summarize(tree, cwd)}${remarks.length > 0 ? `  (${remarks.join('; ')})` : ''}`,
    ...(source ? [`${' '.repeat(String(pid).length)}  started at ${source}`] : []),
  ];
}
