// ava runs a file's tests side by side in one worker, and shows nothing of them. So all work there is the file's, and the
// guard tells the tests apart by their lines.

import type { Frame } from '../../format';
import { onFire } from '../late-work';
import { threadOwner } from '../owners';
import { noteFailure, useRunner } from '../tests';
import type { Timer } from '../thread';
import { captureTimeout } from '../waits';

/** `t.timeout()` sets this timer, which is cleared if its test ends in time. */
function onTimer(timer: Timer, callers: string, frames: Frame[]): void {
  const test = /^setCappedTimeout .*\ntimeout .*\/ava\/lib\/test\.js/.test(callers) && frames.find(({ line }) => line);
  if (!test) return;
  const isInTest = ({ file, functionLine, functionColumn }: Frame): boolean =>
    file === test.file && functionLine === test.functionLine && functionColumn === test.functionColumn;
  onFire(timer, () => {
    const wait = captureTimeout(threadOwner);
    const main = wait.awaits.findLastIndex(([top]) => top && isInTest(top));
    if (main >= 0) noteFailure(threadOwner, { ...wait, main, handles: [] });
  });
}

export function useAva(): void {
  threadOwner.runnersWork.role = 'test';
  useRunner({ name: 'ava', onTimer });
}
