import { memoryOf, type ReapedRow, type Row, withOutcome } from '@test-orphan-guard/core/reaper';
import { homeFolder } from '@test-orphan-guard/core/state';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { stackLines } from '../findings/lines';
import { shorten } from './command';
import { print, type Style } from './print';
import { say } from './say';
import { type Column, renderTable } from './table';
import { AGENT_COLUMN } from './whose';

export const VERDICT_STYLES: Record<Row['verdict'], Style> = { kill: 'red', suspect: 'yellow', keep: 'green' };

export const reasonOf = ({ reasons, mcpClients }: Row): string =>
  `${reasons[0]}${mcpClients.length > 0 ? ` (${mcpClients.join(', ')})` : ''}`;

export const shortFolder = (cwd: string | null | undefined): string =>
  cwd && `${cwd}/`.startsWith(`${homeFolder()}/`) ? `~${cwd.slice(homeFolder().length)}` : (cwd ?? '-');

export const ROW_COLUMNS: Column<Row>[] = [
  { title: 'PID', text: ({ pid }) => String(pid), alignRight: true },
  { title: 'AGE', isOptional: true, text: ({ ageSeconds }) => formatDuration(ageSeconds * 1000), alignRight: true },
  { title: 'CPU', text: ({ cpuPercent }) => `${cpuPercent}%`, alignRight: true },
  { title: 'RSS', text: ({ memoryBytes }) => formatSize(memoryBytes), alignRight: true },
  { title: 'KIND', isOptional: true, text: ({ kind }) => kind ?? '-' },
  { title: 'PORT', text: ({ ports }) => ports.slice(0, 2).join() + (ports.length > 2 ? '…' : '') || '-' },
  AGENT_COLUMN,
  { title: 'FOLDER', text: ({ cwd }) => shortFolder(cwd), shrinks: true, cutsStart: () => true },
  {
    title: 'WHAT',
    text: ({ testFile, command, cwd }) => testFile?.replace(`${cwd}/`, '') ?? shorten(command, cwd),
    shrinks: true,
    cutsStart: (row) => row.testFile !== null,
  },
];

export const VERDICT_COLUMN: Column<Row> = {
  title: 'VERDICT',
  text: ({ verdict }) => verdict,
  style: ({ verdict }) => VERDICT_STYLES[verdict],
};

/** Each reason has a line of its own, so that it is never cut. */
export async function printRows(rows: (Row & Partial<ReapedRow>)[], withVerdict = false): Promise<void> {
  if (rows.length === 0) return;
  const [heading = '', ...lines] = await renderTable(
    withVerdict ? [VERDICT_COLUMN, ...ROW_COLUMNS] : ROW_COLUMNS,
    rows,
  );
  const detailsOf = (row: Row & Partial<ReapedRow>): string[] =>
    [reasonOf(row), ...stackLines(row.stack ?? [], row.cwd ?? '')].map((line) => `    ${line}`);
  print(heading, ...rows.flatMap((row, index) => [lines[index] ?? '', ...detailsOf(row)]));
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
  print(`Killed ${processesIn(killed)} and freed ${formatSize(memoryOf(killed))} (RSS).`);
}

/** Returns whether anything survived. */
export function reportSurvivors(rows: ReapedRow[]): boolean {
  const survivors = withOutcome(rows, 'survived');
  for (const { pid, command } of survivors) {
    say(`could not end all of pid ${pid} (${command}): not permitted, or stuck in the kernel`);
  }
  return survivors.length > 0;
}

export const saySandboxed = (): void =>
  say("this is a sandbox, so only its own processes were seen. To see the machine's, run this outside it");
