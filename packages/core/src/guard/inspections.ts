// How `why` affects a guarded run: the memory that an inspection adds, and the tests that its signal ends.

import { keyOf } from '../platform/tree';
import type { Notice } from '../runs/notices';
import type { Intervention } from '../runs/result';

/** No inspection adds more than this to a process's memory. */
const LARGEST_LOOK_BYTES = 128 * 2 ** 20;

/** What inspections have added to each process, or may be adding now, by `keyOf`. */
export function bytesOfInspections(notices: Notice[]): Map<string, number> {
  const [added, pending] = [new Map<string, number>(), new Map<string, number>()];
  for (const { asked, looked } of notices) {
    if (asked) pending.set(keyOf(asked), LARGEST_LOOK_BYTES);
    if (!looked) continue;
    pending.delete(keyOf(looked));
    added.set(keyOf(looked), Math.min(LARGEST_LOOK_BYTES, (added.get(keyOf(looked)) ?? 0) + looked.addedBytes));
  }
  return new Map([...added, ...pending]);
}

/** The processes that were signalled and never seen to survive that. Call this once the command has ended. */
export function endedByInspections(notices: Notice[]): Intervention[] {
  const open = new Map<string, NonNullable<Notice['asked']>>();
  for (const { asked, survived } of notices) {
    if (asked) open.set(keyOf(asked), asked);
    if (survived) open.delete(keyOf(survived));
  }
  const reason = 'it ended as it was asked, as when it has a SIGUSR1 listener that exits';
  return [...open.values()].map(({ pid, command }) => ({ by: 'why', rule: 'look', reason, pid, command }));
}
