import { describeCommand } from '../catalog/describe';
import { DEFAULT_GRACE_MS } from '../catalog/kinds';
import type { Insight } from '../diagnosis';
import { lookAtEach, reasonNotToInspect } from '../diagnosis';
import type { Inspector, ProcessReader } from '../platform/contract';
import { keyOf, ProcessTree } from '../platform/tree';
import { postNotice } from '../runs/notices';
import type { Observed } from '../snapshot/facts';
import { appendLog } from '../state/log';
import { type Target, terminate } from '../terminate/terminate';
import { escapeControls } from '../text/redact';
import { Context } from '../verdict/context';
import { patternOf } from '../verdict/kind';
import type { Verdict } from '../verdict/types';
import { toLogRecord, toRow } from './report';
import type { ReapedRow } from './row';

interface TreeTarget extends Target {
  verdict: Verdict;
}

export interface Execution {
  platform: ProcessReader & Inspector;
  /** The command that acts, for the log. */
  by: string;
  /** Shortens every grace period, for a caller that is short of time or memory. */
  longestGraceMs?: number;
  warn(message: string): void;
}

/** Finds what is left of the condemned trees, with the children they have had since. */
function follow(context: Context, verdicts: Verdict[], execution: Execution): () => TreeTarget[] {
  const { platform, longestGraceMs = Infinity } = execution;
  const targetFor = (entry: Observed, verdict: Verdict): TreeTarget => {
    // Each process gets the signal of its own kind: ffmpeg under a test still needs SIGINT, and its shell does not.
    const own = entry === verdict.subject ? verdict.identity?.pattern : patternOf(context.settings, entry);
    const graceMs = own?.graceMs ?? Math.max(DEFAULT_GRACE_MS, verdict.identity?.pattern.graceMs ?? 0);
    return { entry, verdict, signal: own?.signal ?? 'SIGTERM', graceMs: Math.min(graceMs, longestGraceMs) };
  };
  const targets = new Map(
    verdicts.flatMap((verdict) => verdict.processes.map((entry) => [keyOf(entry), targetFor(entry, verdict)] as const)),
  );
  // A process that the verdicts saw and did not condemn is not added here.
  const judged = new Set(context.tree.all.map(keyOf));

  /** A newborn is read anew each time: it may since have become a program that must stay. */
  function readNewborn(entry: Observed, tree: ProcessTree<Observed>): Observed | undefined {
    const [inherited, details] = [platform.inherited([entry]).get(entry.pid), platform.details([entry]).get(entry.pid)];
    const newborn = { ...entry, inherited, details };
    const later = new Context({ ...context.snapshot, tree }, context.settings, context.requester);
    return later.whySpared(newborn) || later.blindSpot(newborn) || !later.inScope(newborn) ? undefined : newborn;
  }

  return () => {
    const pids = [...targets.values()].map(({ entry }) => entry.pid);
    const tree = new ProcessTree<Observed>(platform.listSince(context.snapshot.pidCounter, pids));
    const alive: TreeTarget[] = [];
    for (const target of targets.values()) {
      const entry = tree.find(target.entry);
      const current = entry && (judged.has(keyOf(entry)) ? entry : readNewborn(entry, tree));
      if (!current) continue;
      alive.push(current === entry ? { ...target, entry } : targetFor(current, target.verdict));
      // The loop goes on to those that are added here.
      const born = tree.children(current).filter((child) => !judged.has(keyOf(child)) && !targets.has(keyOf(child)));
      for (const child of born) targets.set(keyOf(child), targetFor(child, target.verdict));
    }
    return alive;
  };
}

/** Before the first signal, so that a guard knows why by the time its command ends. */
function tellGuards(context: Context, { subject, rule, reasons }: Verdict, by: string): void {
  const runs = [...context.liveRuns(subject), context.runGuardedBy(subject) ?? []].flat();
  const intervention = {
    by,
    rule,
    reason: escapeControls(reasons[0] ?? ''),
    pid: subject.pid,
    command: describeCommand(subject),
  };
  if (runs[0]) postNotice(runs[0].id, { intervention });
}

/** Where each spinning test is, by its verdict. A caller that shortens the grace period has no time for this. */
async function lookAtSpinning(
  context: Context,
  verdicts: Verdict[],
  execution: Execution,
): Promise<Map<Verdict, Insight>> {
  const { platform, longestGraceMs } = execution;
  const spinning = verdicts.flatMap((verdict) => {
    const tests = verdict.identity?.pattern.kind === 'test' && verdict.rule !== 'requested' ? verdict.processes : [];
    const entry = tests.find(({ isRunnable, cpuPercent }) => isRunnable || cpuPercent);
    return entry ? { verdict, entry, isBusy: true } : [];
  });
  if (spinning.length === 0 || longestGraceMs !== undefined || reasonNotToInspect(platform, context.settings))
    return new Map();
  const insights = await lookAtEach(platform, spinning);
  return new Map(spinning.map(({ verdict }, index) => [verdict, insights[index] as Insight]));
}

/** Ends the trees of these verdicts, all at once, and logs each. */
export async function execute(context: Context, verdicts: Verdict[], execution: Execution): Promise<ReapedRow[]> {
  if (verdicts.length === 0) return [];
  const insights = await lookAtSpinning(context, verdicts, execution);
  for (const verdict of verdicts) tellGuards(context, verdict, execution.by);
  const terminations = await terminate(execution.platform, follow(context, verdicts, execution));
  const rows = verdicts.map((verdict): ReapedRow => {
    const own = terminations.filter(({ target }) => target.verdict === verdict);
    const wasSignalled = own.some(({ signalled }) => signalled);
    const outcome = own.some(({ ended }) => !ended) ? 'survived' : wasSignalled ? 'killed' : 'gone';
    const [row, { stack = [], testFile = null } = {}] = [toRow(context, verdict), insights.get(verdict)];
    return { ...row, testFile: row.testFile ?? testFile, outcome, forced: own.some(({ forced }) => forced), stack };
  });
  const acted = rows.filter(({ outcome }) => outcome !== 'gone');
  const warning = appendLog(
    acted.map((row) => toLogRecord(row, row.outcome === 'killed' ? 'kill' : 'kill-failed', execution.by)),
  );
  if (warning) execution.warn(warning);
  return rows;
}
