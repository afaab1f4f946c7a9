import type { ProcessId, Wait } from '../types';
import { readShort } from './files';

/** By the kernel's function in which a thread sleeps. A terminal's reads and writes both wait in `wait_woken`. */
const WAITS: [RegExp, Wait][] = [
  [/ep_poll|epoll/, 'events'],
  [/futex/, 'lock'],
  [/pipe_write|sock_alloc_send|sk_stream_wait/, 'write'],
  [/pipe_read|pipe_wait|unix_stream|wait_woken|wait_for_partner|fifo_open|tty_read/, 'read'],
];

export function waitOf({ pid }: ProcessId): Wait | undefined {
  const state = /.*\) (\S)/s.exec(readShort(`/proc/${pid}/stat`) ?? '')?.[1];
  if (!state || state === 'Z') return undefined;
  const place = state === 'R' ? '' : (readShort(`/proc/${pid}/wchan`) ?? '');
  return WAITS.find(([names]) => names.test(place))?.[1] ?? (state === 'S' && place !== '0' ? 'asleep' : 'running');
}
