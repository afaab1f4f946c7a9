import type { LastRun, RunList, RunRow } from '@test-orphan-guard/core/runs';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { typedName } from '../self';
import { shortFolder } from './rows';
import type { Column } from './table';
import { AGENT_COLUMN } from './whose';

const sizeOrDash = (bytes: number | null): string => (bytes ? formatSize(bytes) : '-');

export const RUN_COLUMNS: Column<RunRow>[] = [
  { title: 'PID', text: ({ pid }) => String(pid), alignRight: true },
  {
    title: 'STATE',
    text: ({ state, nested, waitsFor }) => (nested ? 'nested' : waitsFor ? `${state} (${waitsFor})` : state),
    style: ({ state }) => (state === 'running' ? undefined : 'yellow'),
  },
  { title: 'AGE', text: ({ ageSeconds }) => formatDuration(ageSeconds * 1000), alignRight: true },
  { title: 'PROCS', isOptional: true, text: ({ processes }) => String(processes), alignRight: true },
  { title: 'MEM', text: ({ memoryBytes }) => sizeOrDash(memoryBytes), alignRight: true },
  { title: 'RESERVED', text: ({ claimBytes }) => sizeOrDash(claimBytes), alignRight: true },
  { title: 'LIMIT', isOptional: true, text: ({ memoryLimitBytes }) => sizeOrDash(memoryLimitBytes), alignRight: true },
  AGENT_COLUMN,
  { title: 'FOLDER', text: ({ cwd }) => shortFolder(cwd), shrinks: true, cutsStart: () => true },
  { title: 'COMMAND', text: ({ command }) => command, shrinks: true },
];

export const describeBudget = ({ budgetBytes, heldBytes }: RunList): string =>
  budgetBytes === null ? 'off' : `${formatSize(heldBytes)} of ${formatSize(budgetBytes)} taken`;

/** `npm test` in ~/shop, 2m ago, which left nothing behind */
export function describeLastRun({ command, cwd, endedAt, endedBy, leaks }: LastRun): string {
  const ago = formatDuration(Math.max(1000, Date.now() - Date.parse(endedAt)));
  const left = leaks > 0 ? `left ${countOf(leaks, 'process')} for the guard to end` : 'left nothing behind';
  const outcome = endedBy === 'command' ? left : `the guard ended; \`${typedName()} logs\` says why`;
  return `\`${command}\` in ${shortFolder(cwd)}, ${ago} ago, which ${outcome}`;
}
