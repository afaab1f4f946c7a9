import { statSync } from 'node:fs';
import { attempt, tryParse } from '@test-orphan-guard/core/errors';
import { type LogEntry, logPath, olderLogPath, parseLog, readLogFile } from '@test-orphan-guard/core/state';
import { formatSize } from '@test-orphan-guard/core/text';
import { sleep } from '@test-orphan-guard/core/time';
import { stackLines } from '../findings/lines';
import { outputIsClosed, print, printText } from '../output/print';
import { shortWhose } from '../output/whose';

const FOLLOW_POLL_MS = 200;

function describe(entry: LogEntry): string {
  const { time, event, by, rule, pid, memoryBytes, testFile, command, reasons, stack } = entry;
  const date = new Date(time);
  const localTime = tryParse(() => new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString()) ?? time;
  const what = testFile && !command?.includes(testFile) ? `${command} (${testFile})` : command;
  const facts = [pid && `pid ${pid}`, memoryBytes && formatSize(memoryBytes), shortWhose(entry), what]
    .filter(Boolean)
    .join('  ');
  const spun = stack?.length ? [`it was ${stackLines(stack.slice(0, 2), '').join(', ')}`] : [];
  const action = `${by} ${event === 'hook' ? rule : event === by ? '' : event}`;
  return `${localTime.slice(0, 19).replace('T', ' ')}  ${action.padEnd(14)}  ${facts}${facts && ': '}${[...reasons, ...spun].join('; ')}`;
}

/** Reads each entry once, through rotations and a deleted state folder. */
function createTail(): () => LogEntry[] {
  let position = { inode: -1, offset: 0 };
  const inodeOf = (path: string): number | undefined => attempt(() => statSync(path).ino);
  return () => {
    const stats = attempt(() => statSync(logPath()));
    if (stats?.ino === position.inode && stats.size === position.offset) return [];
    const isSameFile = stats?.ino === position.inode && stats.size > position.offset;
    const wasRotated = !isSameFile && (position.inode === -1 || inodeOf(olderLogPath()) === position.inode);
    const older = wasRotated ? readLogFile(olderLogPath()).subarray(position.offset) : '';
    const bytes = readLogFile(logPath());
    const start = isSameFile ? position.offset : 0;
    // A line that is still being written waits for the next check.
    position = { inode: stats?.ino ?? 0, offset: bytes.lastIndexOf('\n') + 1 };
    return parseLog(`${older}\n${bytes.subarray(start, position.offset)}`);
  };
}

export async function logs({
  lines,
  follow,
  json,
}: {
  lines: number;
  follow?: boolean;
  json?: boolean;
}): Promise<void> {
  const show = (entries: LogEntry[]): void =>
    json ? print(...entries.map((entry) => JSON.stringify(entry))) : printText(...entries.map(describe));
  const next = createTail();
  const entries = next();
  show(entries.slice(Math.max(0, entries.length - lines)));
  if (entries.length === 0 && !follow && !json) print('The log is empty.');
  while (follow && !outputIsClosed()) {
    await sleep(FOLLOW_POLL_MS);
    show(next());
  }
}
