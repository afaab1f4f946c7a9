import { codeOf } from '../errors';
import type { ProcessReader } from '../platform/contract';
import { ProcessTree } from '../platform/tree';
import type { ProcessId } from '../platform/types';

// Every signal leaves from this file, but those to a child of our own, whose pid cannot be reused before we have waited for it.

export type Delivery = 'sent' | 'gone' | 'refused';

function deliver(target: number, signal: NodeJS.Signals): Delivery {
  try {
    process.kill(target, signal);
    return 'sent';
  } catch (error) {
    return codeOf(error) === 'ESRCH' ? 'gone' : 'refused';
  }
}

/** 0, 1 and negative numbers would reach a whole group, init or every process. */
const isOrdinaryPid = (pid: number): boolean => Number.isInteger(pid) && pid > 1 && pid !== process.pid;

export interface Order {
  target: ProcessId;
  signal: NodeJS.Signals;
}

/** Checks just before sending, with one reading for all, that each pid still names the same process. */
export function signalProcesses(reader: ProcessReader, orders: Order[]): Delivery[] {
  const pids = new Set(orders.map(({ target }) => target.pid).filter(isOrdinaryPid));
  const table = new ProcessTree(reader.read([...pids]));
  return orders.map(({ target, signal }) => {
    if (!pids.has(target.pid)) return 'refused';
    return table.find(target) ? deliver(target.pid, signal) : 'gone';
  });
}

/** For a group that we made, or else a child that nobody has waited for, so that its number can be no other's. */
export function signalUnchecked(
  { group, commandPid }: { group?: number; commandPid?: number },
  signal: NodeJS.Signals,
): Delivery {
  const pid = group ?? commandPid ?? 0;
  return isOrdinaryPid(pid) ? deliver(group ? -pid : pid, signal) : 'refused';
}

export function signalSelf(signal: NodeJS.Signals): void {
  deliver(process.pid, signal);
}
