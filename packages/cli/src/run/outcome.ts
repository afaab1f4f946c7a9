import type { RunPlan } from '@test-orphan-guard/core/guard';
import type { Row } from '@test-orphan-guard/core/reaper';
import type { GuardResult, Leak, Stuck } from '@test-orphan-guard/core/runs';
import { flagOf } from '@test-orphan-guard/core/settings';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { shorten } from '../output/command';
import { holderLines, indent, largestLines, nameOf, stuckLines } from '../output/diagnosis';
import { typedName } from '../self';
import { crashFindings, lateWorkFindings, leftOpenHeadline, timeoutFindings } from './findings';
import { type Message, MOST_LISTED } from './message';
import { originOf, type Tree, treeLines, treesOf } from './trees';

const TIMED_OUT = 124;
const OUT_OF_MEMORY = 137;

export interface Presentation {
  quiet?: boolean;
  stats?: boolean;
}

export const hitTimeLimit = ({ endedBy }: GuardResult): boolean => endedBy === 'timeout' || endedBy === 'idle-timeout';

export function exitOf(result: GuardResult): number | NodeJS.Signals {
  if (hitTimeLimit(result)) return TIMED_OUT;
  if (result.endedBy === 'memory') return OUT_OF_MEMORY;
  if (result.failedForLeaks || result.failedForOpen) return 1;
  return (result.signal as NodeJS.Signals | null) ?? result.code ?? 1;
}

function listLeaks(trees: Tree<Leak>[], cwd: string): string[] {
  const notesOf = (tree: Tree<Leak>): string[] =>
    [
      tree.every(({ known }) => known) ? 'a known leak' : [],
      tree.some(({ ended }) => !ended)
        ? 'could not be ended'
        : tree.some(({ forced }) => forced)
          ? 'needed SIGKILL'
          : [],
    ].flat();
  const listed = trees.slice(0, MOST_LISTED).flatMap((tree) => treeLines(tree, cwd, notesOf(tree)));
  const more = trees.length - MOST_LISTED;
  return more > 0 ? [...listed, `and ${more} more; see \`${typedName()} logs -n ${trees.flat().length}\``] : listed;
}

const traceHint = ({ trace }: RunPlan, trees: Tree[]): string[] =>
  !trace && trees.some((tree) => !originOf(tree).source)
    ? [`To find the line that started each, run it again with \`${typedName()} run --trace\`.`]
    : [];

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

export function quietMessage(plan: RunPlan, stuck: Stuck[], when: 'notice' | 'interrupt' | 'cancel'): Message {
  const listed = stuck.slice(0, MOST_LISTED);
  const lines = listed.flatMap((one) => stuckLines(one, plan.cwd));
  if (when === 'cancel') return ['the job is being cancelled. Still running:', ...lines];
  const unexplained = listed.filter(({ inspected }) => !inspected).map(({ pid }) => pid);
  const [headline, hint] =
    when === 'notice'
      ? [
          `nothing in this run has used the CPU for ${formatDuration(plan.idleNotice ?? 0)}. It goes on, and waits for:`,
          `To see what keeps it alive: ${typedName()} why ${unexplained.join(' ')} (for anything but a test, it asks first)`,
        ]
      : [
          'the run had gone quiet before you stopped it. It was waiting for:',
          `Next time, run \`${typedName()} why\` in another terminal while it hangs, or add --idle-timeout 10s.`,
        ];
  return [headline, ...lines, ...(unexplained.length > 0 ? [hint] : [])];
}

export function portMessage(holders: Row[]): Message {
  const lines = holders.slice(0, MOST_LISTED).map(({ pid, ports, command, cwd }) => {
    const listening = ports.map((port) => `:${port}`).join(' ');
    return `${pid}  ${shorten(command, cwd)}  ${listening}  (to end it: ${typedName()} kill ${pid})`;
  });
  return ['if the run failed because a port was taken, something left over in this project holds one:', ...lines];
}

const openedHint = (): string => `To find the line that opened each, run it again with \`${typedName()} run --trace\`.`;

