import { execFile } from 'node:child_process';
import { baseName } from '../catalog/program';
import type { Row } from '../reaper/row';
import { formatSize } from '../text/quantities';

const PROGRAM = 'test-orphan-guard';
const MOST_NAMED = 3;

const COSTLY_CPU_PERCENT = 20;
const COSTLY_BYTES = 500 * 2 ** 20;

/** Any other suspect gets no notification. `status` and the log list it. */
export const isCostly = ({ cpuPercent, memoryBytes }: Row): boolean =>
  cpuPercent >= COSTLY_CPU_PERCENT || memoryBytes >= COSTLY_BYTES;

function list(rows: Row[]): string {
  const named = rows
    .slice(0, MOST_NAMED)
    .map(
      ({ testFile, command, memoryBytes }) =>
        `${testFile ? baseName(testFile) : command.replace(/\S*\//g, '').slice(0, 60)} (${formatSize(memoryBytes)})`,
    );
  return `${named.join(', ')}${rows.length > MOST_NAMED ? ` and ${rows.length - MOST_NAMED} more` : ''}`;
}

/** One text for all that a scan found. It begins with a word of ours, so no notifier takes it for an option. */
export function summarize(killed: Row[], suspects: Row[]): string {
  const why = killed.some(({ rule }) => rule === 'memory') ? 'Memory is short. ' : '';
  return [
    killed.length > 0 ? `${why}Killed ${list(killed)}.` : '',
    suspects.length > 0 ? `May be left over, and still running: ${list(suspects)}.` : '',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The text travels as an argument, never inside a script. notify-send reads markup and backslashes in a body. */
export function notifierCommand(body: string, platform: string): [string, string[]] {
  if (platform === 'darwin') {
    const script = ['on run argv', 'display notification (item 1 of argv) with title (item 2 of argv)', 'end run'];
    return ['osascript', [...script.flatMap((line) => ['-e', line]), body, PROGRAM]];
  }
  const escapes: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\\': '\\\\' };
  return ['notify-send', ['--', PROGRAM, body.replace(/[&<>\\]/g, (character) => escapes[character] as string)]];
}

/** Having no notifier is no error. */
export function notify(body: string): void {
  if (body) execFile(...notifierCommand(body, process.platform), { timeout: 10_000 }, () => {});
}
