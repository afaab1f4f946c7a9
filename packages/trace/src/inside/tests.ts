// What each runner's adapter reports: files, tests and hooks as they begin, time out and end.

import type { Owner as OwnerName } from '../format';
import { addToAllowance } from './allowance';
import { followAwaits } from './awaits';
import { noteFileStart } from './kept-files';
import { markOver, noteWhatRanDuring } from './late-work';
import { idleMs, setEnvironmentData } from './node';
import { note } from './notes';
import { Owner, running, threadOwner } from './owners';
import { writeRunning } from './running';
import { type Runner, thread } from './thread';
import type { CapturedTimeout } from './waits';
import { enter } from './work';

/** A worker that a test starts finds this among its environment data. */
export const STARTED_BY_TEST = 'test-orphan-guard:started-by-test';

export let currentFile: Owner = threadOwner;
let hasFailed = false;

export function useRunner(runner: Runner): void {
  thread.runner = runner;
  setEnvironmentData(STARTED_BY_TEST, true);
  idleMs();
  followAwaits();
  note({ kind: 'runner' });
}

export function beginFile(file: string): Owner {
  thread.progress++;
  currentFile = new Owner({ file });
  noteFileStart(file);
  writeRunning(currentFile);
  return currentFile;
}

/** For a runner that destroys a file's globals. */
export function tearDownFile(): void {
  thread.progress++;
  running.clear();
  markOver(currentFile);
  writeRunning(currentFile);
}

export function begin(name: Omit<OwnerName, 'file'>, within?: Owner): Owner {
  thread.progress++;
  addToAllowance(1);
  const owner = new Owner({ file: currentFile.name.file, ...name }, currentFile);
  owner.idleMsAtStart = idleMs();
  owner.within = within;
  running.add(owner);
  writeRunning(currentFile);
  return owner;
}

/** For a runner whose hooks and fixtures belong to their test. Call this just before it calls one of those functions. */
export function enterFunctionOf(owner: Owner): void {
  addToAllowance(1);
  Object.assign(owner, { main: undefined, hasLostTrack: false, blocked: undefined });
  owner.awaits.clear();
  owner.startedAt = Date.now();
  owner.idleMsAtStart = idleMs();
  enter(owner.entry);
}

/** `timeout` is what was captured, if that is what the runner failed it for. */
export function noteFailure(owner: Owner, timeout?: CapturedTimeout): void {
  if (!hasFailed) note({ kind: 'failed' });
  hasFailed = true;
  if (timeout) note({ kind: 'timeout', ...timeout });
  noteWhatRanDuring(owner);
}

/** Its function has returned, though its hooks may be still to come. */
export function pause(owner: Owner): void {
  if (running.delete(owner)) writeRunning(currentFile);
}

export function end(owner: Owner): void {
  thread.progress++;
  pause(owner);
  owner.hasEnded = true;
  if (owner.isTest) markOver(owner);
}
