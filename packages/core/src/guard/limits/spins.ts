// Tells a thread that spins from one that works: it uses the CPU, and shows no progress.

import { parseProgram } from '../../catalog/program';
import { isNamedAsTest, onlyTestFileOf } from '../../catalog/test-files';
import type { ProcessReader } from '../../platform/contract';
import { keyOf, MOST_OF_A_CORE, ProcessTree } from '../../platform/tree';
import type { ThreadEntry } from '../../platform/types';
import { readRunning } from '../../runs/trace';
import type { Observed } from '../../snapshot/facts';
import { now } from '../../time';
import { isNodeRunner, ownTestFileOf } from '../../verdict/origin';

const EVERY_MS = 900;
/** A loop that allocates waits for the collector now and then. V8's own threads rest more often than this. */
const MOST_RESTS_IN_A_ROW = 2;

export interface Spin {
  entry: Observed;
  /** The CPU time that it has used without progress. */
  ms: number;
  /** The system shows no progress for any process, so this test file may only be slow. */
  isOnlyBusy: boolean;
}

export interface Streak {
  thread: ThreadEntry;
  ms: number;
  rests: number;
}

function hasProgressed(before: ThreadEntry, thread: ThreadEntry): boolean {
  const newTimers = (thread.timersSet ?? 0) - (before.timersSet ?? 0);
  return Math.abs(thread.progress - before.progress) > newTimers;
}

/** A thread that is ready to run counts as running, however little of an overloaded machine it gets. */
export function nextStreak(before: Streak | undefined, thread: ThreadEntry, gapMs: number): Streak {
  if (!before || hasProgressed(before.thread, thread)) return { thread, ms: 0, rests: 0 };
  const usedMs = 1000 * (thread.cpuSeconds - before.thread.cpuSeconds);
  const rests = thread.isRunnable || usedMs > gapMs * MOST_OF_A_CORE ? 0 : before.rests + 1;
  return { thread, rests, ms: rests > MOST_RESTS_IN_A_ROW ? 0 : before.ms + usedMs };
}

export class SpinWatch {
  /** The longest first. */
  spins: Spin[] = [];
  private streaks = new Map<string, Streak>();
  private readAt = now();

  constructor(
    private readonly reader: ProcessReader,
    private readonly journal: string | undefined,
    private readonly command: string[],
  ) {}

  afterSample(all: Observed[], isBusy: (entry: Observed) => boolean): void {
    const gapMs = now() - this.readAt;
    if (gapMs < EVERY_MS) return;
    this.readAt = now();
    const before = this.streaks;
    this.streaks = new Map();
    const spins = all.filter(isBusy).map((entry): Spin => {
      const seen = this.threadsOf(entry) ?? this.tracedThreadsOf(entry);
      const isOneFile = !seen && this.isOneTestFile(new ProcessTree(all), entry);
      let ms = 0;
      for (const thread of seen ?? (isOneFile ? [asOneThread(entry, 0, 0)] : [])) {
        const key = `${keyOf(entry)} ${thread.id}`;
        const streak = nextStreak(before.get(key), thread, gapMs);
        this.streaks.set(key, streak);
        ms = Math.max(ms, streak.ms);
      }
      return { entry, ms, isOnlyBusy: !seen };
    });
    this.spins = spins.filter(({ ms }) => ms > 0).sort((a, b) => b.ms - a.ms);
  }

  /** It is a file's own process, or a runner whose command names only one file. */
  private isOneTestFile(tree: ProcessTree<Observed>, entry: Observed): boolean {
    if (ownTestFileOf(tree, entry)) return true;
    const lines = [this.command, ...[entry, ...tree.ancestors(entry)].map(({ argv }) => argv)];
    return isNodeRunner(entry) && lines.some((line) => isNamedAsTest(onlyTestFileOf(parseProgram(line)) ?? ''));
  }

  /** Outside JavaScript, an encoder's or a compiler's threads leave all reading and writing to the main one. */
  private threadsOf(entry: Observed): ThreadEntry[] | undefined {
    const threads = this.reader.threadsOf(entry);
    const { interpreter, name } = parseProgram(entry.argv);
    if (!threads || interpreter === 'node' || interpreter === 'bun' || /vitest/.test(name)) return threads;
    const progress = threads.reduce((sum, thread) => sum + thread.progress, 0);
    return threads.map((thread) => (thread.id === entry.pid ? thread : { ...thread, progress }));
  }

  /** The trace touches a thread's record each second, and as each test begins and ends. */
  private tracedThreadsOf(entry: Observed): ThreadEntry[] | undefined {
    const records = readRunning(this.journal, entry.pid);
    if (records.length === 0) return undefined;
    return records.flatMap(({ owner, thread, touchedAt }) => (owner.file ? asOneThread(entry, thread, touchedAt) : []));
  }
}

function asOneThread({ cpuSeconds, isRunnable = false }: Observed, id: number, progress: number): ThreadEntry {
  return { id, cpuSeconds, isRunnable, progress };
}
