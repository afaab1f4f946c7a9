import type { Overview } from '@test-orphan-guard/core/monitor';
import type { Row } from '@test-orphan-guard/core/reaper';
import type { RunRow } from '@test-orphan-guard/core/runs';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { paint } from '../output/print';
import { ROW_COLUMNS, reasonOf, VERDICT_COLUMN } from '../output/rows';
import { describeBudget, RUN_COLUMNS } from '../output/runs';
import { type Column, renderTable } from '../output/table';
import { describeWhose } from '../output/whose';

export type Item = Row | RunRow;

const LONGEST_BAR = 50;

export const isRun = (item: Item): item is RunRow => 'id' in item;

export const itemsOf = ({ runs, rows }: Overview): Item[] => [...runs, ...rows];

function bar(title: string, share: number, text: string, width: number): string {
  const length = Math.max(5, Math.min(LONGEST_BAR, width - 40));
  const filled = Math.round(Math.min(1, share) * length);
  const colour = share > 0.9 ? 'red' : share > 0.75 ? 'yellow' : 'green';
  return `${title.padEnd(8)}${paint(colour, '█'.repeat(filled))}${'░'.repeat(length - filled)}  ${text}`;
}

export function memoryBars(overview: Overview, width: number): string[] {
  const { memory, budgetBytes, heldBytes } = overview;
  const used = memory ? memory.totalBytes - memory.availableBytes : 0;
  const pressure = memory?.pressure && memory.pressure !== 'normal' ? `, ${memory.pressure}` : '';
  const machine = memory ? `${formatSize(used)} of ${formatSize(memory.totalBytes)} used${pressure}` : 'unknown';
  return [
    bar('Machine', used / (memory?.totalBytes ?? 1), machine, width),
    bar('Budget', heldBytes / (budgetBytes ?? Infinity), describeBudget(overview), width),
  ];
}

export interface Line {
  text: string;
  item?: Item;
}

/** The runs, and then the leaks and suspects. Each line leaves two columns for the selection's mark. */
export async function listLines(overview: Overview, width: number): Promise<Line[]> {
  async function section<One extends Item>(title: string, columns: Column<One>[], items: One[]): Promise<Line[]> {
    const table = items.length > 0 ? await renderTable(columns, items, width - 2) : [];
    const heading = paint('bold', `${title} (${items.length})`);
    return [
      { text: '' },
      { text: heading },
      ...table.map((text, index) => ({ text: `  ${text}`, item: items[index - 1] })),
    ];
  }
  const leaks = overview.isSandboxed ? 'Leaks and suspects, of this sandbox only' : 'Leaks and suspects';
  return [
    ...(await section('Runs', RUN_COLUMNS, overview.runs)),
    ...(await section(leaks, [VERDICT_COLUMN, ...ROW_COLUMNS], overview.rows)),
  ];
}

export function summaryOf(item: Item): string {
  if (!isRun(item)) return reasonOf(item);
  if (item.state === 'suspended') return 'it goes on after `fg` in its terminal, and keeps its ports until then';
  return item.state === 'waiting'
    ? `it waits until other runs leave ${item.waitsFor === 'slot' ? 'a slot' : 'enough memory'} for it`
    : 'when its command exits, the guard ends any process that is left';
}

export function explanationOf(item: Item): string[] {
  const common = [
    `pid ${item.pid}: ${item.command}`,
    `folder: ${item.cwd ?? 'unknown'}`,
    describeWhose(item),
    `age: ${formatDuration(item.ageSeconds * 1000)}`,
  ];
  if (!isRun(item)) {
    const { pids, cpuPercent, memoryBytes, ports, verdict, rule, reasons } = item;
    const tree = `tree: ${pids.join(' ')} (CPU ${cpuPercent}%, RSS ${formatSize(memoryBytes)})`;
    const verdictLines = [`verdict: ${verdict}, by the rule ${rule}`, ...reasons.map((reason) => `  ${reason}`)];
    return [...common, tree, `ports: ${ports.join(' ') || 'none'}`, '', ...verdictLines];
  }
  const { processes, memoryBytes, claimBytes, memoryLimitBytes, state } = item;
  return [
    ...common,
    `memory: ${formatSize(memoryBytes)} in ${countOf(processes, 'process')}`,
    `reserves ${formatSize(claimBytes)} of the memory budget, during its first minute`,
    `limit: ${memoryLimitBytes ? formatSize(memoryLimitBytes) : 'none'}`,
    '',
    `${state}: ${summaryOf(item)}`,
  ];
}
