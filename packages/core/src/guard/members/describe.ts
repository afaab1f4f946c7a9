// Which of a run's processes are spared, and where each comes from.

import { isOn, KEEP_VARIABLE, runIdsOf } from '../../catalog/variables';
import { keyOf, type ProcessTree } from '../../platform/tree';
import { readNotices } from '../../runs/notices';
import type { RunEntry } from '../../runs/registry';
import type { Observed } from '../../snapshot/facts';
import { testFileOf } from '../../verdict/origin';
import { isSheltered, sparedAs } from '../../verdict/shelter';
import { bornAt, type Member } from './member';

interface RunSoFar {
  id: string;
  keep: string[];
  commandPid?: number;
  /** The members of the last look, by `keyOf`. */
  known: Map<string, Member>;
  nestedRuns(): RunEntry[];
}

const hasKeepVariable = (entry: Observed): boolean => isOn(entry.marks?.variables?.[KEEP_VARIABLE]);

/** A keep variable that is only borrowed from a child holds for as long as that child shows it. */
const isBorrowed = (entry: Observed): boolean => entry.marks?.withheld === true && hasKeepVariable(entry);

export function describeMembers(tree: ProcessTree<Observed>, run: RunSoFar): Member[] {
  const before = (entry: Observed): Member | undefined => run.known.get(keyOf(entry));
  const mayBeInner = ({ marks }: Observed): boolean => runIdsOf(marks).at(-1) !== run.id;
  const innerKeep = tree.all.some(mayBeInner) ? readNotices(run.id).flatMap(({ keep = [] }) => keep) : [];
  const isSpared = (entry: Observed): boolean => {
    if (entry.pid === run.commandPid) return false;
    // A command line is empty for a moment during exec and exit, which says nothing new.
    if (entry.argv.length === 0) return before(entry)?.spared === true;
    return sparedAs(tree, entry, mayBeInner(entry) ? [...run.keep, ...innerKeep] : run.keep) !== undefined;
  };
  const spared = new Set(tree.all.filter(isSpared));
  const shelters = (host: Observed): boolean =>
    (spared.has(host) && !isBorrowed(host)) || before(host)?.sheltered === true;
  // An orphan of an inner run works for that run's guard.
  const innerGuardsOf = (entry: Observed): Observed[] =>
    mayBeInner(entry)
      ? run.nestedRuns().flatMap(({ id, guard }) => (runIdsOf(entry.marks).includes(id) && tree.find(guard)) || [])
      : [];
  const anyShelters = tree.all.some(shelters);

  return tree.all.map((entry): Member => {
    const [earlier, parent] = [before(entry), tree.parent(entry)];
    const sheltered =
      earlier?.sheltered ||
      (hasKeepVariable(entry) && !isBorrowed(entry)) ||
      (anyShelters &&
        (isSheltered(tree, entry, shelters) ||
          innerGuardsOf(entry).some((guard) => shelters(guard) || isSheltered(tree, guard, shelters))));
    const isUnderBorrower = entry.marks?.withheld === true && parent !== undefined && spared.has(parent);
    const ancestors = tree.ancestors(entry);
    const eldest = before(ancestors.at(-1) ?? entry);
    return {
      entry,
      sheltered,
      spared: entry.pid !== run.commandPid && (sheltered || spared.has(entry) || isUnderBorrower),
      testFile: testFileOf(tree, entry) ?? earlier?.testFile ?? eldest?.testFile,
      bornAt: earlier?.bornAt ?? bornAt(entry),
      ancestorPids: earlier?.ancestorPids ?? [...ancestors.map(({ pid }) => pid), ...(eldest?.ancestorPids ?? [])],
    };
  });
}
