// A run's findings, each on the line that it is about.

import type { RunPlan } from '@test-orphan-guard/core/guard';
import type {
  Crash,
  Finding,
  FindingOf,
  Leak,
  Outcome,
  RunProcess,
  Stuck,
  Timeout,
} from '@test-orphan-guard/core/runs';
import { holderLines, nameOf } from './lines';
import { originOf, summarize, type Tree } from './trees';
import { type Group, groupsOf, linesOf, worthTelling } from './words';

type Place = Pick<RunProcess, 'source' | 'testFile' | 'testName'>;

export interface Annotation extends Place {
  level: 'error' | 'warning';
  title: string;
  lines: string[];
}

/** The line that holds memory, spins or waits, or else the one behind what keeps the process alive. */
function placeOf(finding: Finding): Place {
  const { testFile, testName } = finding;
  const seen: Partial<Stuck & Timeout & Crash> = finding as object;
  const frames = [seen.held, seen.stack, seen.busy?.blockedAt, seen.awaits].flatMap((some) => some ?? []);
  const opened = [...(seen.listeners ?? []), ...(seen.children ?? [])].find(({ source }) => source);
  const source =
    frames.find((frame) => !frame.package) ?? seen.holders?.find((holder) => holder.source)?.source ?? opened?.source;
  return { source, testFile, testName: testName ?? opened?.testName };
}

function leakAnnotations(tree: Tree<Leak>, { cwd, listsLeaks }: RunPlan, outcome: Outcome): Annotation[] {
  const fails = outcome.failedForLeaks && tree.some(({ known }) => !known);
  if (outcome.endedBy !== 'command' || (!fails && (!listsLeaks || tree[0].inner?.listed))) return [];
  const { source, testName, testFile } = originOf(tree);
  const lines = [`${summarize(tree, cwd)}${testName ? `, in "${testName}"` : ''}`];
  return [{ level: fails ? 'error' : 'warning', title: 'Leaked process', lines, source, testName, testFile }];
}

function annotate(group: Group, plan: RunPlan, outcome: Outcome): Annotation[] {
  const [first] = group;
  const as = (title: string, level: Annotation['level'] = 'error'): Annotation[] => [
    { level, title, lines: linesOf(group, plan), ...placeOf(first) },
  ];
  switch (first.kind) {
    case 'leak':
      return leakAnnotations(group as Tree<FindingOf<'leak'>>, plan, outcome);
    case 'stuck':
      return as('Hung test');
    case 'timeout':
      return as('Timed-out test');
    case 'late-work':
      return as('Work after its test', first.effect === 'meanwhile' ? 'warning' : 'error');
    case 'crash':
      return as('Crash');
    case 'full-memory':
      return first.inspected || first.pid === outcome.usage?.largest[0]?.pid ? as('Memory limit') : [];
    case 'forced-exit':
      // Each thing that was open has a line of its own.
      return first.holders.map((holder) => ({
        level: outcome.failedForOpen && !holder.known ? 'error' : 'warning',
        title: 'Forced exit',
        lines: [`${nameOf(first, plan.cwd)} was forced to exit, kept alive by:`, ...holderLines([holder], plan.cwd)],
        ...placeOf({ ...first, holders: [holder] }),
      }));
  }
}

/** Errors first, then those that have a line. One line that leaked many times comes once before any comes again. */
export function annotationsOf(plan: RunPlan, outcome: Outcome): Annotation[] {
  const all = groupsOf(worthTelling(outcome)).flatMap((group) => annotate(group, plan, outcome));
  const places = all.map(({ source, testFile }) => (source ? `${source.file}:${source.line}` : testFile));
  const rankOf = ({ level, source }: Annotation, index: number): number =>
    (level === 'error' ? 0 : 4) + (places.indexOf(places[index]) < index ? 2 : 0) + (source ? 0 : 1);
  return all
    .map((annotation, index) => ({ annotation, rank: rankOf(annotation, index) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ annotation }) => annotation);
}
