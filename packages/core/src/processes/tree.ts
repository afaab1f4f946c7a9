import type { ProcessEntry, ProcessId } from './types';

export const keyOf = ({ pid, start }: ProcessId): string => `${pid}-${start}`;

export const byAge = (a: ProcessId, b: ProcessId): number => a.start - b.start || a.pid - b.pid;

export const isAlive = (entry: ProcessEntry): boolean => entry.state !== 'zombie';

/** Parents and children within one reading of the table. */
export class ProcessTree<Entry extends ProcessEntry = ProcessEntry> {
  private readonly byPid = new Map<number, Entry>();
  private readonly byParent = new Map<number, Entry[]>();

  constructor(readonly entries: Entry[]) {
    for (const entry of entries) {
      this.byPid.set(entry.pid, entry);
      const siblings = this.byParent.get(entry.ppid);
      if (siblings) siblings.push(entry);
      else this.byParent.set(entry.ppid, [entry]);
    }
  }

  get(pid: number): Entry | undefined {
    return this.byPid.get(pid);
  }

  /** The process, unless it has ended or its pid now names another. */
  find(id: ProcessId): Entry | undefined {
    const entry = this.byPid.get(id.pid);
    return entry && entry.start === id.start && isAlive(entry) ? entry : undefined;
  }

  parent(entry: Entry): Entry | undefined {
    return entry.ppid === entry.pid ? undefined : this.byPid.get(entry.ppid);
  }

  /** Oldest first. */
  children(entry: Entry): Entry[] {
    return (this.byParent.get(entry.pid) ?? []).filter((child) => child !== entry).sort(byAge);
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