/** A trace knows where each of these was opened. */
const lacksLine = ({ inspected, holders, listeners, children }: Stuck): boolean =>
  inspected ? holders.some(({ kind, source }) => !source && kind !== 'other') : listeners.length + children.length > 0;

function timeLimitMessage(plan: RunPlan, { endedBy, stuck, leaks }: GuardResult): Message {
  const isIdle = endedBy === 'idle-timeout';
  const limitMs = (isIdle ? plan.idleTimeout : plan.timeout) ?? 0;
  const limit = formatDuration(limitMs);
  const shown = new Set(stuck.flatMap((one) => [one, ...one.children]).map(({ pid }) => pid));
  // The runner's own tree has been shown by what it waits for.
  const others = treesOf(leaks.filter(({ inner }) => !inner)).filter(
    (tree) => !tree.some(({ pid }) => shown.has(pid)) || tree.some(({ ended }) => !ended),
  );
  return [
    `ended the run ${isIdle ? `after ${limit} in which nothing used the CPU` : `at its time limit of ${limit}`}. Still running:`,
    ...stuck.slice(0, MOST_LISTED).flatMap((one) => stuckLines(one, plan.cwd)),
    ...listLeaks(others, plan.cwd),
    ...(stuck.some(lacksLine) && !plan.trace ? [openedHint()] : traceHint(plan, others)),
    ...whereLimitWasSet(plan, isIdle ? 'idleTimeout' : 'timeout', formatDuration(limitMs * 3)),
  ];
}

function memoryMessage(plan: RunPlan, { usage, leaks }: GuardResult): Message[] {
  if (!usage) return [];
  const limit = plan.memory ?? 0;
  const [used, allowed] = [formatSize(usage.memoryBytes), formatSize(limit)];
  return [
    [
      `ended the run ${used === allowed ? 'just' : `at ${used},`} over its memory limit of ${allowed}. Its largest processes:`,
      ...usage.largest.flatMap((one) => largestLines(one, plan.cwd)),
      ...listLeaks(treesOf(leaks.filter(({ ended }) => !ended)), plan.cwd),
      ...whereLimitWasSet(plan, 'memory', formatSize(limit * 2)),
    ],
  ];
}

/** What a guard inside this run has listed is only counted. `--quiet` hides the list, never why the run failed. */
function leakMessage(plan: RunPlan, { endedBy, leaks, failedForLeaks }: GuardResult, quiet = false): Message[] {
  const unlisted = treesOf(leaks.filter(({ inner }) => !inner?.listed));
  if (leaks.length === 0) return [];
  if (!failedForLeaks && (quiet || unlisted.length === 0)) return [];
  const { length } = failedForLeaks ? treesOf(leaks) : unlisted;
  const what = `${countOf(length, 'process tree')} ${endedBy === 'command' ? 'outlived the run' : 'had not stopped'}`;
  const ending = leaks.every(({ ended }) => ended) ? ` and ${length === 1 ? 'was' : 'were'} ended` : '';
  const headline = `${what}${ending}${failedForLeaks ? ', which fails it (--fail-on-leak)' : ''}`;
  if (quiet || unlisted.length === 0) return [[`${headline}; see \`${typedName()} logs\`.`]];
  return [
    [`${headline}:`, ...listLeaks(unlisted, plan.cwd), ...(endedBy === 'command' ? traceHint(plan, unlisted) : [])],
  ];
}

function leftOpenMessage({ cwd }: RunPlan, result: GuardResult): Message[] {
  const { leftOpen } = result;
  if (leftOpen.length === 0) return [];
  const lines = leftOpen
    .slice(0, MOST_LISTED)
    .flatMap((one) => [nameOf(one, cwd), ...indent(holderLines(one.holders, cwd))]);
  const more =
    leftOpen.length > MOST_LISTED ? [`and ${leftOpen.length - MOST_LISTED} more; --report lists them all`] : [];
  return [[leftOpenHeadline(result), ...lines, ...more]];
}

function traceGapMessage({ traceGap, failedForOpen }: GuardResult): Message[] {
  const fails = failedForOpen ? ' Something may have been left open unseen, which fails the run (--fail-on-open).' : '';
  return traceGap ? [[`the trace is incomplete: ${traceGap}.${fails}`]] : [];
}

