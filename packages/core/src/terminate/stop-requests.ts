import { keyOf } from '../platform/tree';
import type { ProcessEntry, ProcessId } from '../platform/types';
import { releaseLock, takeLock } from '../state/lock';
import { now } from '../time';

/** These have the same numbers on Linux and macOS. */
const SIGNAL_NUMBERS: Partial<Record<NodeJS.Signals, number>> = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

function ignores({ ignoredSignals }: ProcessEntry, signal: NodeJS.Signals): boolean {
  const number = SIGNAL_NUMBERS[signal];
  return number !== undefined && ((ignoredSignals >>> (number - 1)) & 1) === 1;
}

/**
 * Who has been asked to stop, and when. A second signal ruins an ffmpeg recording and cuts a teardown short, so each
 * process gets one, even between a terminal, nested guards, reaps and the daemon.
 */
export class StopRequests {
  private readonly askedAt = new Map<string, number>();
  private readonly locks = new Set<string>();

  /** Notes a signal that the process has had, or is about to. False if somebody else asked it first. */
  note(entry: ProcessEntry, signal: NodeJS.Signals, graceMs: number): boolean {
    if (ignores(entry, signal)) return true;
    const key = keyOf(entry);
    this.askedAt.set(key, now());
    if (this.locks.has(key)) return true;
    if (!takeLock(key, graceMs)) return false;
    this.locks.add(key);
    return true;
  }

  /** When the process was asked, unless it has outlived that request by more than `withinMs`. */
  asked(id: ProcessId, withinMs: number): number | undefined {
    const at = this.askedAt.get(keyOf(id));
    return at !== undefined && now() - at < withinMs ? at : undefined;
  }

  close(): void {
    for (const key of this.locks) releaseLock(key);
    this.locks.clear();
  }
}
