// Each kind of finding in words. The terminal and GitHub both show these.

import type { RunPlan } from '@test-orphan-guard/core/guard';
import {
  type Crash,
  type Finding,
  type FindingOf,
  findingsOfKind,
  type LateWork,
  type Leak,
  type Outcome,
  type Timeout,
} from '@test-orphan-guard/core/runs';
import { formatDuration, formatSize } from '@test-orphan-guard/core/text';
import {
  allocationLines,
  holderLines,
  indent,
  nameOf,
  nameOfTest,
  section,
  slowLeakLines,
  stackLines,
  waitCauseLines,
} from './lines';
import { largeProcessLines, stuckLines } from './live-process';
import { rerunWith } from './rerun';
import { type Tree, treeLines, treesOf } from './trees';

const MOST_NAMED = 5;

/** Findings that are told as one: a tree of leaks, or several that have one cause. */
export type Group = [Finding, ...Finding[]];

/** Undefined for a kind that is always told by itself. */
function causeOf(finding: Finding): unknown[] | undefined {
  switch (finding.kind) {
    case 'timeout': {
      const { awaits, holders, hook, fakeTimers, refusedPort, note, busy } = finding;
      const place = busy?.blockedAt[0] ?? awaits[0] ?? holders[0]?.source;
      return [place, hook, Boolean(fakeTimers), refusedPort, note, Boolean(busy)];
    }
    case 'late-work':
      return [finding.holders[0]?.source, finding.effect];
    case 'crash':
      return [finding.cause, finding.testFile, finding.keptBy, Boolean(finding.keptFiles)];
    default:
      return undefined;
  }
}

