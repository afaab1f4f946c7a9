import type { Marks } from '../catalog/variables';
import { ProcessTree } from './tree';
import type { MarkedEntry } from './types';

/** A runner sets these for its children alone, so a child says nothing of whether its parent has them. */
const NOT_INHERITED = ['NODE_CHANNEL_FD'];

/** Gives each process whose environment macOS hides the variables that its nearest showing descendants agree on. */
export function withBorrowedMarks<Entry extends MarkedEntry>(entries: Entry[]): Entry[] {
  if (!entries.some(({ marks }) => marks?.withheld)) return entries;
  const tree = new ProcessTree(entries);
  const shows = ({ marks }: Entry): boolean => marks?.variables !== undefined && !marks.withheld;
  return entries.map((entry) => {
    if (!entry.marks?.withheld || entry.pid === 1) return entry;
    const showing = tree.family(entry, shows).flatMap((hidden) => tree.children(hidden).filter(shows));
    const all = showing.map(({ marks }) => marks as Marks);
    const agreed = Object.entries(all[0]?.variables ?? {}).filter(
      ([name, value]) => !NOT_INHERITED.includes(name) && all.every(({ variables }) => variables?.[name] === value),
    );
    const isWhole = all.length > 0 && all.every((marks) => marks.isWhole);
    return { ...entry, marks: { withheld: true, variables: Object.fromEntries(agreed), isWhole } };
  });
}
