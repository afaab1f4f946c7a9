import { ProcessTree } from '../tree';
import type { ProcessEntry } from '../types';
import { checkFirst, listPids, read, readCommands } from './table';

/**
 * Reads every command line at once, and the rest of a process only when it is asked for: on a clean machine that
 * halves the work. Each process is read once, so the tree does not change under its reader.
 */
export class LazyTree extends ProcessTree {
  private readonly lines = readCommands(listPids());
  private readonly unread = new Set(this.lines.keys());

  constructor() {
    super([]);
    checkFirst(this.get(1));
  }

  private load(pids: number[]): void {
    for (const entry of read(pids, this.lines)) this.add(entry);
    for (const pid of pids) this.unread.delete(pid);
  }

  override commands(): Map<number, string[]> {
    return this.lines;
  }

  override get(pid: number): ProcessEntry | undefined {
    if (this.unread.has(pid)) this.load([pid]);
    return super.get(pid);
  }

  /** Only a child knows its parent, so this reads them all. */
  override childPids(entry: ProcessEntry): number[] {
    this.load([...this.unread]);
    return super.childPids(entry);
  }
}
