// Awaits that were made too quickly for their stacks to be taken. Those that are still pending at the next beat get theirs then.

import { safely } from './observe';
import type { Owner, Work } from './owners';
import { type Call, captureCall } from './stack';

/** Of a test's oldest, and again of the newest. Those in between are mostly the losers of races. */
const KEPT = 8;

let unplaced: Work[] = [];

export function awaitWithoutStack(owner: Owner, awaited: object): Work {
  const work: Work = { owner, role: 'unknown', frames: owner.unseen.frames, awaited };
  if (unplaced.push(work) > 8 * KEPT) {
    unplaced = unplaced.filter((one) => one.awaited && !one.owner.hasEnded);
    unplaced.splice(KEPT, unplaced.length - 2 * KEPT);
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
    takeStackOf(work.awaited, ({ frames, hasOwnCode, isDirect }) => {
      if (!work.awaited || !isDirect) return;
      Object.assign(work, { role: 'own', frames, hasOwnCode });
      work.owner.addAwait(work);
    });
  }
}
