// Follows promises through V8's hooks, which unlike async_hooks leave nothing on a promise that a test could see.

import { noticeIfLate } from './late-work';
import { promiseHooks } from './node';
import { hiddenField } from './observe';
import type { Work } from './owners';
import { thread } from './thread';
import { currentWork, setActive, stackKindIn, takeStack, workBegunBy } from './work';

const MOST_PENDING = 200;

const promiseWork = hiddenField<Work>();

const isSamePlace = ({ frames: [one] }: Work, { frames: [other] }: Work): boolean =>
  one?.line === other?.line && one?.column === other?.column && one?.file === other?.file;

/** For an `await`, or a call of `then`. */
function workOfReaction(parent: Work, awaited: object): Work {
  const { owner, role } = parent;
  if (role === 'runner') return parent;
  const call = takeStack(stackKindIn(parent));
  if (!call && role === 'test') {
    owner.hasLostTrack = true;
    return owner.entry;
  }
  const work = workBegunBy(parent, call);
  if (!call?.isDirect) return work;
  // To await what is no promise, V8 first wraps it in one.
  const wrapper = promiseWork.get(awaited);
  if (wrapper && isSamePlace(wrapper, work)) owner.awaits.delete(wrapper);
  if (work.owner.awaits.size < MOST_PENDING) work.owner.awaits.add(work);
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
    if (!work?.hasOwnCode) return;
    work.owner.awaits.delete(work);
    noticeIfLate(work);
  } catch {}
}

export function followAwaits(): void {
  promiseHooks.createHook({ init, before, after: () => setActive(undefined) });
}