export function groupsOf(findings: Finding[]): Group[] {
  const groups = new Map<unknown, Group>();
  for (const finding of findings.filter(({ kind }) => kind !== 'leak')) {
    const cause = causeOf(finding);
    const key = cause ? JSON.stringify([finding.kind, cause]) : finding;
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  return [...groups.values(), ...treesOf(findingsOfKind(findings, 'leak'))];
}

function subjectOf(one: Timeout | LateWork | Crash, cwd: string): string {
  const test = nameOfTest(one);
  return test ? `${test} (${nameOf(one, cwd)})` : nameOf(one, cwd);
}

function othersLine(others: (Timeout | LateWork)[], cwd: string): string[] {
  if (others.length === 0) return [];
  const names = [...new Set(others.map((one) => subjectOf(one, cwd)))];
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
  return [`The same happened to ${others.length} more: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`];
}

function howItTimedOut({ awaits, busy, note }: Timeout, cwd: string): [ending: string, ...lines: string[]] {
  if (busy)
    return [
      `. Its thread was busy or blocked for ${formatDuration(busy.ms)} of its ${formatDuration(busy.ofMs)}.`,
      ...section('Most of that was one call:', stackLines(busy.blockedAt, cwd)),
      ...section('When its time ran out, it was waiting:', stackLines(awaits, cwd)),
    ];
  if (awaits.length > 0) return [' while waiting', ...stackLines(awaits, cwd)];
  const unseen =
    "it saw no `await` in the project's code. A test may wait for a `done` callback, or be compiled to a target before ES2017";
  return [`. The guard could not tell where, because ${note ?? unseen}.`];
}

function timeoutLines(timeout: Timeout, cwd: string): string[] {
  const [ending, ...lines] = howItTimedOut(timeout, cwd);
  const opened = timeout.holders.filter(({ holdsClosingServer }) => !holdsClosingServer);
  return [
    `${subjectOf(timeout, cwd)} timed out${ending}`,
    ...lines,
    ...waitCauseLines(timeout, cwd),
    ...section('It had opened:', holderLines(opened, cwd, false)),
  ];
}

function lateWorkLines(late: LateWork, cwd: string): string[] {
  const ended = late.hook ? 'the hook had' : late.testName ? 'the test had' : "its file's tests had";
  const effect = {
    threw: 'That work threw an error.',
    'after-teardown': "That work ran after its file's environment had been torn down.",
    meanwhile: `That work ran during "${late.during}", which failed. The guard cannot tell whether it is the cause.`,
  }[late.effect];
  return [
    `${subjectOf(late, cwd)} left work that ran after ${ended} ended:`,
    ...holderLines(late.holders, cwd, false),
    `${effect} Await it, or cancel it in a teardown.`,
  ];
}

/** The trace gets no turn in a loop that never yields, but the inspector does at a limit. */
const findHolder = (plan: RunPlan, { memoryBytes = 0 }: Crash): string =>
  plan.trace ? rerunWith(plan, 'memory', formatSize(memoryBytes * 0.7)) : rerunWith(plan, 'trace');

function crashLines(crash: Crash, plan: RunPlan): string[] {
  const { cause, memoryBytes, note, held = [] } = crash;
  const name = nameOf(crash, plan.cwd);
  const size = formatSize(memoryBytes ?? 0);
  const slowLeak = slowLeakLines(crash);
  const withNextStep = (headline: string, step: string): string[] =>
    slowLeak.length > 0 ? [headline, ...slowLeak] : [headline, `${step}: ${findHolder(plan, crash)}`];
  const ifHeap = 'If Node said "heap out of memory", this shows what holds the memory';
  switch (cause) {
    case 'out-of-memory-killer':
      return [
        `the kernel's out-of-memory killer ended ${name}, the run's largest process, at ${size} or more.`,
        ...slowLeak,
      ];
    case 'sigkill': {
      const largest = memoryBytes ? ` The run's largest process had been ${name}, at ${size}.` : '';
      const why = note ?? "it was not the kernel's out-of-memory killer";
      return [`the command was ended by SIGKILL, and not by the guard: ${why}.${largest}`];
    }
    case 'lost': {
      const how = crash.signal ? `was killed by ${crash.signal}` : `exited with code ${crash.code}`;
      return [`a test process (pid ${crash.pid}) ${how} while it ran ${subjectOf(crash, plan.cwd)}.`];
    }
    case 'aborted':
      return withNextStep(`${name} aborted, at a size of ${size}.`, ifHeap);
    case 'unseen':
      return withNextStep(`${name} grew to ${size}, and the guard did not see how it ended.`, ifHeap);
    case 'heap':
      if (held.length === 0) return withNextStep(`${name} ran out of heap.`, 'To see what holds the memory');
      return [
        `${name} ran out of heap. These functions allocated what it still held:`,
        ...allocationLines(held, plan.cwd),
      ];
  }
}

function leakLines(tree: Tree<Leak>, cwd: string): string[] {
  const ending = tree.some(({ ended }) => !ended)
    ? 'could not be ended'
    : tree.some(({ forced }) => forced) && 'needed SIGKILL';
  return treeLines(tree, cwd, [tree.every(({ known }) => known) ? 'a known leak' : [], ending || []].flat());
}

export function linesOf(group: Group, plan: RunPlan): string[] {
  const [first, ...others] = group;
  const { cwd } = plan;
  switch (first.kind) {
    case 'leak':
      return leakLines(group as Tree<FindingOf<'leak'>>, cwd);
    case 'stuck':
      return stuckLines(first, cwd);
    case 'timeout':
      return [...timeoutLines(first, cwd), ...othersLine(findingsOfKind(others, first.kind), cwd)];
    case 'late-work':
      return [...lateWorkLines(first, cwd), ...othersLine(findingsOfKind(others, first.kind), cwd)];
    case 'forced-exit':
      return [nameOf(first, cwd), ...indent(holderLines(first.holders, cwd))];
    case 'crash':
      return crashLines(first, plan);
    case 'full-memory':
      return largeProcessLines(first, cwd);
  }
}

/** A test that timed out in a run that passed was meant to. */
export const worthTelling = ({ findings, code }: Outcome): Finding[] =>
  findings.filter(({ kind }) => kind !== 'timeout' || code !== 0);
