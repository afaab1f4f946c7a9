// Each thing that went wrong in a run, in words. The terminal and GitHub both show these.

import type { RunPlan } from '@test-orphan-guard/core/guard';
import type { Crash, Diagnosis, GuardResult, LateWork, RunProcess, Stuck } from '@test-orphan-guard/core/runs';
import { countOf, formatSize } from '@test-orphan-guard/core/text';
import {
  allocationLines,
  causeLines,
  holderLines,
  indent,
  keptFilesSentence,
  nameOf,
  nameOfTest,
  stackLines,
} from '../output/diagnosis';
import { typedName } from '../self';
import type { Message } from './message';

export interface Finding extends Pick<RunProcess, 'source' | 'testFile' | 'testName'> {
  level: 'error' | 'warning';
  title: string;
  message: Message;
}

const MOST_NAMED = 5;

/** It lies on the line that spins or waits, or else on the one behind what keeps the process alive. */
export function findingAbout(found: Diagnosis & Partial<Stuck>, title: string, lines: string[]): Finding {
  const { stack, awaits, held, holders, listeners = [], children = [], testFile, testName } = found;
  const own = [...held, ...stack, ...awaits].find((frame) => !frame.package);
  const traced = [...listeners, ...children].find(({ source }) => source);
  const source = own ?? holders.find((holder) => holder.source)?.source ?? traced?.source;
  return { level: 'error', title, message: lines as Message, source, testFile, testName: testName ?? traced?.testName };
}

function subjectOf(one: Stuck, cwd: string): string {
  const test = nameOfTest(one);
  return test ? `${test} (${nameOf(one, cwd)})` : nameOf(one, cwd);
}

/** Those that have the same key, in the order of the first of each. */
function groupsOf<One>(all: One[], keyOf: (one: One) => unknown[]): [One, ...One[]][] {
  const groups = new Map<string, [One, ...One[]]>();
  for (const one of all) {
    const key = JSON.stringify(keyOf(one));
    if (!groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return [...groups.values()];
}

function othersLine(others: Stuck[], cwd: string): string[] {
  if (others.length === 0) return [];
  const names = [...new Set(others.map((one) => subjectOf(one, cwd)))];
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
  return [`The same happened to ${others.length} more: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`];
}

function timeoutLines(one: Stuck, cwd: string): string[] {
  const opened = one.holders.filter(({ holdsClosingServer }) => !holdsClosingServer);
  const unseen =
    one.note ??
    "it saw no `await` in the project's code. A test may wait for a `done` callback, or be compiled to a target before ES2017";
  return [
    `${subjectOf(one, cwd)} timed out${one.awaits.length > 0 ? ' while waiting' : `. The guard could not tell where, because ${unseen}.`}`,
    ...stackLines(one.awaits, cwd),
    ...causeLines(one, cwd),
    ...(opened.length > 0 ? ['It had opened:', ...indent(holderLines(opened, cwd, false))] : []),
  ];
}

/** A test that timed out in a run that passed was meant to. */
export function timeoutFindings({ cwd }: RunPlan, { timedOut, code }: GuardResult): Finding[] {
  const keyOf = ({ awaits, holders, hook, fakeTimers, refusedPort, note }: Stuck): unknown[] => [
    awaits[0] ?? holders[0]?.source,
    hook,
    Boolean(fakeTimers),
    refusedPort,
    note,
  ];
  return groupsOf(code === 0 ? [] : timedOut, keyOf).map(([first, ...others]) =>
    findingAbout(first, 'Timed-out test', [...timeoutLines(first, cwd), ...othersLine(others, cwd)]),
  );
}

function lateWorkLines(one: LateWork, cwd: string): string[] {
  const end = one.hook || !one.testName ? "its file's tests had" : 'the test had';
  const effect = {
    threw: 'That work threw an error.',
    'after-teardown': "That work ran after its file's environment had been torn down.",
    meanwhile: `That work ran during "${one.during}", which failed. The guard cannot tell whether it is the cause.`,
  }[one.effect];
  return [
    `${subjectOf(one, cwd)} left work that ran after ${end} ended:`,
    ...holderLines(one.holders, cwd, false),
    `${effect} Await it, or cancel it in a teardown.`,
  ];
}

export const lateWorkFindings = ({ cwd }: RunPlan, { lateWork }: GuardResult): Finding[] =>
  groupsOf(lateWork, ({ holders, effect }) => [holders[0]?.source, effect]).map(([first, ...others]) => ({
    ...findingAbout(first, 'Work after its test', [...lateWorkLines(first, cwd), ...othersLine(others, cwd)]),
    level: first.effect === 'meanwhile' ? 'warning' : 'error',
  }));

function crashLines({ cwd, trace }: RunPlan, crash: Crash): string[] {
  const { cause, memoryBytes, note, held } = crash;
  const [name, size] = [nameOf(crash, cwd), formatSize(memoryBytes)];
  const withCauses = (headline: string): string[] => [
    [headline, ...keptFilesSentence(crash)].join(' '),
    ...causeLines(crash, cwd),
  ];
  if (cause === 'out-of-memory-killer')
    return withCauses(
      `the kernel's out-of-memory killer ended ${name}, the run's largest process, at ${size} or more.`,
    );
  if (cause === 'sigkill') {
    const largest = memoryBytes > 0 ? ` The run's largest process had been ${name}, at ${size}.` : '';
    return [
      `the command was ended by SIGKILL, and not by the guard: ${note ?? "it was not the kernel's out-of-memory killer"}.${largest}`,
    ];
  }
  const headline = note ? `${name} may have run out of heap, at ${size} (${note}).` : `${name} ran out of heap.`;
  if (crash.keptFiles ?? crash.heapGrowth) return withCauses(headline);
  if (held.length > 0) return [`${headline} These lines allocated what it still held:`, ...allocationLines(held, cwd)];
  // The trace gets no turn in a loop that never yields, but the inspector does at a limit.
  const flag = trace ? `--memory ${formatSize(memoryBytes * 0.7)}` : '--trace';
  return [headline, `To find the line that holds the memory, run it again with \`${typedName()} run ${flag}\`.`];
}

export const crashFindings = (plan: RunPlan, { crashed }: GuardResult): Finding[] =>
  groupsOf(crashed, (crash) => [crash.cause, crash.testFile, crash.keptBy, Boolean(crash.keptFiles)]).map(([crash]) =>
    findingAbout(crash, 'Crash', crashLines(plan, crash)),
  );

/** One for each thing that was open, since each has a line of its own. */
export const leftOpenFindings = ({ cwd }: RunPlan, { leftOpen, failedForOpen }: GuardResult): Finding[] =>
  leftOpen.flatMap((one) =>
    one.holders.map((holder) => ({
      ...findingAbout({ ...one, holders: [holder] }, 'Forced exit', [
        `${nameOf(one, cwd)} was forced to exit, kept alive by:`,
        ...holderLines([holder], cwd),
      ]),
      level: failedForOpen && !holder.known ? 'error' : 'warning',
    })),
  );

export function leftOpenHeadline({ leftOpen, failedForOpen }: GuardResult): string {
  const what = countOf(leftOpen.length, leftOpen.every(({ testFile }) => testFile) ? 'test file' : 'process');
  const fails = failedForOpen ? ', which fails the run (--fail-on-open)' : '';
  return `${what} ${leftOpen.length === 1 ? 'was' : 'were'} forced to exit with something open${fails}:`;
}
