// What a run was doing when it reached a limit, or had spun for long.

import { builtInPatternOf } from '../catalog/kinds';
import { parseProgram } from '../catalog/program';
import type { LargeProcess, Stuck } from '../runs/findings';
import type { Usage } from '../runs/result';
import type { Observed } from '../snapshot/facts';
import type { Subject } from './look';
import { whyNoGuardAnswers } from './look';
import type { Scene } from './scene';
import { describeStuck, findStuck, fromOutside, withInsight, withoutBystanders } from './stalls';
import { fileStartsOf, slowLeakIn, wasFilledBeforeLastFile } from './traced/memory';
import type { Insight } from './types';

const MOST_LARGEST = 5;
/** Of a run over its memory limit, the largest process is inspected, and a second if it holds this share. */
const NOTABLE_SHARE = 0.4;
/** Each inspection lets its process grow on, by this share of the run at most. */
const ROOM_SHARE = 0.25;

/** Reads these processes from inside, where the run's settings allow that. */
export type Inspect = (subjects: Subject[]) => Promise<Insight[]>;

function usageOf(scene: Scene): Usage {
  const all = scene.tree.all.map((entry): LargeProcess => {
    const { pid, command, memoryBytes, testFile } = scene.describe(entry);
    return { pid, command, memoryBytes, testFile, ...fromOutside(scene, entry), held: [] };
  });
  return {
    memoryBytes: all.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0),
    largest: all.sort((a, b) => b.memoryBytes - a.memoryBytes).slice(0, MOST_LARGEST),
  };
}

export async function explainTimeLimit(
  scene: Scene,
  isMostlyBusy: (entry: Observed) => boolean,
  inspect: Inspect,
): Promise<{ stuck: Stuck[]; usage: Usage }> {
  const outside = findStuck(scene, isMostlyBusy);
  const usage = usageOf(scene);
  // The trace has already said what the other processes wait for.
  const asked = outside.filter(({ stack, inspected }) => stack.length === 0 && !inspected);
  const insights = await inspect(
    asked.map(({ pid, state }) => ({
      entry: scene.tree.get(pid) as Observed,
      isBusy: state !== 'idle',
      wantsAwaits: true,
    })),
  );
  const insightOf = (pid: number): Insight | undefined => insights[asked.findIndex((one) => one.pid === pid)];
  return {
    stuck: withoutBystanders(outside.map((one) => withInsight(one, insightOf(one.pid)))),
    usage: { ...usage, largest: usage.largest.map((one) => withInsight(one, insightOf(one.pid))) },
  };
}

/** For a process that goes on, so under the rules of `why`. Empty if that adds nothing to the notice. */
export async function explainSpin(scene: Scene, spinner: Observed, runId: string, inspect: Inspect): Promise<Stuck[]> {
  const entry = scene.tree.find(spinner);
  if (!entry) return [];
  const pattern = builtInPatternOf(parseProgram(entry.argv), entry.inherited?.variables);
  if (whyNoGuardAnswers(scene.tree, entry, pattern)) return [];
  const [insight] = await inspect([{ entry, isBusy: true, keepsRunning: true, runIds: [runId] }]);
  return insight?.inspected ? [withInsight(describeStuck(scene, entry), insight)] : [];
}

/** `measuredBytes` is the reading that ended the run, which may use less by now. */
export async function explainMemory(scene: Scene, measuredBytes: number, inspect: Inspect): Promise<Usage> {
  const usage = usageOf(scene);
  const memoryBytes = Math.max(usage.memoryBytes, measuredBytes);
  const largest: LargeProcess[] = [];
  for (const one of usage.largest) {
    const entry = scene.tree.get(one.pid) as Observed;
    const starts = fileStartsOf(scene.notes(), one.pid);
    const isNotable = largest.length === 0 || one.memoryBytes >= memoryBytes * NOTABLE_SHARE;
    const isTold = slowLeakIn(starts, one.memoryBytes)?.keptFiles;
    const mayKeepFiles = wasFilledBeforeLastFile(starts, one.memoryBytes);
    const subject = { entry, isBusy: true, roomBytes: memoryBytes * ROOM_SHARE, mayKeepFiles };
    // One at a time, since the run is stopped again for each. A process that has answered would keep growing meanwhile.
    const [insight] = isNotable && !isTold ? await inspect([subject]) : [];
    // The trace may have noted more during the inspection.
    const slowLeak = slowLeakIn(fileStartsOf(scene.notes(), one.pid), one.memoryBytes);
    // When memory grew from file to file, the file that ran last is not the cause, so it is not named.
    if (slowLeak) largest.push({ ...one, ...slowLeak, testFile: undefined, inspected: true });
    else largest.push({ ...withInsight(one, insight), held: insight?.held ?? [] });
  }
  return { memoryBytes, largest };
}
