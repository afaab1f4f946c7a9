// Which facts the rules can come to ask for, given those that are known so far. Most processes need none beyond the table.

import { BUILT_IN_PATTERNS } from '../catalog/kinds';
import { adopterOf, isTaskRunner } from '../catalog/launchers';
import { candidatesIn } from '../catalog/match';
import { mayBeConfigured } from '../catalog/mcp-servers';
import { parseProgram } from '../catalog/program';
import { runIdsOf, testVariableOf } from '../catalog/variables';
import { isAlive } from '../platform/tree';
import type { Observed, Wanted } from '../snapshot/facts';
import { startedByAdopter } from './adoption';
import type { Context } from './context';
import { hasClue } from './rules/strays';
import { nearestHostsOf } from './spared';

/** Going by the table alone, whether it may be of a known kind, or belong to a run whose guard has died. */
function mayGetVerdict(context: Context, process: Observed, deadSince: number): boolean {
  const program = parseProgram(process.argv);
  return (
    (program.interpreter !== undefined && program.interpreter !== 'shell') ||
    process.start >= deadSince ||
    testVariableOf(process.inherited) !== undefined ||
    candidatesIn(BUILT_IN_PATTERNS, program).length > 0 ||
    candidatesIn(context.settings.patterns, program).length > 0 ||
    mayBeConfigured(context.snapshot.mcpServers, program) ||
    context.runGuardedBy(process) !== undefined
  );
}

/** Once its variables and its folder have been read. A Node process whose variables are unreadable may be a test. */
function isJudged(context: Context, process: Observed): boolean {
  const { inherited, markMatch, details } = process;
  if (!details) return false;
  const sign = context.identity(process) ?? context.runGuardedBy(process) ?? testVariableOf(inherited) ?? markMatch;
  return sign !== undefined || runIdsOf(inherited).length > 0 || !inherited?.variables;
}

/** Each tree that may be an orphan's, without the sessions that it only shows. */
function orphanedTrees({ tree, snapshot }: Context): Observed[][] {
  return tree.all
    .filter(adopterOf)
    .flatMap((adopter) => tree.children(adopter))
    .filter((root) => !adopterOf(root) && startedByAdopter(snapshot, root) !== true)
    .map((root) => tree.family(root, (child) => child.hasTerminal && !root.hasTerminal));
}

/** `named` are those that the user asked about. */
export function factsWanted(context: Context, named: readonly number[] = []): Wanted {
  const { tree, snapshot } = context;
  const deadSince = Math.min(...snapshot.runs.flatMap(({ alive, guard }) => (alive ? [] : guard.start)));
  const orphaned = orphanedTrees(context);
  const possible = tree.all.filter((process) => isAlive(process) && mayGetVerdict(context, process, deadSince));
  const subjects = [
    ...possible.filter((process) => isJudged(context, process)),
    ...named.flatMap((pid) => tree.get(pid) ?? []),
  ];

  // What stands or falls with them: their descendants, and all the parts of a task runner above them.
  const isTop = ({ argv }: Observed): boolean => isTaskRunner(parseProgram(argv));
  const everything = new Set<Observed>();
  for (const subject of subjects) {
    const top = tree.ancestors(subject).findLast(isTop) ?? subject;
    if (!everything.has(top)) for (const process of tree.family(top)) everything.add(process);
  }
  for (const processes of orphaned) {
    if (processes.some((process) => hasClue(context, process)))
      for (const process of processes) everything.add(process);
  }
  // Whatever they may work for, their ancestors among them. The loop goes on to those that it adds.
  for (const process of everything) for (const host of nearestHostsOf(tree, process)) everything.add(host);

  // A shell, and a program that has rewritten its title, are tests only by a variable.
  const scripts = tree.all.filter(({ argv, hasTitle }) => hasTitle || parseProgram(argv).interpreter);
  return {
    everything: [...everything],
    details: possible.flatMap((process) => [process, ...tree.ancestors(process)]),
    variables: [...scripts, ...orphaned.flat()],
    connections: orphaned.flat(),
  };
}
