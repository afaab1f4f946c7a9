// Awaits that were made too quickly for their stacks to be taken. Those that are still pending at the next beat get theirs then.

import { safely } from './observe';
import type { Work } from './owners';
import { type Call, captureCall } from './stack';
import { workBegunBy } from './work';

/** Those in between are mostly the losers of races. */
const KEPT = { oldest: 16, newest: 48, most: 256 };
/** The awaits of a test that has only just begun will most likely end by themselves. */
const SHORTEST_TEST_MS = 50;

let unplaced: Work[] = [];

export function awaitWithoutStack(parent: Work, awaited: object): Work {
  const { owner, frames, via, isFromSocket } = workBegunBy(parent, undefined);
  const work: Work = {
    owner,
    role: parent.role === 'library' ? 'library' : 'unknown',
    frames,
    via,
    isFromSocket,
    awaited,
  };
  if (unplaced.push(work) > KEPT.most) {
    unplaced = unplaced.filter((one) => one.awaited && !one.owner.hasEnded);
    unplaced.splice(KEPT.oldest, unplaced.length - KEPT.oldest - KEPT.newest);
  }
  return work;
}

const ignore = (): void => {};

/**
 * V8 ends a stack with the functions that await the running reaction's promise, or a promise that `then` has made of that
 * one. So a `then` claims to have made the awaited promise. The lead never settles, which leaves that promise untouched.
 */
function takeStackOf(awaited: object, use: (call: Call) => void): void {
  const lead = Promise.resolve().then(() => {
    safely(() => use(captureCall(14, true)));
    return new Promise(ignore);
  });
  function Claim(begin: (resolve: unknown, reject: unknown) => void): object {
    begin(ignore, ignore);
    return awaited;
  }
  Promise.prototype.then.call(Object.setPrototypeOf(lead, { constructor: { [Symbol.species]: Claim } }));
}

export function placePendingAwaits(): void {
  for (const work of unplaced.splice(0)) {
    if (!work.awaited) continue;
    if (Date.now() - work.owner.startedAt < SHORTEST_TEST_MS) unplaced.push(work);
    else
      takeStackOf(work.awaited, ({ frames, hasOwnCode, isDirect }) => {
        if (work.awaited && isDirect) work.owner.addAwait(Object.assign(work, { role: 'own', frames, hasOwnCode }));
      });
  }
}
