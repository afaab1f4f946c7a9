// A run's findings as messages for the terminal.

import type { RunPlan } from '@test-orphan-guard/core/guard';
import {
  type Finding,
  fatalSignalOf,
  findingsOfKind,
  type Outcome,
  type PersonWait,
  type Stuck,
} from '@test-orphan-guard/core/runs';
import { flagOf } from '@test-orphan-guard/core/settings';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { typedName } from '../self';
import { type Message, MOST_LISTED } from './message';
import { rerunWith } from './rerun';
import { originOf, type Tree, treesOf } from './trees';
import { groupsOf, linesOf, worthTelling } from './words';

const LONG_WAIT_MS = 4000;

/** The lines of the first few, and a word on the rest. */
export function listOf(findings: Finding[], plan: RunPlan): string[] {
  const groups = groupsOf(findings);
  const lines = groups.slice(0, MOST_LISTED).flatMap((group) => linesOf(group, plan));
  const where =
    findings[0]?.kind === 'leak' ? `see \`${typedName()} logs -n ${findings.length}\`` : '--report lists them all';
  return groups.length > MOST_LISTED ? [...lines, `and ${groups.length - MOST_LISTED} more; ${where}`] : lines;
}

const leakHint = (plan: RunPlan, trees: Tree[]): string[] =>
  !plan.trace && trees.some((tree) => !originOf(tree).source)
    ? [`To find the line that started each: ${rerunWith(plan, 'trace')}`]
    : [];

/** Whether the trace would tell more of this process. */
export function lacksLine({ stack, awaits, holders, state }: Stuck): boolean {
  if ([...stack, ...awaits].some((frame) => !frame.package)) return false;
  return state !== 'idle' || holders.length === 0 || holders.some(({ kind, source }) => !source && kind !== 'other');
}

export const stuckHint = (plan: RunPlan, stuck: Stuck[]): string[] =>
  !plan.trace && stuck.some(lacksLine)
    ? [`To see more, such as the test and its line: ${rerunWith(plan, 'trace')}`]
    : [];

export const debuggerNote = (all: Pick<Stuck, 'usedDebugger'>[]): string[] =>
  all.some(({ usedDebugger }) => usedDebugger)
    ? ['If Node printed "Debugger listening", that was the guard reading the process.']
    : [];

export function watchModeLine(waitsFor: PersonWait | undefined): string {
  const seen = waitsFor === 'watch' ? 'It is a watch mode, which' : 'It waits for a key, as a watch mode does, and';
  return `${seen} never exits by itself. To run the tests once, use a command such as \`vitest run\` or \`jest --watchAll=false\`.`;
}

/** For a failed run of a test runner, whose own output names neither what a test waited for nor the test that killed it. */
function traceHints(plan: RunPlan, { code, signal, endedBy, clues, findings }: Outcome): Message[] {
  if (plan.trace || endedBy !== 'command' || clues?.longestIdleMs === undefined) return [];
  const isExplained = findingsOfKind(findings, 'crash').some(({ cause }) => cause !== 'sigkill');
  if (fatalSignalOf({ code, signal }) && !isExplained)
    return [[`if a test process was killed, this shows which test it was running: ${rerunWith(plan, 'trace')}`]];
  return code && clues.longestIdleMs >= LONG_WAIT_MS
    ? [[`if a test timed out, this shows what it waited for: ${rerunWith(plan, 'trace')}`]]
    : [];
}

/** Nothing for a limit that was given as a flag, since whoever typed that knows of it. */
function whereLimitWasSet({ origins }: RunPlan, name: 'memory' | 'timeout' | 'idleTimeout', higher: string): string[] {
  const { by = 'caller', place } = origins[name] ?? {};
  if (by === 'caller') return [];
  const origin =
    by === 'default'
      ? `That is the default for an agent's tests (${place} under [hook] in .test-orphan-guard.toml changes it).`
      : `That limit is ${place}.`;
  return [`${origin} To allow more, put \`${typedName()} run ${flagOf(name)} ${higher} --\` before the command.`];
}

