// Recognises the runner of this thread, and the moments at which a runner stops waiting.

import type { Frame } from '../../format';
import { listOpen, liveWorkers } from '../handles';
import { onFire } from '../late-work';
import { execArgv, script, startingVariables, threadId } from '../node';
import { note } from '../notes';
import { beforeCall, intercept, safely } from '../observe';
import { type Call, callersIn, captureCall } from '../stack';
import { type Timer, thread } from '../thread';
import { useAva } from './ava';
import { useJestIfLoaded } from './jest';
import { useMocha } from './mocha';
import { followNodeTest, useNodeTest } from './node-test';
import { usePlaywright } from './playwright';
import { followVitest, noticeContext } from './vitest';

/** The runners that are known by a file of theirs on the stack of a tick or a timer. */
const BY_CALLER: [RegExp, (file: string) => void][] = [
  [/\/node_modules\/mocha\/lib\/runner\.js$/, useMocha],
  [/\/node_modules\/ava\/lib\/runner\.js$/, useAva],
  [/\/node_modules\/playwright\/lib\/worker\//, usePlaywright],
];

/** The programs that leave their tests to workers. */
const DIRECTS = /\/node_modules\/(?:\.bin\/|@)?(jest|vitest|ava|playwright)(?!.*(worker|process))/;

/** The callers of the timer at which a runner gives up waiting for its workers, or for itself, to end. */
const GIVES_UP: [RegExp, string][] = [
  [/^\S* .*\/jest-worker\/build\/.*\nend .*\/jest-worker\//, 'jest'],
  [/^exit .*\/vitest\/dist\//, 'vitest'],
  [/^setCappedTimeout .*\ndebounce .*\/ava\/lib\/api\.js/, 'ava'],
];

/** The callers from which a runner exits although something may be open. */
const FORCES_EXIT =
  /\/(exit(-x)?\/lib\/exit\.js|mocha\/lib\/cli\/run-helpers\.c?js|workerpool\/(src|dist)\/worker\.js)$|^node:internal\/test_runner\/test$/;

const isNodeTestParent = execArgv.includes('--test') && !/isolation[= ]none/.test(execArgv.join(' '));

export function noticeRunnerIn(frames: Frame[]): void {
  const file = frames[0]?.file ?? '';
  BY_CALLER.find(([pattern]) => pattern.test(file))?.[1](file);
}

/** Called for each new resource. */
export function noticeRunnerOf(type: string, resource: object): void {
  if (type === 'Test' && !isNodeTestParent) followNodeTest(resource);
  else followVitest();
}

export function watchRunnersTimer(timer: Timer, { frames }: Call): void {
  if (!thread.runner) noticeRunnerIn(frames);
  const callers = callersIn(frames);
  thread.runner?.onTimer?.(timer, callers, frames);
  const runner = GIVES_UP.find(([pattern]) => pattern.test(callers))?.[1];
  if (!runner) return;
  onFire(timer, () => {
    thread.directs = runner;
    if (runner === 'vitest') note({ kind: 'forced-exit', ...listOpen() });
    else note({ kind: 'gave-up', ...liveWorkers() });
  });
}

export function followForcedExit(): void {
  if (threadId !== 0) return;
  const own = process as unknown as { reallyExit: object };
  own.reallyExit = beforeCall(own.reallyExit, () => {
    const { frames, hasOwnCode } = captureCall(8);
    const isForced = !hasOwnCode && frames.some(({ file }) => FORCES_EXIT.test(file));
    if (isForced && (thread.runner ?? thread.directs)) note({ kind: 'forced-exit', ...listOpen() });
  });
}

export function watchForRunners(): void {
  thread.directs = isNodeTestParent ? 'node' : threadId === 0 ? DIRECTS.exec(script)?.[1] : undefined;
  if (thread.directs) note({ kind: 'runner' });
  if (startingVariables.isNodeTestFile && !isNodeTestParent) useNodeTest();
  // jest and vitest's vm pools make a context for each file.
  const around = (proceed: (args: unknown[]) => object, _: unknown, args: unknown[]): object => {
    const context = proceed(args);
    safely(() => useJestIfLoaded() || noticeContext(context));
    return context;
  };
  const isBetweenFiles = (): boolean => !thread.runner || thread.runner.isBetweenFiles?.() === true;
  intercept(require('node:vm'), 'createContext', around, isBetweenFiles);
}
