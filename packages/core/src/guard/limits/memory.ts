import type { Pace, ProcessReader } from '../../platform/contract';
import { keyOf } from '../../platform/tree';
import type { ProcessEntry } from '../../platform/types';
import { clamp, now } from '../../time';

/** An exact reading is costly. These are the least gaps for a new peak, and for a run that may be over its limit. */
const PEAK_READ_GAP_MS = 500;
const DOUBT_READ_GAP_MS = 2000;
/** On macOS that reading runs `top`, which is slow on a busy machine. */
const DOUBT_REST_FACTOR = 10;
const PEAK_STEP = 1.05;
/** A peak this much higher is read at once, since it may be gone after the gap. */
const PEAK_LEAP = 1.5;
/** However calm a run has been, it may begin to grow by this many bytes a millisecond. */
const ASSUMED_GROWTH = 50_000;

/** How soon to sample again: before the run, at its present growth, has used half of the room that it has left. */
export function pauseBeforeSample(roomBytes: number, bytesPerMs: number, { sample, quickestSample }: Pace): number {
  return clamp(roomBytes / Math.max(ASSUMED_GROWTH, bytesPerMs) / 2, quickestSample, sample);
}

/** A young run is sampled more often, since its peak may come and go within one usual pause. */
export const longestPauseAt = (ageMs: number, { sample }: Pace): number => Math.max(sample / 4, ageMs / 2);

/** Follows a run's real memory. Resident sizes are cheap and count shared pages many times, so exact readings correct them. */
export class MemoryMeter {
  bytes = 0;
  peakBytes = 0;
  bytesPerMs = 0;
  /** The memory that `why` has added to each process, by `keyOf`. It does not count toward the limit. */
  forgiven: ReadonlyMap<string, number> = new Map();
  /** By how much each process's resident size was too high. */
  private excess = new Map<string, number>();
  private readAt = -Infinity;
  private readCostMs = 0;
  private sampledAt = now();

  constructor(
    private readonly reader: ProcessReader,
    private readonly limitBytes: number = Infinity,
  ) {}

  /** Returns whether the run is over its limit. Only an exact reading can say so. */
  sample(entries: ProcessEntry[]): boolean {
    const sum = (bytesOf: (entry: ProcessEntry) => number): number =>
      entries.reduce((total, entry) => total + Math.max(0, bytesOf(entry)), 0);
    let bytes = sum((entry) => entry.rssBytes - (this.excess.get(keyOf(entry)) ?? 0));
    const gap = now() - this.readAt;
    const isInDoubt = (): boolean =>
      this.limitBytes < Infinity &&
      (sum(({ rssBytes }) => rssBytes) > this.limitBytes || this.reader.compressesMemory());
    const isExact =
      bytes > this.limitBytes ||
      bytes > this.peakBytes * PEAK_LEAP ||
      (bytes > this.peakBytes * PEAK_STEP && gap >= PEAK_READ_GAP_MS) ||
      (gap >= Math.max(DOUBT_READ_GAP_MS, this.readCostMs * DOUBT_REST_FACTOR) && isInDoubt());
    if (isExact) {
      const began = now();
      const real = this.reader.realMemory(entries);
      const realOf = ({ pid, rssBytes }: ProcessEntry): number => real.get(pid) ?? rssBytes;
      this.excess = new Map(entries.map((entry) => [keyOf(entry), entry.rssBytes - realOf(entry)]));
      [this.readAt, this.readCostMs] = [now(), now() - began];
      bytes = sum(realOf);
    }
    // The peak leaves out a process that has had no exact reading.
    const known = sum((entry) => entry.rssBytes - (this.excess.get(keyOf(entry)) ?? entry.rssBytes));
    this.peakBytes = Math.max(this.peakBytes, known);
    this.bytesPerMs = (bytes - this.bytes) / Math.max(1, now() - this.sampledAt);
    [this.bytes, this.sampledAt] = [bytes, now()];
    return bytes - sum((entry) => this.forgiven.get(keyOf(entry)) ?? 0) > this.limitBytes;
  }
}
