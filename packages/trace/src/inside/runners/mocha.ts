// mocha runs one test or hook at a time, each through `Runnable.prototype.run`.

import { createRequire } from '../node';
import { onRead } from '../observe';
import type { Owner } from '../owners';
import { begin, beginFile, currentFile, end, noteFailure, pause, useRunner } from '../tests';
import { type CapturedTimeout, captureTimeout } from '../waits';
import { enter } from '../work';

interface Runnable {
  type: string;
  title: string;
  file?: string;
  parent?: { file?: string };
  ctx?: { currentTest?: Runnable };
}

let current: { owner: Owner; timeout?: CapturedTimeout } | undefined;
/** It lasts through its `afterEach` hooks. */
let lastTest: { runnable: Runnable; owner: Owner } | undefined;

/** A watch mode may run the same file again. */
let isNewRound = false;

function noticeRun(runnable: Runnable): void {
  const [, when, which] =
    /^"(before|after) (each|all)" hook/.exec(runnable.type === 'hook' ? runnable.title : '') ?? [];
  const test = !which ? runnable : which === 'each' ? runnable.ctx?.currentTest : undefined;
  if (lastTest && lastTest.runnable !== test) end(lastTest.owner);
  const file = test?.file ?? runnable.file ?? runnable.parent?.file;
  if (file && (file !== currentFile.name.file || isNewRound)) beginFile(file);
  isNewRound = false;
  const owner = begin({ test: test?.title, hook: which && (which === 'each' ? `${when}Each` : when) });
  current = { owner };
  if (!which || lastTest?.runnable !== test) lastTest = which ? undefined : { runnable, owner };
  enter(owner.entry);
}

/** `runnerFile` is mocha's lib/runner.js. From version 12 its classes are named exports. */
export function useMocha(runnerFile: string): void {
  const load = createRequire(runnerFile);
  const [runnable, runner] = [load('./runnable.js'), load('./runner.js')];
  const [Runnable, Runner] = [(runnable.Runnable ?? runnable).prototype, (runner.Runner ?? runner).prototype];
  if (!Runnable._timeoutError) return;
  useRunner({ name: 'mocha' });
  onRead<Runnable>(Runnable, 'run', (self) => self !== Runnable && noticeRun(self));
  onRead(Runnable, '_timeoutError', () => {
    if (current) current.timeout = captureTimeout(current.owner);
  });
  onRead(Runner, 'run', () => {
    isNewRound = true;
  });
  // A test that will be tried again is not failed.
  onRead(Runner, 'fail', () => {
    if (!current) return;
    noteFailure(current.owner, current.timeout);
    current.timeout = undefined;
  });
  // The runner emits nothing while a test or a hook runs.
  onRead(Runner, 'emit', () => current && pause(current.owner));
}
