import { attempt } from '../../errors';
import { clamp, now, repeat } from '../../time';
import type { Members } from '../members/members';
import { Activity } from './activity';
import { longestPauseAt, MemoryMeter, pauseBeforeSample } from './memory';

/** Births come in bursts, and a test file may live only a moment after starting a child. */
const QUICK_POLLS = 100;
const SLOW_BIRTH_POLL_MS = 100;
const LONGEST_PAUSE_MS = 1000;
/** Others take a run for dead once it has been silent for two seconds. */
const LONGEST_OWED_MS = 1600;

export interface Sample {
  isOverMemory: boolean;
  hasWorked: boolean;
}

/** Keeps a run's members, memory and activity current, as often as the system's pace allows. */
export class Sampler {
  readonly memory: MemoryMeter;
  readonly activity = new Activity();
  peakProcesses = 1;

  constructor(
    private readonly members: Members,
    private readonly limitBytes: number | undefined,
  ) {
    this.memory = new MemoryMeter(members.platform, limitBytes);
  }

  /** Returns the function that stops it. One failed look loses nothing that the next cannot find. */
  start(afterSample: (sample: Sample) => void): () => void {
    const { platform } = this.members;
    const { pace } = platform;
    const began = now();
    let quietPolls = 0;
    const pollBirths = (restMs: number): number => {
      quietPolls = attempt(() => this.members.poll(false)) ? 0 : quietPolls + 1;
      this.peakProcesses = Math.max(this.peakProcesses, this.members.unspared.length);
      return clamp(restMs, quietPolls < QUICK_POLLS ? (pace.births ?? 0) : SLOW_BIRTH_POLL_MS, LONGEST_PAUSE_MS);
    };
    const takeSample = (restMs: number): number => {
      const toolsBefore = platform.toolsStarted();
      attempt(() => afterSample(this.sample()));
      const owedMs = Math.min(LONGEST_OWED_MS, (platform.toolsStarted() - toolsBefore) * pace.perTool);
      const calmPause = (ms: number): number => Math.max(owedMs, Math.min(ms, longestPauseAt(now() - began, pace)));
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
    const entries = this.members.unspared.map(({ entry }) => entry);
    this.peakProcesses = Math.max(this.peakProcesses, entries.length);
    // A command may only be waiting for a spared program, such as a build daemon, to do its work.
    const hasWorked = this.activity.sample(this.members.all.map(({ entry }) => entry));
    return { isOverMemory: this.memory.sample(entries), hasWorked };
  }
}
