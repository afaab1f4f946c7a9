import { isAlive } from '../../platform/tree';
import type { SystemMemory } from '../../platform/types';
import type { Settings } from '../../settings/settings';
import type { KnownRun, Observed } from '../../snapshot/facts';
import { bytesOf, formatSize } from '../../text/quantities';
import { type Candidate, familyOf } from '../candidate';
import type { Context } from '../context';
import { ownershipOf } from '../owner';
import type { RuleAnswer } from '../types';

/** Ending a run that holds less than this share of the machine would relieve nothing. */
const SMALLEST_SHARE = 0.02;

export const isOutOfMemory = ({ availableBytes, totalBytes, pressure }: SystemMemory, settings: Settings): boolean =>
  pressure === 'critical' || availableBytes < bytesOf(settings.memory.lastResortBelow, totalBytes);

export const isShortOfMemory = (memory: SystemMemory, settings: Settings): boolean =>
  memory.pressure === 'warning' ||
  memory.availableBytes < bytesOf(settings.memory.whenAvailableBelow, memory.totalBytes) ||
  isOutOfMemory(memory, settings);

const describeShortage = ({ pressure, availableBytes }: SystemMemory): string =>
  pressure && pressure !== 'normal' ? `memory pressure at ${pressure}` : `${formatSize(availableBytes)} available`;

const memoryOf = ({ realBytes, rssBytes }: Observed): number => realBytes ?? rssBytes;

/** Its whole run goes, or the runner would start the next file or a new worker. Launchers above that end by themselves. */
function runnerOf(context: Context, subject: Observed): Observed {
  const { chain } = ownershipOf(context, subject);
  const lastSpared = chain.findLastIndex((link) => context.whySpared(link) ?? context.blindSpot(link));
  return chain.slice(lastSpared + 1).find((link) => context.identity(link)?.pattern.kind === 'test') ?? subject;
}

export function memoryHog({ context, subject, identity }: Candidate): RuleAnswer {
  const rule = 'memory';
  const { memory } = context.snapshot;
  if (identity?.pattern.kind !== 'test') return { rule, reasons: ['it is no test process'] };
  if (!memory) return { rule, reasons: ['only the daemon kills for memory'] };
  const mostBytes = bytesOf(context.settings.memory.testProcessMax, memory.totalBytes);
  if (memoryOf(subject) <= mostBytes) return { rule, reasons: [`it holds less than ${formatSize(mostBytes)}`] };
  if (!isShortOfMemory(memory, context.settings)) return { rule, reasons: ['the machine has memory to spare'] };
  if (context.liveRuns(subject).some(({ hasMemoryLimit }) => hasMemoryLimit)) {
    return { rule, reasons: ['its guarded run has a memory limit of its own'] };
  }
  const reason = `it holds ${formatSize(memoryOf(subject))} (over ${formatSize(mostBytes)}) with ${describeShortage(memory)}`;
  return { rule, action: 'kill', reasons: [reason], processes: familyOf(context, runnerOf(context, subject)) };
}

/** The processes of each test run, largest first: a guarded run's members, or a runner's family. */
function testRunsOf(context: Context): Observed[][] {
  const runs = new Map<KnownRun | Observed, Set<Observed>>();
  for (const process of context.tree.all) {
    if (!isAlive(process) || context.whySpared(process) || !context.inScope(process)) continue;
    const guarded = context.liveRuns(process)[0];
    if (!guarded && context.identity(process)?.pattern.kind !== 'test') continue;
    const key = guarded ?? runnerOf(context, process);
    const members = runs.get(key) ?? new Set();
    runs.set(key, members);
    const isUnderSpared = context.tree
      .ancestors(process)
      .some((above) => context.sparedAs(above) && context.liveRuns(above)[0] === guarded);
    if (!guarded || !isUnderSpared) for (const member of familyOf(context, process)) members.add(member);
  }
  return [...runs.values()].map((members) => [...members].sort((a, b) => memoryOf(b) - memoryOf(a)));
}

/** The last resort: when memory is all but gone, the largest test run goes, even one within its own limit. */
export function largestRun(context: Context): (RuleAnswer & { subject: Observed }) | undefined {
  const { memory } = context.snapshot;
  if (!memory || !isOutOfMemory(memory, context.settings)) return undefined;
  const [largest] = testRunsOf(context)
    .map((processes) => ({ processes, bytes: processes.reduce((sum, process) => sum + memoryOf(process), 0) }))
    .sort((a, b) => b.bytes - a.bytes);
  if (!largest || largest.bytes < memory.totalBytes * SMALLEST_SHARE) return undefined;
  const reason = `it is the largest test run, at ${formatSize(largest.bytes)}, with ${describeShortage(memory)}`;
  const { processes } = largest;
  return { rule: 'memory', action: 'kill', reasons: [reason], processes, subject: processes[0] as Observed };
}
