// What is said when a runner, V8 or the kernel has ended something before any limit of ours.

import type { RunPlan } from '@test-orphan-guard/core/guard';
import type { Crash, GuardResult, Stuck } from '@test-orphan-guard/core/runs';
import { countOf, formatSize } from '@test-orphan-guard/core/text';
import { heldLines, holderLines, indent, nameOf, stackLines } from '../output/diagnosis';
import { type Message, MOST_LISTED } from './message';

function leftOpenMessage({ cwd }: RunPlan, { leftOpen, failedForOpen }: GuardResult, quiet: boolean): Message[] {
  if (leftOpen.length === 0 || (quiet && !failedForOpen)) return [];
  const what = countOf(leftOpen.length, leftOpen.every(({ testFile }) => testFile) ? 'test file' : 'process');
  const lines = leftOpen
    .slice(0, MOST_LISTED)
    .flatMap((one) => [nameOf(one, cwd), ...indent(holderLines(one.holders, cwd))]);
  const more =
    leftOpen.length > MOST_LISTED ? [`and ${leftOpen.length - MOST_LISTED} more; --report has them all`] : [];
  const fails = failedForOpen ? ', which fails the run (--fail-on-open)' : '';
  return [
    [
      `${what} ${leftOpen.length === 1 ? 'was' : 'were'} forced to exit with something open${fails}:`,
      ...lines,
      ...more,
    ],
  ];
}

const nameOfTest = (one: Stuck, cwd: string): string =>
  one.testName ? `"${one.testName}" (${nameOf(one, cwd)})` : `a test or hook of ${nameOf(one, cwd)}`;

function timedOutMessages({ cwd }: RunPlan, { timedOut }: GuardResult): Message[] {
  const explained = timedOut.filter(({ awaits, holders }) => awaits.length + holders.length > 0).slice(0, MOST_LISTED);
  const messages = explained.map((one): Message => {
    const opened = one.holders.length > 0 ? ['it had opened:', ...indent(holderLines(one.holders, cwd))] : [];
    return [
      `${nameOfTest(one, cwd)} timed out${one.awaits.length > 0 ? ', waiting' : ''}`,
      ...stackLines(one.awaits, cwd),
      ...opened,
    ];
  });
  const [first, ...others] = timedOut.filter((one) => !explained.includes(one));
  if (!first) return messages;
  const who = `${nameOfTest(first, cwd)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
  const why = first.note ?? 'no await showed, as with a `done` callback or a promise that nothing refers to';
  return [...messages, [`${who} timed out. Where could not be told: ${why}.`]];
}

export function describeCrash(crash: Crash, cwd: string): string {
  const { cause, memoryBytes, note } = crash;
  const [name, size] = [nameOf(crash, cwd), formatSize(memoryBytes)];
  if (cause === 'heap')
    return note ? `${name} may have run out of heap, at ${size} (${note}).` : `${name} ran out of heap.`;
  if (cause === 'out-of-memory-killer')
    return `the kernel's out-of-memory killer ended ${name}, the run's largest process, at ${size} or more.`;
  const by = note ?? "it was not the kernel's out-of-memory killer";
  const largest = memoryBytes > 0 ? ` The run's largest process had been ${name}, at ${size}.` : '';
  return `the command was ended by SIGKILL, and not by the guard: ${by}.${largest}`;
}

function crashMessage({ cwd, trace }: RunPlan, crash: Crash): Message {
  const headline = describeCrash(crash, cwd);
  if (crash.cause !== 'heap') return [headline];
  if (crash.held.length > 0) return [`${headline} Held:`, ...heldLines(crash.held, cwd)];
  // The preload gets no turn in a loop that never yields, but a limit's look does.
  const flag = trace ? `--memory ${formatSize(crash.memoryBytes / 2)}` : '--trace';
  return [headline, `To find the line that holds the memory, run it again with \`test-orphan-guard run ${flag}\`.`];
}

/** A test that timed out in a run that passed was meant to, or passed when it was tried again. */
export const endedFirstMessages = (plan: RunPlan, result: GuardResult, quiet = false): Message[] => [
  ...(quiet || result.code === 0 ? [] : timedOutMessages(plan, result)),
  ...(quiet ? [] : result.crashed.map((crash) => crashMessage(plan, crash))),
  ...leftOpenMessage(plan, result, quiet),
];
