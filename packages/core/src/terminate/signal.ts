import type { ChildProcess } from 'node:child_process';
import { codeOf } from '../errors';
import { findLive } from '../platform/tree';
import type { Platform, ProcessId } from '../platform/types';

// Every signal that the product sends leaves from this file.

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

/** Checks just before sending that the pid still names the same process. */
export function signalProcess(source: Platform, id: ProcessId, signal: NodeJS.Signals): Delivery {
  if (!isOrdinaryPid(id.pid)) return 'refused';
  if (!findLive(source, id)) return 'gone';
  return deliver(id.pid, signal);
}

/** A child's pid cannot be reused until we have waited for it, so this needs no process table. */
export function signalChild(child: ChildProcess, signal: NodeJS.Signals): void {
  child.kill(signal);
}

/** For a child that we made the leader of a group, where the process table cannot be read. */
export function signalChildGroup({ pid = 0 }: ChildProcess, signal: NodeJS.Signals): Delivery {
  return isOrdinaryPid(pid) ? deliver(-pid, signal) : 'refused';
}

export function signalSelf(signal: NodeJS.Signals): void {
  deliver(process.pid, signal);
}
