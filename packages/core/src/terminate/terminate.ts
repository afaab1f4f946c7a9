import type { ProcessReader } from '../platform/contract';
import { keyOf } from '../platform/tree';
import type { ProcessEntry } from '../platform/types';
import { now, sleep } from '../time';
import { signalProcesses } from './signal';
import { StopRequests } from './stop-requests';

const POLL_MS = 10;
const LONGEST_POLL_MS = 50;
/** A process that outlives SIGKILL this long is stuck in the kernel. */
const GIVE_UP_MS = 5000;
/** A request to stop that is a little older than its grace period is still the one being waited for. */
const REQUEST_SLACK_MS = 1000;

export interface Target {
  entry: ProcessEntry;
  signal: NodeJS.Signals;
  graceMs: number;
}

export interface Termination<T extends Target = Target> {
  target: T;
  /** We sent it a signal ourselves. */
  signalled: boolean;
  /** It needed SIGKILL. */
  forced: boolean;
  /** It was seen to be gone. */
  ended: boolean;
}

interface Progress<T extends Target> extends Termination<T> {
  deadline: number;
  asked: boolean;
  /** Born after the first round. */
  late: boolean;
  killedAt?: number;
  refused?: boolean;
}

/**
 * Ends what `find` finds: one signal each, SIGCONT for the stopped, SIGKILL after the grace period. It asks again
 * until nothing is left, so processes born meanwhile end too.
 */
export async function terminate<T extends Target>(
  reader: ProcessReader,
  find: () => T[],
  requests: StopRequests = new StopRequests(),
): Promise<Termination<T>[]> {
  const began = now();
  const known = new Map<string, Progress<T>>();

  function meet(target: T, late: boolean): Progress<T> {
    const askedAt = requests.asked(target.entry, target.graceMs + REQUEST_SLACK_MS);
    const deadline = Math.min(askedAt ?? began, began) + target.graceMs;
    return { target, deadline, asked: askedAt !== undefined, late, signalled: false, forced: false, ended: false };
  }

  /** The signals that are due to it now. */
  function advance(progress: Progress<T>, livePids: Set<number>): NodeJS.Signals[] {
    const { entry, signal, graceMs } = progress.target;
    if (now() >= progress.deadline && (progress.asked || progress.late)) {
      progress.forced = true;
      progress.killedAt ??= now();
      return ['SIGKILL'];
    }
    const due: NodeJS.Signals[] = [];
    // A child born during its parent's teardown is part of that teardown.
    if (!progress.asked && !(progress.late && livePids.has(entry.ppid))) {
      progress.asked = true;
      if (requests.note(entry, signal, graceMs)) due.push(signal);
    }
    return entry.state === 'stopped' ? [...due, 'SIGCONT'] : due;
  }

  function send(due: { progress: Progress<T>; signal: NodeJS.Signals }[]): void {
    const deliveries = signalProcesses(
      reader,
      due.map(({ progress, signal }) => ({ target: progress.target.entry, signal })),
    );
    for (const [index, { progress, signal }] of due.entries()) {
      progress.refused ||= deliveries[index] === 'refused';
      progress.signalled ||= deliveries[index] === 'sent' && signal !== 'SIGCONT';
    }
  }

  try {
    for (let round = 0; ; round++) {
      const targets = find();
      const livePids = new Set(targets.map(({ entry }) => entry.pid));
      for (const progress of known.values()) progress.ended = true;
      let waiting = false;
      const due: Parameters<typeof send>[0] = [];
      for (const target of targets) {
        const seen = known.get(keyOf(target.entry));
        const progress = seen ?? meet(target, round > 0);
        known.set(keyOf(target.entry), progress);
        progress.ended = false;
        // A dying process loses its command line, and the report needs it.
        progress.target = seen && target.entry.argv.length === 0 ? seen.target : target;
        if (progress.refused || now() - (progress.killedAt ?? now()) > GIVE_UP_MS) continue;
        waiting = true;
        // Between fork and exec a spared program still looks like its parent, so a newborn gets a second round.
        if (!seen && round > 0 && now() < progress.deadline) continue;
        due.push(...advance(progress, livePids).map((signal) => ({ progress, signal })));
      }
      if (!waiting) break;
      send(due);
      await sleep(Math.min(LONGEST_POLL_MS, POLL_MS + (now() - began) / 20));
    }
  } finally {
    requests.close();
  }
  return [...known.values()]
    .filter(({ asked, forced, ended }) => asked || forced || !ended)
    .map(({ target, signalled, forced, ended }) => ({ target, signalled, forced, ended }));
}
