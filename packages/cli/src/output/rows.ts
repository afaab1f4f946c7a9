import { memoryOf, type ReapedRow, type Row, withOutcome } from '@test-orphan-guard/core/reaper';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { print, type Style } from './print';
import { say } from './say';
import { type Column, renderTable } from './table';

export const VERDICT_STYLES: Record<Row['verdict'], Style> = { kill: 'red', suspect: 'yellow', keep: 'green' };

const reasonOf = ({ reasons, mcpClients }: Row): string =>
  `${reasons[0]}${mcpClients.length > 0 ? ` (${mcpClients.join(', ')})` : ''}`;

const COLUMNS: Column<Row>[] = [
  { title: 'PID', text: ({ pid }) => String(pid), alignRight: true },
  { title: 'AGE', text: ({ ageSeconds }) => formatDuration(ageSeconds * 1000), alignRight: true },
  { title: 'CPU', text: ({ cpuPercent }) => `${cpuPercent}%`, alignRight: true },
  { title: 'MEM', text: ({ memoryBytes }) => formatSize(memoryBytes), alignRight: true },
  { title: 'KIND', text: ({ kind }) => kind ?? '-' },
  { title: 'REASON', text: reasonOf, shrinks: true },
  {
    title: 'WHAT',
    text: (row) => row.testFile ?? row.command,
    shrinks: true,
    cutsStart: (row) => row.testFile !== null,
  },
];

const VERDICT_COLUMN: Column<Row> = {
  title: 'VERDICT',
  text: ({ verdict }) => verdict,
  style: ({ verdict }) => VERDICT_STYLES[verdict],
};

export async function printRows(rows: Row[], withVerdict = false): Promise<void> {
  if (rows.length > 0) print(...(await renderTable(withVerdict ? [VERDICT_COLUMN, ...COLUMNS] : COLUMNS, rows)));
}

export const processesIn = (rows: Row[]): string =>
  countOf(
    rows.reduce((sum, { pids }) => sum + pids.length, 0),
    'process',
  );

/** Only deaths that were seen are reported as such. */
export async function printKilled(rows: ReapedRow[]): Promise<void> {
  const killed = withOutcome(rows, 'killed');
  if (killed.length === 0) return;
  await printRows(killed);
  print(`Killed ${processesIn(killed)} and freed ${formatSize(memoryOf(killed))}.`);
}

/** Returns whether anything survived. */
export function reportSurvivors(rows: ReapedRow[]): boolean {
  const survivors = withOutcome(rows, 'survived');
  for (const { pid, command } of survivors)
    say(`could not end all of pid ${pid} (${command}): not permitted, or stuck in the kernel`);
  return survivors.length > 0;
}
