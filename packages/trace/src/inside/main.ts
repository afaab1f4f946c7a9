// Starts the trace in one thread.

import { REALM } from '../format';
import { addToAllowance } from './allowance';
import { followBlockingCalls, followWorkers } from './children';
import { forgetDoneTimers } from './handles';
import { checkHeap } from './heap';
import { checkKeptFiles, noteKeptFiles } from './kept-files';
import { getEnvironmentData, isMainThread, setInterval } from './node';
import { note } from './notes';
import { safely } from './observe';
import { followResources } from './resources';
import { followForcedExit, watchForRunners } from './runners';
import { keepLoadersMaps, watchForLoadHooks } from './sources';
import { STARTED_BY_TEST } from './tests';
import { thread } from './thread';
import { placePendingAwaits } from './unplaced';
import { BEAT_MS, checkProgress } from './waiting';

const EACH_BEAT = [addToAllowance, placePendingAwaits, forgetDoneTimers, checkHeap, checkKeptFiles, checkProgress];

function beat(): void {
  for (const step of [thread.runner?.poll, ...EACH_BEAT]) if (step) safely(step);
}

if (getEnvironmentData(STARTED_BY_TEST) === undefined) {
  setInterval(beat, BEAT_MS).unref();
  followResources();
  Object.assign(globalThis, { [REALM.afterCollection]: noteKeptFiles });
  if (isMainThread) note({ kind: 'loaded' });
  for (const step of [
    keepLoadersMaps,
    watchForLoadHooks,
    followBlockingCalls,
    followWorkers,
    followForcedExit,
    watchForRunners,
  ])
    safely(step);
}
