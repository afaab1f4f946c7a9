import type { ProcessId, ThreadEntry } from '../types';
import { listNumbers, numberAfter, readShort } from './files';
import { TICKS_PER_SECOND } from './table';

export function threadsOf({ pid }: ProcessId): ThreadEntry[] | undefined {
  const threads = (listNumbers(`/proc/${pid}/task`) ?? []).flatMap((id) => {
    const io = readShort(`/proc/${pid}/task/${id}/io`);
    const reads = numberAfter('syscr:', io);
    const fields = readShort(`/proc/${pid}/task/${id}/stat`)?.replace(/.*\) /s, '').split(' ');
    if (reads === undefined || !fields) return [];
    const cpuSeconds = (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
    return { id, cpuSeconds, isRunnable: fields[0] === 'R', progress: reads + (numberAfter('syscw:', io) ?? 0) };
  });
  // A kernel that does not count shows only zeros.
  return threads.some(({ progress }) => progress > 0) || countsOwnCalls() ? threads : undefined;
}

const countsOwnCalls = (): boolean => Boolean(numberAfter('syscr:', readShort('/proc/thread-self/io')));