const WHY_SPARED: Record<GuardResult['spared'][number]['reason'], string> = {
  'in-use': 'because it has a client outside this run. Once that has gone, a reap ends it',
  shared: 'because the guard never ends such a program, although this run started it',
  'set-up': "because this script's name says that it sets something up",
  undecided: "because this script's name does not say whether it runs tests or sets something up",
  'unreadable-file': 'because the config file that could not be read may keep it',
};

/** Empty for a clean run. */
export function messagesOf(plan: RunPlan, result: GuardResult, { quiet, stats }: Presentation): Message[] {
  const { endedBy, interventions, spared, possibleLeaks, seconds, peakMemoryBytes, peakProcesses, privateTmp } = result;
  const messages = interventions.map(({ by, rule, reason, pid, command }): Message => {
    const what = rule === 'memory' ? 'the run, because the machine is short of memory' : 'part of the run';
    const headline = `${by === 'daemon' ? 'the daemon' : `\`${by}\``} ended ${what}:`;
    const line = `${pid}  ${shorten(command, plan.cwd)}  (${reason})`;
    return [rule === 'look' ? '`why` has ended a test, so the run has failed:' : headline, line];
  });
  for (const findingsOf of quiet ? [] : [timeoutFindings, lateWorkFindings, crashFindings])
    messages.push(
      ...findingsOf(plan, result)
        .slice(0, MOST_LISTED)
        .map(({ message }) => message),
    );
  if (!quiet || result.failedForOpen) messages.push(...leftOpenMessage(plan, result), ...traceGapMessage(result));
  if (hitTimeLimit(result)) messages.push(timeLimitMessage(plan, result));
  else messages.push(...(endedBy === 'memory' ? memoryMessage(plan, result) : leakMessage(plan, result, quiet)));
  const leftRunning = (why: string, left: Omit<GuardResult['spared'][number], 'reason'>[]): void => {
    const lines = left
      .slice(0, MOST_LISTED)
      .flatMap(({ pid, command, clients = [] }) => [
        `${pid}  ${shorten(command, plan.cwd)}  (to end it: ${typedName()} kill ${pid})`,
        ...clients
          .slice(0, MOST_LISTED)
          .map((client) => `  used by ${client.pid}  ${shorten(client.command, plan.cwd)}`),
      ]);
    if (lines.length > 0 && (!quiet || result.failedForLeaks)) messages.push([`left running, ${why}:`, ...lines]);
  };
  for (const [reason, why] of Object.entries(WHY_SPARED)) {
    leftRunning(
      why,
      spared.filter((one) => one.reason === reason),
    );
  }
  if (spared.some(({ reason }) => reason === 'undecided') && result.failedForLeaks)
    messages.push([
      'what the script left running fails the run (--fail-on-leak). Put a word such as "up" or "serve" in the name of a set-up script, or one such as "unit" or "e2e" in that of a test.',
    ]);
  else if (spared.length > 0 && result.failedForLeaks && result.leaks.every(({ known }) => known))
    messages.push([
      'what was left running fails the run (--fail-on-leak). To allow it, add its name to `known_leaks`.',
    ]);
  if (result.leaksUnseen && result.failedForLeaks)
    messages.push(['a process may have been left unseen, which fails the run (--fail-on-leak).']);
  leftRunning('because it is not certain that this run started it', possibleLeaks);
  if (privateTmp?.keptBecause && !quiet)
    messages.push([`left ${privateTmp.path} in place, because ${privateTmp.keptBecause}.`]);
  if (stats) {
    const memory =
      peakMemoryBytes > 0 ? `peak memory ${formatSize(peakMemoryBytes)}` : 'too short to measure its memory';
    const left = privateTmp?.bytes === undefined ? '' : `, ${formatSize(privateTmp.bytes)} left in its TMPDIR`;
    messages.push([
      `${formatDuration(seconds * 1000)}, ${memory}, at most ${countOf(peakProcesses, 'process')}${left}`,
    ]);
  }
  return messages;
}
