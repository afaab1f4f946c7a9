// Makes members of one reading's processes. What was learnt of each in earlier readings is carried over.

import { keyOf, type ProcessTree } from '../../platform/tree';
import type { Observed } from '../../snapshot/facts';
import { testFileOf } from '../../verdict/origin';
import { bornAt, type Member } from './member';
import { type RunSoFar, sparingIn } from './sparing';

export function describeMembers(tree: ProcessTree<Observed>, run: RunSoFar): Member[] {
  const before = (entry: Observed): Member | undefined => run.known.get(keyOf(entry));
  const sparingOf = sparingIn(tree, run);
  return tree.all.map((entry): Member => {
    const earlier = before(entry);
    const ancestors = tree.ancestors(entry);
    const eldest = before(ancestors.at(-1) ?? entry);
    return {
      entry,
      ...sparingOf(entry),
      testFile: testFileOf(tree, entry) ?? earlier?.testFile ?? eldest?.testFile,
      bornAt: earlier?.bornAt ?? bornAt(entry),
      ancestorPids: earlier?.ancestorPids ?? [...ancestors.map(({ pid }) => pid), ...(eldest?.ancestorPids ?? [])],
    };
  });
}
