import { UnreadableTableError } from '../../errors';
import { now } from '../../time';
import { type PsRow, parseColumn, parseTable, TABLE_COLUMNS } from './ps';
import type { RunTool, ToolAnswer } from './tools';

/** A larger pid fails the whole `ps -p` call. */
const PID_MAX = 99_999;
/** The steps that start a run all fall within this time, and share one listing. */
const RECENT_MS = 500;

/** Given several pids and no -x, Apple's ps looks up the names of their terminals, which is slow. */
export const selectorFor = (pids: string): string[] => ['-x', '-p', pids];

/** An empty answer would read as processes that have gone, or that belong to no run. */
export function runPs(run: RunTool, args: string[]): ToolAnswer {
  const answer = run('/bin/ps', args);
  if (answer.failure) throw new UnreadableTableError(`ps failed, as it does in a sandbox: ${answer.failure}`);
  return answer;
}

export interface MacTable {
  read(pids: number[]): PsRow[];
  /** `exactPaths` costs a second `ps`. Without it, only the file system tells where a path with spaces ends. */
  list(exactPaths: boolean): PsRow[];
  /** The last listing, if that was taken a moment ago. */
  recent(): PsRow[];
}

export function createTable(run: RunTool, fewestRows: number): MacTable {
  let last: { rows: PsRow[]; at: number } | undefined;

  function ps(selector: string[], exactPaths: boolean): PsRow[] {
    const { stdout, pid } = runPs(run, ['-ww', ...selector, '-o', TABLE_COLUMNS]);
    const programs = stdout && exactPaths ? run('/bin/ps', ['-ww', ...selector, '-o', 'pid=,comm=']).stdout : '';
    const rows = parseTable(stdout, parseColumn(programs), Date.now());
    if (!rows) throw new UnreadableTableError('ps printed a line of an unknown shape');
    return rows.filter((row) => row.pid !== pid);
  }

  function read(pids: number[]): PsRow[] {
    const possible = pids.filter((pid) => pid > 0 && pid <= PID_MAX);
    return possible.length > 0 ? ps(selectorFor(possible.join()), false) : [];
  }

  function listWhole(exactPaths: boolean): PsRow[] {
    const isWhole = (rows: PsRow[]): boolean =>
      rows.length >= fewestRows && [1, process.pid].every((wanted) => rows.some(({ pid }) => pid === wanted));
    const listed = ps(['-ax'], exactPaths);
    if (isWhole(listed)) return listed;
    // Some sandboxes throttle `ps -ax` alone. -a keeps our own ancestors in pgrep's answer.
    const pids = run('/usr/bin/pgrep', ['-a', '.']).stdout.split('\n').map(Number);
    const asked = read([...new Set([1, process.pid, ...pids])]);
    if (isWhole(asked)) return asked;
    throw new UnreadableTableError(`ps shows only ${listed.length} processes and pgrep no more, as in a sandbox`);
  }

  function list(exactPaths: boolean): PsRow[] {
    last = { rows: listWhole(exactPaths), at: now() };
    return last.rows;
  }

  return { read, list, recent: () => (last && now() - last.at < RECENT_MS ? last.rows : list(false)) };
}
