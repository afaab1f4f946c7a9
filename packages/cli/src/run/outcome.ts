import type { GuardResult, Leak } from '@test-orphan-guard/core/guard';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import type { RunRequest } from './request';

const TIMED_OUT = 124;
const OUT_OF_MEMORY = 137;
const MOST_LISTED = 20;
const LONGEST_COMMAND = 160;

const failsForLeaks = ({ failOnLeak }: RunRequest, { code, leaks }: GuardResult): boolean =>
  failOnLeak === true && code === 0 && leaks.length > 0;

export function exitOf(request: RunRequest, result: GuardResult): number | NodeJS.Signals {
  if (result.endedBy === 'timeout') return TIMED_OUT;
  if (result.endedBy === 'memory') return OUT_OF_MEMORY;
  if (failsForLeaks(request, result)) return 1;
  return (result.signal as NodeJS.Signals | null) ?? result.code ?? 1;
}

const shorten = (command: string): string =>
  command.length > LONGEST_COMMAND ? `${command.slice(0, LONGEST_COMMAND)}…` : command;

function describeLeak({ pid, command, testFile, forced, ended }: Leak): string {
  const origin = testFile && !command.endsWith(testFile) ? `from ${testFile.replace(`${process.env.PWD}/`, '')}` : '';
  const notes = [origin, !ended ? 'could not be ended' : forced ? 'needed SIGKILL' : ''].filter(Boolean);
  return `${pid}  ${shorten(command)}${notes.length > 0 ? `  (${notes.join('; ')})` : ''}`;
}

function listLeaks(leaks: Leak[]): string[] {
  const more = leaks.length - MOST_LISTED;
  const listed = leaks.slice(0, MOST_LISTED).map(describeLeak);
  return more > 0 ? [...listed, `and ${more} more; see \`test-orphan-guard logs -n ${leaks.length}\``] : listed;
}

/** A headline and the lines under it. Empty for a clean run. `--quiet` hides leaks, never why a run was ended. */
export function reportOf(request: RunRequest, result: GuardResult): string[] {
  const { endedBy, leaks, usage } = result;
  const largest = (usage?.largest ?? []).map(
    ({ pid, memoryBytes, command }) => `${pid}  ${formatSize(memoryBytes).padStart(5)}  ${shorten(command)}`,
  );
  const survivors = listLeaks(leaks.filter(({ ended }) => !ended));
  if (endedBy === 'memory') {
    const [reached, limit] = [usage?.memoryBytes ?? 0, request.memoryBytes ?? 0].map(formatSize);
    return [
      `ended the run at ${reached}, over its memory limit of ${limit}. Its largest processes:`,
      ...largest,
      ...survivors,
    ];
  }
  if (endedBy === 'timeout') {
    const limit = formatDuration(request.timeoutMs ?? 0);
    return [`ended the run at its time limit of ${limit}. Its largest processes:`, ...largest, ...survivors];
  }
  if (leaks.length === 0 || request.quiet) return [];
  const count = countOf(leaks.length, 'process');
  const what = endedBy === 'command' ? `${count} outlived the run` : `${count} had not stopped`;
  const ending = survivors.length > 0 ? '' : ` and ${leaks.length === 1 ? 'was' : 'were'} ended`;
  return [
    `${what}${ending}${failsForLeaks(request, result) ? ', which fails it (--fail-on-leak)' : ''}:`,
    ...listLeaks(leaks),
  ];
}
