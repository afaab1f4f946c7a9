// Work that runs after its test has ended, or after its file has been torn down.

import type { LateEffect } from '../format';
import { nextTick, promiseHooks } from './node';
import { note } from './notes';
import { beforeCall, hiddenField, onRead } from './observe';
import { type Owner, running, type Work } from './owners';
import { originOf } from './sources';
import { captureCall, isOwnFile } from './stack';
import type { Timer } from './thread';
import { currentWork } from './work';

const MOST_NOTES = 200;
const MOST_MEANWHILE = 20;

const timerWork = hiddenField<Work>();
const meanwhile = new WeakMap<Owner, Set<Work>>();
const noted = new WeakMap<Work, LateEffect[]>();
let notes = 0;

const isLate = (work: Work): boolean => work.hasOwnCode === true && !work.isFromSocket && work.owner.lifetime.isOver;

/** What a hook begins may be meant to last, so it counts as late only if it throws. */
const isLeftByHook = (work: Work): boolean =>
  work.owner.hasEnded && work.hasOwnCode === true && !work.timer && isProjects(work);

/** Once its file has been torn down, no work can be serving another test: not a library's, and not a socket's. */
const mayThrowLate = (work: Work): boolean =>
  isLate(work) || isLeftByHook(work) || (work.owner.file.isOver && work.role !== 'runner' && work.frames.length > 0);

/** Not a library's, which may by now be serving another test. jsdom and happy-dom only pass a timer on. */
function isProjects({ role, timer, frames }: Work): boolean {
  if (!timer) return role === 'test' || role === 'own';
  return isOwnFile(frames.find(({ file }) => !/\/node_modules\/(jsdom|happy-dom)\//.test(file))?.file ?? '');
}

function noteLate(work: Work, effect: LateEffect, during?: string): void {
  const effects = noted.get(work) ?? [];
  if (effects.includes(effect) || notes++ >= MOST_NOTES) return;
  noted.set(work, [...effects, effect]);
  note({ kind: 'late', effect, during, timer: work.timer, isFromSocket: work.isFromSocket, ...originOf(work) });
}

/** Call this as a piece of work comes due. */
export function noticeIfLate(work: Work): void {
  if (!isLate(work)) return;
  const left = work.leftAs ?? work;
  if (work.owner.file.isOver) noteLate(left, 'after-teardown');
  // That is all that jest does about a late import or a late log.
  if (work.owner.file.isOver && !process.exitCode) nextTick(() => process.exitCode && noteLate(left, 'failed-run'));
  if (!isProjects(work) || !work.owner.isTest) return;
  for (const test of running) {
    const others = meanwhile.get(test) ?? new Set();
    if (test.isTest && others.size < MOST_MEANWHILE) meanwhile.set(test, others.add(left));
  }
}

export function noteWhatRanDuring(failedTest: Owner): void {
  for (const work of meanwhile.get(failedTest) ?? []) noteLate(work, 'meanwhile', failedTest.name.test);
}

/** A timer reads this field just before it calls back. */
export const onFire = (timer: Timer, notice: () => void): void => onRead(timer, '_timerArgs', notice);

function watchTimer(timer: Timer): void {
  onFire(timer, () => noticeIfLate(timerWork.get(timer) as Work));
}

export function followTimer(timer: Timer, work: Work): void {
  if (!work.hasOwnCode || work.isFromSocket) return;
  timerWork.add(timer, work);
  const { lifetime } = work.owner;
  if (lifetime.isOver) watchTimer(timer);
  else if (lifetime.timers.push(new WeakRef(timer)) % 1000 === 0) lifetime.timers = lifetime.timers.filter(pending);
}

const pending = (reference: WeakRef<Timer>): boolean => reference.deref()?._destroyed === false;

let isWatchingErrors = false;

/** Node emits an event for each uncaught error and unhandled rejection. A listener of ours would change what it does next. */
function watchErrors(): void {
  isWatchingErrors = true;
  let lastSettledIn: Work | undefined;
  promiseHooks.onSettled(() => {
    lastSettledIn = currentWork();
  });
  function notice(): void {
    const thrower = currentWork();
    if (!mayThrowLate(thrower) && !(lastSettledIn && mayThrowLate(lastSettledIn))) return;
    const { nodeCaller } = captureCall(2);
    const work = { 'node:internal/process/execution': thrower, 'node:internal/process/promises': lastSettledIn }[
      nodeCaller ?? ''
    ];
    if (!work || !mayThrowLate(work)) return;
    const left = work.leftAs ?? work;
    if (isProjects(left) || running.size === 0 || work === lastSettledIn) noteLate(left, 'threw');
  }
  const prototype = Object.getPrototypeOf(process);
  const holder = Object.hasOwn(process, 'emit') ? process : prototype;
  Object.defineProperty(holder, 'emit', {
    value: beforeCall(process.emit, notice),
    writable: true,
    configurable: true,
  });
}

export function markOver(owner: Owner): void {
  owner.isOver = true;
  for (const reference of owner.timers.splice(0).filter(pending)) watchTimer(reference.deref() as Timer);
  if (!isWatchingErrors) watchErrors();
}
