import type { Inherited } from '../catalog/variables';
import { ProcessTree } from './tree';
import type { EntryWithInherited } from './types';

/** A runner sets these for its children alone, so a child says nothing of whether its parent has them. */
const NOT_INHERITED = ['NODE_CHANNEL_FD'];

/** Gives each process whose environment macOS hides the variables that its nearest showing descendants agree on. */
export function withBorrowedVariables<Entry extends EntryWithInherited>(entries: Entry[]): Entry[] {
  if (!entries.some(({ inherited }) => inherited?.withheld)) return entries;
  const tree = new ProcessTree(entries);
  const shows = ({ inherited }: Entry): boolean => inherited?.variables !== undefined && !inherited.withheld;
  return entries.map((entry) => {
    if (!entry.inherited?.withheld || entry.pid === 1) return entry;
    const showing = tree.family(entry, shows).flatMap((hidden) => tree.children(hidden).filter(shows));
    const all = showing.map(({ inherited }) => inherited as Inherited);
    const agreed = Object.entries(all[0]?.variables ?? {}).filter(
      ([name, value]) => !NOT_INHERITED.includes(name) && all.every(({ variables }) => variables?.[name] === value),
    );
    const isWhole = all.length > 0 && all.every((inherited) => inherited.isWhole);
    return { ...entry, inherited: { withheld: true, variables: Object.fromEntries(agreed), isWhole } };
  });
}
