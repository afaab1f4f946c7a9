// Follows promises through V8's hooks, which unlike async_hooks leave nothing on a promise that a test could see.

import { noticeIfLate } from './late-work';
import { promiseHooks } from './node';
import { hiddenField } from './observe';
import type { Work } from './owners';
import type { Call } from './stack';
import { thread } from './thread';
import { awaitWithoutStack } from './unplaced';
import { currentWork, setActive, takeStack, workBegunBy } from './work';

const promiseWork = hiddenField<Work>();

const isSamePlace = ({ frames: [one] }: Work, { frames: [other] }: Call): boolean =>
  one?.line === other?.line && one?.column === other?.column && one?.file === other?.file;

/** For an `await`, or a call of `then`. */
function workOfReaction(parent: Work, awaited: object): Work {
  const { owner, role } = parent;
  if (role === 'runner') return parent;
  const call = takeStack(role === 'library' ? 'other' : 'await');
  // To await what is no promise, V8 first wraps it in one, which looks like an await that never ends.
  const wrapper = promiseWork.get(awaited);
  if (wrapper?.awaited) wrapper.awaited = undefined;
  if (wrapper?.hasOwnCode && (!call || isSamePlace(wrapper, call))) owner.awaits.delete(wrapper);
  if (!call) {
    if (role === 'test') [owner.main, owner.hasLostTrack] = [undefined, true];
    return awaitWithoutStack(parent, awaited);
  }
  const work = workBegunBy(parent, call);
  if (!call.isDirect) return work;
  work.owner.addAwait(work);
  work.role = role === 'test' ? 'test' : 'own';
  // A function's own await comes after those of all that it has just called.
  if (role === 'test') {
    if (owner.main && owner.main !== parent && owner.main.role === 'test') owner.main.role = 'own';
    [owner.main, owner.hasLostTrack] = [work, false];
  }
  return work;
}

// These run for every promise, so they catch their errors without the cost of a closure.
function init(promise: object, awaited: object | undefined): void {
  try {
    thread.runner?.poll?.();
    const parent = currentWork();
    promiseWork.add(promise, awaited ? workOfReaction(parent, awaited) : workBegunBy(parent, undefined));
  } catch {}
}

function before(promise: object): void {
  try {
    const work = promiseWork.get(promise);
    setActive(work);
    if (work?.awaited) work.awaited = undefined;
    if (!work?.hasOwnCode) return;
    work.owner.awaits.delete(work);
    noticeIfLate(work);
  } catch {}
}

export function followAwaits(): void {
  promiseHooks.createHook({ init, before, after: () => setActive(undefined) });
}
