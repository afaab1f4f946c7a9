import { builtInPatternOf } from '../../catalog/kinds';
import { isLauncher } from '../../catalog/launchers';
import { parseProgram } from '../../catalog/program';
import { ProcessTree } from '../../platform/tree';
import type { Stuck } from '../../runs/result';
import type { Observed } from '../../snapshot/facts';
import { ownTestFileOf, testFileOf } from '../../verdict/origin';
import type { Member } from '../members/member';
import type { RunSnapshot } from '../members/snapshot';
import type { Activity } from './activity';

/** The test files and workers that still run; or else the runners; or else whatever the command's launchers wait for. */
function waitedFor(tree: ProcessTree<Observed>, commandPid: number | undefined): Observed[] {
  const command = tree.get(commandPid ?? 0);
  const line = command ? tree.family(command) : tree.all;
  const patternOf = ({ argv, marks }: Observed): ReturnType<typeof builtInPatternOf> =>
    builtInPatternOf(parseProgram(argv), marks?.variables);
  const outermost = (isOne: (entry: Observed) => unknown): Observed[] =>
    line.filter((entry) => isOne(entry) && !tree.ancestors(entry).some(isOne));
  const choices = [
    outermost((entry) => patternOf(entry)?.worker || ownTestFileOf(tree, entry)),
    outermost((entry) => patternOf(entry)?.kind === 'test'),
    outermost(({ argv }) => !isLauncher(parseProgram(argv))),
  ];
  return choices.find(({ length }) => length > 0) ?? line.slice(0, 1);
}

/** What a run that hit a time limit was waiting for, and what held each of those. */
export function findStuck(snapshot: RunSnapshot, activity: Activity, commandPid: number | undefined): Stuck[] {
  const tree = new ProcessTree(snapshot.members.map(({ entry }) => entry));
  const memberOf = (entry: Observed): Member => snapshot.members.find((member) => member.entry === entry) as Member;
  return waitedFor(tree, commandPid).map((entry): Stuck => {
    const own = snapshot.describe(memberOf(entry));
    const children = tree
      .family(entry)
      .slice(1)
      .map((child) => snapshot.describe(memberOf(child)));
    const listeners = own.ports.map((port) => ({ port, ...snapshot.origins.ofPort(memberOf(entry), port) }));
    const traced = [...listeners, ...children].find(({ source, testFile }) => source && testFile)?.testFile;
    return {
      ...own,
      testFile: testFileOf(tree, entry) ? own.testFile : (traced ?? own.testFile),
      state: activity.isSpinning(entry) ? 'spinning' : 'idle',
      listeners: listeners.map(({ port, source, testName }) => ({ port, source, testName })),
      children,
    };
  });
}
