// Reads the processes that may belong to a run. It decides nothing.

import type { Marks } from '../../catalog/variables';
import { keyOf } from '../../platform/tree';
import type { Connections, Platform, ProcessEntry } from '../../platform/types';
import { withBorrowedMarks } from '../../platform/withheld';
import type { Observed } from '../../snapshot/facts';

interface MarksRead {
  line: string;
  argv: string[];
  marks?: Marks;
  /** Once may have been in the middle of an exec. */
  times: number;
}

export class MemberReader {
  private marksRead = new Map<string, MarksRead>();
  private connections = new Map<string, Connections | undefined>();

  constructor(private readonly platform: Platform) {}

  /** Later readings of these processes have their ports and streams as they are now. */
  readConnections(entries: Observed[]): void {
    const read = this.platform.connections(entries);
    this.connections = new Map(entries.map((entry) => [keyOf(entry), read.get(entry.pid)]));
  }

  /** Marks are read again only when a command line has changed, or for a thorough look where that costs no tool. */
  observe(entries: ProcessEntry[], thorough: boolean): Observed[] {
    const reads = entries.map((entry): MarksRead => {
      const [before, line] = [this.marksRead.get(keyOf(entry)), entry.argv.join('\0')];
      return before?.line === line ? before : { line, argv: entry.argv, marks: before?.marks, times: 0 };
    });
    const isFree = thorough && this.platform.pace.perTool === 0;
    const isDue = (_: unknown, index: number): boolean => isFree || (reads[index] as MarksRead).times < 2;
    const marks = this.platform.marks(entries.filter(isDue));
    this.marksRead = new Map();
    const observed = entries.map((entry, index) => {
      const read = reads[index] as MarksRead;
      if (isDue(entry, index))
        Object.assign(read, { marks: marks.get(entry.pid) ?? read.marks, times: read.times + 1 });
      this.marksRead.set(keyOf(entry), read);
      return { ...entry, argv: read.argv, marks: read.marks, connections: this.connections.get(keyOf(entry)) };
    });
    return withBorrowedMarks(observed);
  }
}