function timeLimitMessage(plan: RunPlan, { endedBy, findings, clues = {} }: Outcome): Message {
  const isIdle = endedBy === 'idle-timeout';
  const limitMs = (isIdle ? plan.idleTimeout : plan.timeout) ?? 0;
  const limit = formatDuration(limitMs);
  const stuck = findingsOfKind(findings, 'stuck');
  const shown = new Set(stuck.flatMap((one) => [one, ...one.children]).map(({ pid }) => pid));
  // The runner's own tree has been shown by what it waits for.
  const others = treesOf(findingsOfKind(findings, 'leak').filter(({ inner }) => !inner)).filter(
    (tree) => !tree.some(({ pid }) => shown.has(pid)) || tree.some(({ ended }) => !ended),
  );
  const isWatching = clues.waitedFor === 'watch' || clues.waitedFor === 'keys';
  const hints = isWatching ? [watchModeLine(clues.waitedFor)] : [...stuckHint(plan, stuck), ...leakHint(plan, others)];
  const stall = clues.hasSpun
    ? `after a process had spun for ${limit}`
    : `after ${limit} in which nothing used the CPU`;
  return [
    `ended the run ${isIdle ? stall : `at its time limit of ${limit}`}. Still running:`,
    ...listOf(stuck, plan),
    ...listOf(others.flat(), plan),
    ...debuggerNote(stuck),
    ...hints.slice(0, 1),
    ...whereLimitWasSet(plan, isIdle ? 'idleTimeout' : 'timeout', formatDuration(limitMs * 3)),
  ];
}

function memoryMessages(plan: RunPlan, { usage, findings }: Outcome): Message[] {
  if (!usage) return [];
  const limit = plan.memory ?? 0;
  const used = formatSize(usage.memoryBytes);
  const allowed = formatSize(limit);
  const survivors = findingsOfKind(findings, 'leak').filter(({ ended }) => !ended);
  return [
    [
      `ended the run ${used === allowed ? 'just' : `at ${used},`} over its memory limit of ${allowed}. Its largest processes:`,
      ...listOf(findingsOfKind(findings, 'full-memory'), plan),
      ...listOf(survivors, plan),
      ...debuggerNote(usage.largest),
      ...whereLimitWasSet(plan, 'memory', formatSize(limit * 2)),
    ],
  ];
}

/** What a guard inside this run has listed is only counted. `--quiet` hides the list, never why the run failed. */
function leakMessages(plan: RunPlan, { endedBy, findings, failedForLeaks }: Outcome, quiet: boolean): Message[] {
  const leaks = findingsOfKind(findings, 'leak');
  const unlisted = leaks.filter(({ inner }) => !inner?.listed);
  const isShort = quiet || unlisted.length === 0;
  if (leaks.length === 0 || (isShort && !failedForLeaks)) return [];
  const { length } = treesOf(failedForLeaks ? leaks : unlisted);
  const what = `${countOf(length, 'process tree')} ${endedBy === 'command' ? 'outlived the run' : 'had not stopped'}`;
  const ending = leaks.every(({ ended }) => ended) ? ` and ${length === 1 ? 'was' : 'were'} ended` : '';
  const headline = `${what}${ending}${failedForLeaks ? ', which fails it (--fail-on-leak)' : ''}`;
  if (isShort) return [[`${headline}; see \`${typedName()} logs\`.`]];
  return [
    [`${headline}:`, ...listOf(unlisted, plan), ...leakHint(plan, endedBy === 'command' ? treesOf(unlisted) : [])],
  ];
}

function forcedExitMessages(plan: RunPlan, { findings, failedForOpen }: Outcome): Message[] {
  const forced = findingsOfKind(findings, 'forced-exit');
  if (forced.length === 0) return [];
  const areFiles = forced.every(({ testFile }) => testFile);
  const count = new Set(forced.map(({ testFile, pid }) => (areFiles ? testFile : pid))).size;
  const what = `${countOf(count, areFiles ? 'test file' : 'process')} ${count === 1 ? 'was' : 'were'}`;
  const fails = failedForOpen ? ', which fails the run (--fail-on-open)' : '';
  return [[`${what} forced to exit with something open${fails}:`, ...listOf(forced, plan)]];
}

export function textOf(plan: RunPlan, outcome: Outcome, quiet: boolean): Message[] {
  const { endedBy, failedForOpen } = outcome;
  const ownMessages = (['timeout', 'late-work', 'crash'] as const).flatMap((kind) =>
    groupsOf(findingsOfKind(quiet ? [] : worthTelling(outcome), kind))
      .slice(0, MOST_LISTED)
      .map((group) => linesOf(group, plan) as Message),
  );
  const messages = [
    ...ownMessages,
    ...(quiet ? [] : traceHints(plan, outcome)),
    ...(!quiet || failedForOpen ? forcedExitMessages(plan, outcome) : []),
  ];
  if (endedBy === 'timeout' || endedBy === 'idle-timeout') return [...messages, timeLimitMessage(plan, outcome)];
  return [...messages, ...(endedBy === 'memory' ? memoryMessages(plan, outcome) : leakMessages(plan, outcome, quiet))];
}
