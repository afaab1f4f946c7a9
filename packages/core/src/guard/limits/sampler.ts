import { attempt, isUnreadableTable, messageOf, noteFailure } from '../../errors';
import { keyOf } from '../../platform/tree';
import { readNotices } from '../../runs/notices';
import { clamp, now, repeat } from '../../time';
import { bytesOfInspections } from '../inspections';
import type { Member } from '../members/member';
import type { Members } from '../members/members';
import type { RunSnapshot } from '../members/snapshot';
import { Activity } from './activity';
import { longestPauseAt, MemoryMeter, pauseBeforeSample } from './memory';
import { OutOfMemoryWatch } from './out-of-memory';

/** Births come in bursts, and a test file may live only a moment after starting a child. */
const QUICK_POLLS = 100;
const SLOW_BIRTH_POLL_MS = 100;
const LONGEST_PAUSE_MS = 1000;
/** Others take a run for dead once it has been silent for two seconds. */
const LONGEST_TOOL_PAUSE_MS = 1600;
/** One failed sample loses nothing that the next cannot find. */
const FAILURES_BEFORE_WARNING = 3;
const LEAST_PEAK_BYTES = 64 * 2 ** 20;

export interface Sample {
  isOverMemory: boolean;
  hasWorked: boolean;
}

/** Keeps a run's members, memory and activity current, as often as the system's pace allows. */
export class Sampler {
  readonly memory: MemoryMeter;
  readonly activity = new Activity();
  readonly outOfMemory: OutOfMemoryWatch;
  peakProcesses = 1;
  /** Each of the larger processes as it was at its largest, by `keyOf`, and the largest at the last sample. */
  readonly peaks = new Map<string, Member>();
  largest?: Member;
  private hasWarned = false;

  constructor(
    private readonly members: Members,
    private readonly limitBytes: number | undefined,
  ) {
    this.memory = new MemoryMeter(members.platform, limitBytes);
    this.outOfMemory = new OutOfMemoryWatch(members.platform);
  }

  /** Returns the function that stops it. */
  start(afterSample: (sample: Sample) => void, warn: (message: string) => void): () => void {
    const { platform } = this.members;
    const { pace } = platform;
    const began = now();
    let quietPolls = 0;
    let failures = 0;
    const trySample = (): void => {
      try {
        afterSample(this.sample());
        failures = 0;
      } catch (error) {
        noteFailure(error);
        // Where the table is hidden, the run is told so once, at its start or its end.
        if (isUnreadableTable(error) && this.limitBytes === undefined) return;
        if (++failures < FAILURES_BEFORE_WARNING || this.hasWarned) return;
        this.hasWarned = true;
        warn(`the run and its memory cannot be measured for now, so its limits may not hold: ${messageOf(error)}`);
      }
    };
    const pollBirths = (restMs: number): number => {
      quietPolls = attempt(() => this.members.poll(false)) ? 0 : quietPolls + 1;
      this.peakProcesses = Math.max(this.peakProcesses, this.members.counted.length);
      return clamp(restMs, quietPolls < QUICK_POLLS ? (pace.births ?? 0) : SLOW_BIRTH_POLL_MS, LONGEST_PAUSE_MS);
    };
    const takeSample = (restMs: number): number => {
      const toolsBefore = platform.toolsStarted();
      trySample();
      const toolPauseMs = Math.min(LONGEST_TOOL_PAUSE_MS, (platform.toolsStarted() - toolsBefore) * pace.perTool);
      const calmPause = (ms: number): number =>
        Math.max(toolPauseMs, Math.min(ms, longestPauseAt(now() - began, pace)));
      if (this.limitBytes === undefined) return calmPause(clamp(restMs, pace.sample, LONGEST_PAUSE_MS));
      const pauseMs = pauseBeforeSample(this.limitBytes - this.memory.bytes, this.memory.bytesPerMs, pace);
      return pauseMs < pace.sample ? pauseMs : calmPause(pauseMs);
    };
    const stops = [
      repeat(longestPauseAt(0, pace), takeSample),
      ...(pace.births ? [repeat(pace.births, pollBirths)] : []),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  sample(): Sample {
    this.members.poll(true);
    const entries = this.members.counted.map(({ entry }) => entry);
    this.peakProcesses = Math.max(this.peakProcesses, entries.length);
    // A command may only be waiting for a spared program, such as a build daemon, to do its work.
    const hasWorked = this.activity.sample(this.members.all.map(({ entry }) => entry));
    const notices = readNotices(this.members.scope.id);
    this.memory.forgiven = bytesOfInspections(notices);
    this.outOfMemory.afterSample(this.largest, this.members.all);
    this.notePeaks(this.members.counted);
    const wasEndedForMemory = notices.some(({ intervention }) => intervention?.rule === 'memory');
    return { isOverMemory: this.memory.sample(entries) || wasEndedForMemory, hasWorked };
  }

  /** A run often ends within moments of the kernel's killing its worker, before the next sample. */
  noteEnd(): void {
    if (this.outOfMemory.hasKilled === undefined || !this.largest) return;
    this.members.poll(true);
    this.outOfMemory.afterSample(this.largest, this.members.all);
  }

  /** A short run may have had no sample, and its leftovers may have grown since the last. */
  noteSnapshot({ members, memoryBytes }: RunSnapshot): void {
    this.peakProcesses = Math.max(this.peakProcesses, members.length);
    this.memory.peakBytes = Math.max(this.memory.peakBytes, memoryBytes);
  }

  private notePeaks(members: Member[]): void {
    const sizeOf = (member: Member | undefined): number => member?.entry.rssBytes ?? 0;
    this.largest = members.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0] ?? this.largest;
    for (const member of members) {
      const key = keyOf(member.entry);
      if (sizeOf(member) > Math.max(LEAST_PEAK_BYTES, sizeOf(this.peaks.get(key)))) this.peaks.set(key, member);
    }
  }
}
