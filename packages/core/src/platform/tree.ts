import type { ProcessReader } from './contract';
import type { ProcessEntry, ProcessId } from './types';

export const keyOf = ({ pid, start }: ProcessId): string => `${pid}-${start}`;

export const byAge = (a: ProcessId, b: ProcessId): number => a.start - b.start || a.pid - b.pid;

export const isAlive = (entry: ProcessEntry): boolean => entry.state !== 'zombie';

/** The process as it is now, unless it has ended or its pid has been reused. */
export function findLive(platform: ProcessReader, { pid, start }: ProcessId): ProcessEntry | undefined {
  const [entry] = platform.read([pid]);
  return entry && entry.start === start && isAlive(entry) ? entry : undefined;
}

/** This process and its ancestors in a table, nearest first. */
export function ownLineIn(table: ProcessEntry[]): ProcessEntry[] {
  const tree = new ProcessTree(table);
  const self = tree.get(process.pid);
  return self ? [self, ...tree.ancestors(self)] : [];
}

/** The CPU that a process has used between two readings. One that the first did not show has used all of its own. */
export const cpuMsBetween = (before: ProcessTree, after: ProcessEntry): number =>
  1000 * (after.cpuSeconds - (before.find(after)?.cpuSeconds ?? 0));

/** Low, because a spinning process gets little of a core on a machine that is overloaded. */
export const SPINNING_SHARE = 0.1;
export const MOST_OF_A_CORE = 0.5;

/** Parents and children within one reading of the table. */
export class ProcessTree<Entry extends ProcessEntry = ProcessEntry> {
  private readonly byPid = new Map<number, Entry>();
  private readonly byParent = new Map<number, Entry[]>();
  /** Oldest first. */
  readonly all: readonly Entry[];

  constructor(entries: readonly Entry[]) {
    this.all = [...entries].sort(byAge);
    for (const entry of this.all) {
      this.byPid.set(entry.pid, entry);
      const siblings = this.byParent.get(entry.ppid);
      if (siblings) siblings.push(entry);
      else if (entry.ppid !== entry.pid) this.byParent.set(entry.ppid, [entry]);
    }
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

  /** Oldest first. */
  children({ pid }: Entry): readonly Entry[] {
    return this.byParent.get(pid) ?? [];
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
