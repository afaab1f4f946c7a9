import type { ProcessEntry, ProcessId, TableReader } from './types';

export const keyOf = ({ pid, start }: ProcessId): string => `${pid}-${start}`;

export const byAge = (a: ProcessId, b: ProcessId): number => a.start - b.start || a.pid - b.pid;

export const isAlive = (entry: ProcessEntry): boolean => entry.state !== 'zombie';

/** The process as it is now, unless it has ended or its pid has been reused. */
export function findLive(table: TableReader, { pid, start }: ProcessId): ProcessEntry | undefined {
  const [entry] = table.read([pid]);
  return entry && entry.start === start && isAlive(entry) ? entry : undefined;
}

/** Parents and children within one reading of the table. */
export class ProcessTree<Entry extends ProcessEntry = ProcessEntry> {
  private readonly byPid = new Map<number, Entry>();
  private readonly byParent = new Map<number, number[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries) this.add(entry);
  }

  protected add(entry: Entry): void {
    this.byPid.set(entry.pid, entry);
    const siblings = this.byParent.get(entry.ppid);
    if (siblings) siblings.push(entry.pid);
    else this.byParent.set(entry.ppid, [entry.pid]);
  }

  /** The pid and command line of every process. */
  commands(): Map<number, string[]> {
    return new Map(this.visited().map(({ pid, argv }) => [pid, argv]));
  }

  /** At least every process that has been asked for. */
  visited(): Entry[] {
    return [...this.byPid.values()];
  }

  all(): Entry[] {
    return [...this.commands().keys()].flatMap((pid) => this.get(pid) ?? []);
  }

  get(pid: number): Entry | undefined {
    return this.byPid.get(pid);
  }

  /** The process, unless it has ended or its pid now names another. */
  find(id: ProcessId): Entry | undefined {
    const entry = this.get(id.pid);
    return entry && entry.start === id.start && isAlive(entry) ? entry : undefined;
  }

  parent(entry: Entry): Entry | undefined {
    return entry.ppid === entry.pid || entry.ppid === 0 ? undefined : this.get(entry.ppid);
  }

  childPids({ pid }: Entry): number[] {
    return this.byParent.get(pid) ?? [];
  }

  /** Oldest first. */
  children(entry: Entry): Entry[] {
    const children = this.childPids(entry).flatMap((pid) => this.get(pid) ?? []);
    return children.filter((child) => child !== entry && child.ppid === entry.pid).sort(byAge);
  }

  /** Nearest first. A table is not read in one instant, so reused pids can make it hold a cycle. */
  ancestors(entry: Entry): Entry[] {
    const found = new Set([entry]);
    for (let next = this.parent(entry); next && !found.has(next); next = this.parent(next)) found.add(next);
    return [...found].slice(1);
  }

  /** The process and its live descendants, parents first, without the branches that `prune` names. */
  family(root: Entry, prune: (entry: Entry) => boolean = () => false): Entry[] {
    const found = new Set([root]);
    for (const parent of found) {
      for (const child of this.children(parent)) if (isAlive(child) && !prune(child)) found.add(child);
    }
    return [...found];
  }
}
