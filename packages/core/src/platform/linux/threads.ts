import type { ProcessId, ThreadEntry } from '../types';
import { listNumbers, numberAfter, readShort } from './files';
import { TICKS_PER_SECOND } from './table';

/** Node's thread that keeps V8's timers. It reads once for each write that sets one. */
const TIMER_THREAD = 'DelayedTask';

export function threadsOf({ pid }: ProcessId): ThreadEntry[] | undefined {
  let timersSet = 0;
  const threads = (listNumbers(`/proc/${pid}/task`) ?? []).flatMap((id) => {
    const io = readShort(`/proc/${pid}/task/${id}/io`);
    const reads = numberAfter('syscr:', io);
    const stat = readShort(`/proc/${pid}/task/${id}/stat`);
    if (reads === undefined || !stat) return [];
    if (stat.includes(TIMER_THREAD)) timersSet = reads;
    const fields = stat.replace(/.*\) /s, '').split(' ');
    const cpuSeconds = (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
    return { id, cpuSeconds, isRunnable: fields[0] === 'R', progress: reads + (numberAfter('syscw:', io) ?? 0) };
  });
  // A kernel that does not count shows only zeros.
  const isCounted = threads.some(({ progress }) => progress > 0) || countsOwnCalls();
  return isCounted ? threads.map((thread) => ({ ...thread, timersSet })) : undefined;
}

const countsOwnCalls = (): boolean => Boolean(numberAfter('syscr:', readShort('/proc/thread-self/io')));
