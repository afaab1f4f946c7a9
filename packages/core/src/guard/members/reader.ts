// Reads the processes that may belong to a run. It decides nothing.

import type { Inherited } from '../../catalog/variables';
import type { ProcessReader } from '../../platform/contract';
import { keyOf } from '../../platform/tree';
import type { Connections, ProcessEntry } from '../../platform/types';
import { withBorrowedVariables } from '../../platform/withheld';
import type { Observed } from '../../snapshot/facts';

interface InheritedRead {
  line: string;
  argv: string[];
  inherited?: Inherited;
  /** A single reading may have come in the middle of an exec. */
  times: number;
}

export class MemberReader {
  private inheritedRead = new Map<string, InheritedRead>();
  private connections = new Map<string, Connections | undefined>();

  constructor(private readonly reader: ProcessReader) {}

  /** Later readings of these processes have their ports and streams as they are now. */
  readConnections(entries: Observed[]): void {
    const read = this.reader.connections(entries);
    this.connections = new Map(entries.map((entry) => [keyOf(entry), read.get(entry.pid)]));
  }

  /** Variables are read again only when a command line has changed, or for a thorough reading where that costs no tool. */
  observe(entries: ProcessEntry[], thorough: boolean): Observed[] {
    const reads = entries.map((entry): InheritedRead => {
      const [before, line] = [this.inheritedRead.get(keyOf(entry)), entry.argv.join('\0')];
      return before?.line === line ? before : { line, argv: entry.argv, inherited: before?.inherited, times: 0 };
    });
    const isFree = thorough && this.reader.pace.perTool === 0;
    const isDue = (_: unknown, index: number): boolean => isFree || (reads[index] as InheritedRead).times < 2;
    const inherited = this.reader.inherited(entries.filter(isDue));
    this.inheritedRead = new Map();
    const observed = entries.map((entry, index) => {
      const read = reads[index] as InheritedRead;
      if (isDue(entry, index))
        Object.assign(read, { inherited: inherited.get(entry.pid) ?? read.inherited, times: read.times + 1 });
      this.inheritedRead.set(keyOf(entry), read);
      return { ...entry, argv: read.argv, inherited: read.inherited, connections: this.connections.get(keyOf(entry)) };
    });
    return withBorrowedVariables(observed);
  }
}
