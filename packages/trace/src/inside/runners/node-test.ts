// Each test and hook of node:test is an async resource, and its function runs in that resource's scope.

import { AsyncResource, script } from '../node';
import { onRead } from '../observe';
import type { Owner } from '../owners';
import { begin, beginFile, currentFile, end, noteFailure, useRunner } from '../tests';
import { thread } from '../thread';
import { captureTimeout } from '../waits';
import { assign } from '../work';

interface Test {
  name: string;
  /** The root of all tests has none. */
  parent?: object | null;
  hookType?: string;
  isTodo?: boolean;
  expectFailure?: unknown;
  error?: { failureType?: string } | null;
  /** With one process for all files, only this tells them apart. */
  loc?: { file?: string };
}

const { asyncId } = AsyncResource.prototype;
const owners = new WeakMap<Test, Owner>();
/** Their errors are set only after we have been told. */
let failing: Test[] = [];
let isFollowing = false;

function poll(): void {
  if (failing.length === 0) return;
  for (const test of failing) {
    const owner = owners.get(test);
    if (!owner || test.isTodo || test.expectFailure) continue;
    noteFailure(owner, test.error?.failureType === 'testTimeoutFailure' ? captureTimeout(owner) : undefined);
    if (test.hookType) end(owner);
  }
  failing = [];
}

function noticeRun(test: Test): void {
  if (test.constructor.name === 'Suite' || !(test.parent ?? test.hookType)) return;
  const file = process.execArgv.includes('--test') ? test.loc?.file : script || undefined;
  if (file && file !== currentFile.name.file) beginFile(file);
  const owner = begin(test.hookType ? { hook: test.hookType } : { test: test.name }, owners.get(test.parent as Test));
  owners.set(test, owner);
  assign(asyncId.call(test), owner.entry);
}

function noticeEnd(test: Test): void {
  poll();
  const owner = owners.get(test);
  if (owner) end(owner);
  owners.delete(test);
}

export function useNodeTest(): void {
  if (!thread.runner) useRunner({ name: 'node', poll });
}

export function followNodeTest(first: object): void {
  useNodeTest();
  if (isFollowing || thread.runner?.name !== 'node') return;
  isFollowing = true;
  let prototype = Object.getPrototypeOf(first);
  while (Object.getPrototypeOf(prototype) !== AsyncResource.prototype) prototype = Object.getPrototypeOf(prototype);
  onRead(prototype, 'runInAsyncScope', noticeRun);
  onRead<Test>(prototype, 'fail', (test) => test.error || failing.push(test));
  onRead<Test>(prototype, 'pass', (test) => test.hookType && noticeEnd(test));
  onRead(prototype, 'postRun', noticeEnd);
}
