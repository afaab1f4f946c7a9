// Passes each piece of work's owner and line on to what that work begins in turn.

import { mayTakeStack, type StackKind } from './allowance';
import { executionAsyncId, nextTick } from './node';
import { running, threadOwner, type Work } from './owners';
import { type Call, captureCall } from './stack';

const DEPTHS: Record<StackKind, number> = { await: 14, test: 14, other: 14, timer: 24, longTimer: 24, handle: 60 };
const MOST_FRAMES = 60;
/** Node does not tell us when a resource has gone, so each takes the place of an older one. */
const RECENT = 2 ** 14;

const recentIds: number[] = new Array(RECENT).fill(-1);
const recentWork: (Work | undefined)[] = new Array(RECENT).fill(undefined);
/** By async id, the work of each timer and handle that is open. */
export const lastingWork = new Map<number, Work>();
/** The work of the promise whose reaction runs, or of the test that has just been entered, and the scope that it runs in. */
let active: Work | undefined;
let activeId = -1;

export function currentWork(): Work {
  const id = executionAsyncId();
  if (active && id === activeId) return active;
  const work = recentIds[id % RECENT] === id ? recentWork[id % RECENT] : lastingWork.get(id);
  return work ?? active ?? threadOwner.runnersWork;
}

export function setActive(work: Work | undefined): void {
  active = work;
  if (work) activeId = executionAsyncId();
}

/** All that is begun from here until this turn ends belongs to that work. */
export function enter(work: Work): void {
  if (!active) nextTick(setActive, undefined);
  setActive(work);
}

export function assign(asyncId: number, work: Work): void {
  recentIds[asyncId % RECENT] = asyncId;
  recentWork[asyncId % RECENT] = work;
}

export const takeStack = (kind: StackKind): Call | undefined =>
  mayTakeStack(kind) ? captureCall(DEPTHS[kind]) : undefined;

export const stackKindIn = ({ role }: Work): StackKind => (role === 'library' || role === 'runner' ? 'other' : 'test');

function unseenAfter(parent: Work, isFromSocket: boolean | undefined): Work {
  const { owner, role, via } = parent;
  if (role === 'runner') return parent;
  if (isFromSocket) return { ...owner.unseen, isFromSocket };
  if (!via) return owner.unseen;
  parent.unseen ??= { ...owner.unseen, via };
  parent.unseen.unseen = parent.unseen;
  return parent.unseen;
}

/**
 * The work that `parent` begins with this call. It takes its parent's line only if the stack shows that no code of the
 * project has run since. Without a stack it has no line, because a wrong one is worse.
 */
export function workBegunBy(parent: Work, call: Call | undefined): Work {
  const { owner } = parent;
  const isFromSocket = parent.isFromSocket && !running.has(owner);
  if (!call) return unseenAfter(parent, isFromSocket);
  const leftAs = owner.lifetime.isOver && parent.hasOwnCode ? (parent.leftAs ?? parent) : undefined;
  const work: Work = { owner, role: 'library', frames: call.frames, hasOwnCode: call.hasOwnCode, isFromSocket, leftAs };
  work.via = call.hasOwnCode && !call.isDirect ? call.frames : parent.via;
  if (call.hasOwnCode) {
    // A callback of the project's, on a socket that some other test opened.
    if (isFromSocket) work.owner = owner.file;
  } else if (parent.role === 'library') {
    if (call.isCut) return work;
    work.frames = parent.frames.length < MOST_FRAMES ? [...call.frames, ...parent.frames] : parent.frames;
    work.hasOwnCode = parent.hasOwnCode;
  } else if (!call.isCut || parent.role === 'runner') work.role = owner.runnersWork.role;
  return work;
}
