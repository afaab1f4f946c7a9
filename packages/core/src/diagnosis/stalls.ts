// Which processes hold a run up, and what is known of them with no signal: from outside, and from their trace.

import { basename } from 'node:path';
import { builtInPatternOf } from '../catalog/kinds';
import { isLauncher } from '../catalog/launchers';
import { parseProgram } from '../catalog/program';
import { isOwnProgram } from '../catalog/spared-by-reap';
import { isNamedAsTest } from '../catalog/test-files';
import type { ProcessTree } from '../platform/tree';
import type { Inspection, Stuck } from '../runs/findings';
import { readRunning, readWaiting } from '../runs/trace';
import type { Observed } from '../snapshot/facts';
import { ownTestFileOf } from '../verdict/origin';
import { toShown } from './places';
import type { Scene } from './scene';
import { namesOf } from './traced/notes';
import { blockingCallOf, insightFromTrace, runningTestOf } from './traced/waits';
import { type Insight, notInspected } from './types';

/** Of these, the test files and workers; or else the runners; or else whatever their launchers wait for. */
export function waitedFor(tree: ProcessTree<Observed>, family: readonly Observed[]): Observed[] {
  const patternOf = ({ argv, inherited }: Observed): ReturnType<typeof builtInPatternOf> =>
    builtInPatternOf(parseProgram(argv), inherited?.variables);
  const outermost = (isOne: (entry: Observed) => unknown): Observed[] =>
    family.filter((entry) => isOne(entry) && !tree.ancestors(entry).some((one) => family.includes(one) && isOne(one)));
  const choices = [
    outermost((entry) => patternOf(entry)?.worker || ownTestFileOf(tree, entry)),
    outermost((entry) => patternOf(entry)?.kind === 'test'),
    outermost(({ argv }) => !isLauncher(parseProgram(argv)) && !isOwnProgram(parseProgram(argv))),
  ];
  return choices.find(({ length }) => length > 0) ?? family.slice(0, 1);
}

export const fromOutside = (scene: Scene, entry: Observed): Inspection & Pick<Stuck, 'state' | 'connectedTo'> => ({
  state: scene.stateOf(entry),
  connectedTo: entry.connections?.connectedTo ?? [],
  ...notInspected(undefined),
});

/** With `runsTests` false it is only something that a test has started, and goes by its own name. */
export function describeStuck(scene: Scene, entry: Observed, runsTests = true): Stuck {
  const own = scene.describe(entry);
  const state = scene.stateOf(entry);
  const blockedAt = blockingCallOf(scene.notes(), entry.pid);
  const names = runningTestOf(readRunning(scene.journal, entry.pid), state);
  const outside: Stuck = {
    ...own,
    ...fromOutside(scene, entry),
    ...(!runsTests && { testFile: undefined, testName: undefined }),
    ...(names && namesOf(names)),
    stack: blockedAt ?? [],
    listeners: scene.listenersOf(entry),
    readsStdin: scene.platform.readsStdin(entry) || undefined,
    children: scene.tree
      .family(entry)
      .slice(1)
      .map((child) => scene.describe(child)),
  };
  const isWaiting = state === 'idle' && !blockedAt;
  return withInsight(
    outside,
    isWaiting ? insightFromTrace(readWaiting(scene.journal, entry.pid), scene.notes()) : undefined,
  );
}

function testsOf({ tree, commandPid = 0 }: Scene): Observed[] {
  const command = tree.get(commandPid);
  return waitedFor(tree, command ? tree.family(command) : tree.all);
}

/** What a run waits for. Those that use the CPU come first, and among them is any other process that `isAlsoMeant`. */
export function findStuck(scene: Scene, isAlsoMeant: (entry: Observed) => boolean = () => false): Stuck[] {
  const tests = testsOf(scene);
  // A runner that is busy beside its workers only reports.
  const isAboveTest = (entry: Observed): boolean => tests.some((test) => scene.tree.ancestors(test).includes(entry));
  const others = scene.tree.all.filter((entry) => isAlsoMeant(entry) && !tests.includes(entry) && !isAboveTest(entry));
  const stuck = [...others, ...tests].map((entry) => describeStuck(scene, entry, tests.includes(entry)));
  return stuck.sort((a, b) => Number(a.state === 'idle') - Number(b.state === 'idle'));
}

/** Those that spin or are busy, and then the tests that have started them. */
export function findSpinning(scene: Scene): Stuck[] {
  const tests = testsOf(scene);
  const spinning = scene.tree.all.filter((entry) => scene.stateOf(entry) !== 'idle');
  const above = tests.filter((test) => spinning.some((entry) => scene.tree.ancestors(entry).includes(test)));
  return [...new Set([...spinning, ...above])].map((entry) => describeStuck(scene, entry, tests.includes(entry)));
}

/** From outside, the file may be a guess from an ancestor's command line. From inside, it may be a helper that defines tests. */
function surerTestFile(outside: string | undefined, inside: string | undefined): string | undefined {
  const isRefuted = outside && inside && isNamedAsTest(inside) && basename(inside) !== basename(outside);
  return isRefuted ? inside : (outside ?? inside);
}

export function withInsight<Known extends Inspection & Pick<Stuck, 'state'> & Partial<Pick<Stuck, 'children'>>>(
  known: Known,
  answer: Insight | undefined,
): Known {
  if (!answer) return known;
  const { held: _, ...insight } = answer;
  // Under a trace, the line that started a child says more than a listener's.
  const holders = insight.holders.map((holder) => {
    const child = known.children?.find(({ pid }) => pid === holder.pid);
    const { source = holder.source } = child ?? {};
    // A trace notes no arguments.
    const text =
      child && holder.openedBy
        ? `a child process (pid ${child.pid}): ${toShown(child.command.replace(/^\S*\//, ''))}`
        : holder.text;
    // The child may be only a launcher of what listens.
    const family = new Set([holder.pid]);
    for (const { pid, parentPid } of known.children ?? []) if (family.has(parentPid)) family.add(pid);
    const ports = known.children?.flatMap(({ pid, ports }) => (family.has(pid) ? ports : [])) ?? [];
    return { ...holder, source, text: [text, ...ports.map((port) => `on :${port}`)].join(', ') };
  });
  const testFile = surerTestFile(known.testFile, insight.testFile);
  // It may have come to rest since its CPU was measured.
  const state = insight.stack.length === 0 && holders.length > 0 ? 'idle' : known.state;
  return { ...known, ...insight, state, holders, testFile, testName: insight.testName ?? known.testName };
}

/** A pool's idle workers only wait for their next file, so they are left out when another worker is busy. */
export function withoutBystanders(all: Stuck[]): Stuck[] {
  const hasFinding = ({ inspected, testFile, stack, holders, awaits }: Stuck): boolean =>
    !inspected || testFile !== undefined || stack.length + holders.length + awaits.length > 0;
  return all.some(hasFinding) ? all.filter(hasFinding) : all;
}
