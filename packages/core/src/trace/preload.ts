// Loaded into every Node process of a traced run, and into `bun test`. It prints nothing, never throws, and adds no
// listener. While tests pass, it calls nothing that they can have replaced.

import { attempt } from '../errors';
import { find, tracedInspectorPort } from '../runs/journal-format';
import { followChildren } from './children';
import { followExit, followHandles } from './handles';
import { followHeap } from './heap';
import { journal, usersOptions } from './notes';
import { followBun } from './runners/bun';
import { followJest } from './runners/jest-process';
import { followTimers } from './timers';

const DEFAULT_PORT = 9229;

function hide(): void {
  if (usersOptions === undefined) delete process.env.NODE_OPTIONS;
  else process.env.NODE_OPTIONS = usersOptions;
  if (process.debugPort === DEFAULT_PORT && !find(/--(inspect|debug)/, `${process.execArgv} ${usersOptions}`))
    process.debugPort = tracedInspectorPort(process.pid);
}

// The heap's timer comes before those that are followed.
const NODE_STEPS = [hide, followChildren, followHandles, followExit, followJest, followHeap, followTimers];
if (journal) for (const step of process.versions.bun ? [followBun] : NODE_STEPS) attempt(step);
