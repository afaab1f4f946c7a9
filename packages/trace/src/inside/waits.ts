// What a test or a hook is waiting for at this moment.

import type { TimeSpent, Wait } from '../format';
import { handlesOf, lastRefusal } from './handles';
import { hostGlobal, idleMs } from './node';
import { safely } from './observe';
import { type Owner, running } from './owners';
import { framesOf } from './sources';
import { thread } from './thread';

/** @sinonjs/fake-timers, which jest and vitest use, hangs this on each function that it fakes. */
interface FakeClock {
  timers?: Record<string, unknown> | Map<unknown, unknown>;
  jobs?: unknown[];
  /** Present if it moves on by itself. */
  attachedInterval?: unknown;
  tickMode?: { mode: string };
}

function fakeTimerCount(): number | undefined {
  const { setTimeout, setInterval } = (thread.runner?.testGlobal?.() ?? hostGlobal) as Record<
    string,
    { clock?: FakeClock }
  >;
  const clock = setTimeout?.clock ?? setInterval?.clock;
  if (!clock || clock.attachedInterval || (clock.tickMode?.mode ?? 'manual') !== 'manual') return undefined;
  const { timers = {}, jobs = [] } = clock;
  return (typeof timers.size === 'number' ? timers.size : Object.keys(timers).length) + jobs.length;
}

/** One that was refused while this owner ran, unless the connection was that of another test which runs beside it. */
function refusedPortOf(owner: Owner): number | undefined {
  if (!lastRefusal || lastRefusal.at < owner.startedAt) return undefined;
  return lastRefusal.owner === owner || !(lastRefusal.owner.isTest || running.has(lastRefusal.owner))
    ? lastRefusal.port
    : undefined;
}

export function waitOf(owner: Owner): Wait {
  const awaits = [...owner.awaits];
  const main = owner.main ? awaits.indexOf(owner.main) : -1;
  return {
    owner: owner.name,
    awaits: awaits.map(({ frames, via = [] }) => framesOf({ frames: [...frames, ...via] })),
    main: main < 0 ? undefined : main,
    hasLostTrack: owner.hasLostTrack || undefined,
    fakeTimers: safely(fakeTimerCount),
    refusedPort: refusedPortOf(owner),
    handles: safely(() => handlesOf(owner)) ?? [],
  };
}

export type CapturedTimeout = Wait & TimeSpent;

/** Call this at the deadline itself, since the hooks that follow may free what the test was waiting for. */
export function captureTimeout(owner: Owner): CapturedTimeout {
  const { startedAt, idleMsAtStart, blocked } = owner;
  return { ...waitOf(owner), ranMs: Date.now() - startedAt, idleMs: Math.round(idleMs() - idleMsAtStart), blocked };
}
