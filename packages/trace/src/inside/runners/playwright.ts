// Playwright Test sets a timer before each test, hook and fixture, and clears it when that is over.

import { onFire } from '../late-work';
import { createRequire } from '../node';
import { safely } from '../observe';
import { type Owner, running } from '../owners';
import { begin, beginFile, currentFile, end, enterFunctionOf, noteFailure, pause, useRunner } from '../tests';
import type { Timer } from '../thread';
import { captureTimeout } from '../waits';

interface TestInfo {
  title: string;
  file: string;
  retry: number;
  project: { retries: number };
  _timeoutManager?: { _running?: { runnable: { type: string } } };
}

export function usePlaywright(workerFile: string): void {
  const load = createRequire(workerFile);
  const globals: { currentTestInfo(): TestInfo | null } =
    safely(() => load('../globals.js')) ?? load('../common/globals.js');
  const cache: { serializeCompilationCache(): { sourceMaps: [string, string][] } } | undefined = safely(
    () => safely(() => load('../common/index.js').cc) ?? load('../transform/compilationCache.js'),
  );
  let maps = new Map<string, string>();
  function mapOf(file: string): string | undefined {
    // This copies Playwright's whole cache, so it is done only for a file that is new.
    if (!maps.has(file)) maps = new Map(cache?.serializeCompilationCache().sourceMaps);
    return maps.get(file);
  }
  let last: { info: WeakRef<TestInfo>; owner: Owner } | undefined;

  function onTimer(timer: Timer, callers: string): void {
    const info = callers.startsWith('_updateTimeout ') ? globals.currentTestInfo() : null;
    if (!info) return;
    if (last?.info.deref() !== info) {
      if (last) end(last.owner);
      if (info.file !== currentFile.name.file) beginFile(info.file);
      last = { info: new WeakRef(info), owner: begin({ test: info.title }) };
    }
    const { owner } = last;
    const hook = /^(before|after)(Each|All)$/.exec(info._timeoutManager?._running?.runnable.type ?? '')?.[0];
    const isLastTry = info.retry >= info.project.retries;
    enterFunctionOf(owner);
    onFire(timer, () => isLastTry && noteFailure(owner, { ...captureTimeout(owner), owner: { ...owner.name, hook } }));
  }

  const poll = (): void => {
    if (last && running.size > 0 && !globals.currentTestInfo()) pause(last.owner);
  };
  useRunner({ name: 'playwright', onTimer, poll, mapOf });
}
