import { DEFAULT_GRACE_MS } from '../catalog/grace';
import { keyOf, ProcessTree } from '../platform/tree';
import type { Platform } from '../platform/types';
import { appendLog } from '../state/log';
import { type Target, terminate } from '../terminate/terminate';
import { patternOf } from '../verdict/kind';
import { Scene } from '../verdict/scene';
import type { Observed, Verdict } from '../verdict/types';
import { toLogRecord, toRow } from './report';
import type { ReapedRow } from './row';

interface TreeTarget extends Target {
  verdict: Verdict;
}

export interface Execution {
  source: Platform;
  /** The command that acts, for the log. */
  by: string;
  /** Shortens every grace period, for a caller that is short of time or memory. */
  longestGraceMs?: number;
  warn(message: string): void;
}

/** Finds what is left of the condemned trees, with the children they have had since. */
function follow(
  scene: Scene,
  verdicts: Verdict[],
  { source, longestGraceMs = Infinity }: Execution,
): () => TreeTarget[] {
  const targetFor = (entry: Observed, verdict: Verdict): TreeTarget => {
    // Each process gets the signal of its own kind: ffmpeg under a test still needs SIGINT, and its shell does not.
    const own = entry === verdict.subject ? verdict.identity?.pattern : patternOf(scene, entry);
    const graceMs = own?.graceMs ?? Math.max(DEFAULT_GRACE_MS, verdict.identity?.pattern.graceMs ?? 0);
    return { entry, verdict, signal: own?.signal ?? 'SIGTERM', graceMs: Math.min(graceMs, longestGraceMs) };
  };
  const targets = new Map(
    verdicts.flatMap((verdict) => verdict.processes.map((entry) => [keyOf(entry), targetFor(entry, verdict)] as const)),
  );
  // What the verdicts saw and left out stays out.
  const judged = new Set(scene.tree.visited().map(keyOf));
  const pidCounter = scene.snapshot.pidCounter;

  return () => {
    const table: Observed[] = source.listSince(
      pidCounter,
      [...targets.values()].map(({ entry }) => entry.pid),
    );
    const tree = new ProcessTree<Observed>(table);
    const alive: TreeTarget[] = [];
    const later = new Scene({ ...scene.snapshot, tree }, scene.settings);
    for (const target of targets.values()) {
      const entry = tree.find(target.entry);
      if (!entry) continue;
      if (!judged.has(keyOf(entry))) {
        // A newborn is read anew each time: it may since have become a program that must stay.
        entry.marks = source.marks([entry]).get(entry.pid);
        entry.details = source.details([entry]).get(entry.pid);
        if (later.protection(entry) || later.blindSpot(entry) || !later.inScope(entry)) continue;
      }
      alive.push(judged.has(keyOf(entry)) ? { ...target, entry } : targetFor(entry, target.verdict));
      // The loop goes on to those that are added here.
      const born = tree.children(entry).filter((child) => !judged.has(keyOf(child)) && !targets.has(keyOf(child)));
      for (const child of born) targets.set(keyOf(child), targetFor(child, target.verdict));
    }
    return alive;
  };
}

/** Ends the trees of these verdicts, all at once, and logs each. */
export async function execute(scene: Scene, verdicts: Verdict[], execution: Execution): Promise<ReapedRow[]> {
  if (verdicts.length === 0) return [];
  const endings = await terminate(execution.source, follow(scene, verdicts, execution));
  const rows = verdicts.map((verdict): ReapedRow => {
    const own = endings.filter(({ target }) => target.verdict === verdict);
    const outcome = own.some(({ ended }) => !ended)
      ? 'survived'
      : own.some(({ signalled }) => signalled)
        ? 'killed'
        : 'gone';
    return { ...toRow(scene, verdict), outcome, forced: own.some(({ forced }) => forced) };
  });
  const acted = rows.filter(({ outcome }) => outcome !== 'gone');
  const warning = appendLog(
    acted.map((row) => toLogRecord(row, row.outcome === 'killed' ? 'kill' : 'kill-failed', execution.by)),
  );
  if (warning) execution.warn(warning);
  return rows;
}
