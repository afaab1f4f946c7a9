// What the guard says, and how it exits, once a run is over.

import type { RunPlan } from '@test-orphan-guard/core/guard';
import { findingsOfKind, type Outcome, type Spared } from '@test-orphan-guard/core/runs';
import { countOf, formatDuration, formatSize } from '@test-orphan-guard/core/text';
import { type Message, MOST_LISTED } from '../findings/message';
import { textOf } from '../findings/text';
import { shorten } from '../output/command';
import { typedName } from '../self';

const TIMED_OUT = 124;
const OUT_OF_MEMORY = 137;

export interface Presentation {
  quiet?: boolean;
  stats?: boolean;
}

export function exitOf({ endedBy, failedForLeaks, failedForOpen, signal, code }: Outcome): number | NodeJS.Signals {
  if (endedBy === 'timeout' || endedBy === 'idle-timeout') return TIMED_OUT;
  if (endedBy === 'memory') return OUT_OF_MEMORY;
  if (failedForLeaks || failedForOpen) return 1;
  return (signal as NodeJS.Signals | null) ?? code ?? 1;
}

const interventionMessages = ({ cwd }: RunPlan, { interventions }: Outcome): Message[] =>
  interventions.map(({ by, rule, reason, pid, command }) => {
    const what = rule === 'memory' ? 'the run, because the machine is short of memory' : 'part of the run';
    const headline = `${by === 'daemon' ? 'the daemon' : `\`${by}\``} ended ${what}:`;
    const line = `${pid}  ${shorten(command, cwd)}  (${reason})`;
    return [rule === 'look' ? '`why` has ended a test, so the run has failed:' : headline, line];
  });

function traceGapMessages({ traceGap, failedForOpen }: Outcome): Message[] {
  const fails = failedForOpen ? ' Something may have been left open unseen, which fails the run (--fail-on-open).' : '';
  return traceGap ? [[`the trace is incomplete: ${traceGap}.${fails}`]] : [];
}

const WHY_SPARED: Record<Spared['reason'], string> = {
  'in-use': 'it has a client outside this run. Once that has gone, a reap ends it',
  shared: 'the guard never ends such a program, although this run started it',
  'set-up': "this script's name says that it sets something up",
  undecided: "this script's name does not say whether it runs tests or sets something up",
  'unreadable-file': 'the config file that could not be read may keep it',
};

function leftRunningMessages({ cwd }: RunPlan, { spared, possibleLeaks }: Outcome): Message[] {
  const messageFor = (why: string, left: Omit<Spared, 'reason'>[]): Message[] => {
    const lines = left
      .slice(0, MOST_LISTED)
      .flatMap(({ pid, command, clients = [] }) => [
        `${pid}  ${shorten(command, cwd)}  (to end it: ${typedName()} kill ${pid})`,
        ...clients.slice(0, MOST_LISTED).map((client) => `  used by ${client.pid}  ${shorten(client.command, cwd)}`),
      ]);
    return lines.length > 0 ? [[`left running, because ${why}:`, ...lines]] : [];
  };
  return [
    ...Object.entries(WHY_SPARED).flatMap(([reason, why]) =>
      messageFor(
        why,
        spared.filter((one) => one.reason === reason),
      ),
    ),
    ...messageFor('it is not certain that this run started it', possibleLeaks),
  ];
}

/** Why `--fail-on-leak` has failed a run, where no leak that was ended explains that. */
function whyFailedForLeaks({ spared, leaksUnseen, findings }: Outcome): Message[] {
  if (leaksUnseen) return [['a process may have been left unseen, which fails the run (--fail-on-leak).']];
  if (findingsOfKind(findings, 'leak').some(({ known }) => !known)) return [];
  const remedy = spared.some(({ reason }) => reason === 'undecided')
    ? 'Put a word such as "up" or "serve" in the name of a set-up script, or one such as "unit" or "e2e" in that of a test.'
    : 'To allow it, add its name to `known_leaks`.';
  return [[`what was left running fails the run (--fail-on-leak). ${remedy}`]];
}

function statsMessage({ seconds, peakMemoryBytes, peakProcesses, privateTmp }: Outcome): Message {
  const memory = peakMemoryBytes > 0 ? `peak memory ${formatSize(peakMemoryBytes)}` : 'too short to measure its memory';
  const left = privateTmp?.bytes === undefined ? '' : `, ${formatSize(privateTmp.bytes)} left in its TMPDIR`;
  return [`${formatDuration(seconds * 1000)}, ${memory}, at most ${countOf(peakProcesses, 'process')}${left}`];
}

/** Empty for a clean run. */
export function messagesOf(plan: RunPlan, outcome: Outcome, { quiet = false, stats }: Presentation): Message[] {
  const { failedForLeaks, failedForOpen, privateTmp } = outcome;
  const messages = [...interventionMessages(plan, outcome), ...textOf(plan, outcome, quiet)];
  if (!quiet || failedForOpen) messages.push(...traceGapMessages(outcome));
  if (!quiet || failedForLeaks) messages.push(...leftRunningMessages(plan, outcome));
  if (failedForLeaks) messages.push(...whyFailedForLeaks(outcome));
  if (privateTmp?.keptBecause && !quiet)
    messages.push([`left ${privateTmp.path} in place, because ${privateTmp.keptBecause}.`]);
  if (stats) messages.push(statsMessage(outcome));
  return messages;
}
