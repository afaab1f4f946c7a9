// Learns of each timer, tick, socket and request as Node makes it.

import { followChild } from './children';
import { addressOf, countTimer, followSockets, type NativeHandle, track } from './handles';
import { followTimer } from './late-work';
import { createHook, promiseHooks } from './node';
import { note } from './notes';
import { hiddenField, intercept, safely } from './observe';
import type { Work } from './owners';
import { noticeFileRequest, withCaller } from './package-callers';
import { noticeRunnerIn, noticeRunnerOf, watchRunnersTimer } from './runners';
import { originOf } from './sources';
import { captureCall } from './stack';
import { type Timer, thread } from './thread';
import { assign, currentWork, stackKindIn, takeStack, workBegunBy } from './work';

const HANDLES = new Set(
  'TCPWRAP TCPSERVERWRAP PIPEWRAP PIPESERVERWRAP UDPWRAP FSEVENTWRAP STATWATCHER MESSAGEPORT WORKER'.split(' '),
);
/** Libraries put off a connection with these, so they get a stack even where only the runner is known to be at work. */
const DELAYS = new Set(['TickObject', 'Immediate', 'GETADDRINFOREQWRAP']);
/** A shorter timer holds no process for long. */
const LONG_TIMER_MS = 1000;
/** Later servers are known from the list of what is open. */
const MOST_PORT_NOTES = 100;

const serverWork = hiddenField<Work>();
let portNotes = 0;
const seenTypes = new Set<string>();

function followServers(prototype: object): void {
  const around = (proceed: (args: unknown[]) => number, handle: NativeHandle, args: unknown[]): number => {
    const error = proceed(args);
    safely(() => {
      const [work, { port }] = [serverWork.get(handle), addressOf(handle, 'getsockname')];
      if (!error && work && port && ++portNotes) note({ kind: 'port', port, ...originOf(work) });
    });
    return error;
  };
  intercept(prototype, 'listen', around, () => portNotes < MOST_PORT_NOTES);
}

function workOfTimer(timer: Timer, asyncId: number): Work {
  const [ms, repeats] = [timer._idleTimeout, timer._repeat !== null];
  const isLong = repeats || ms >= LONG_TIMER_MS;
  // A runner's deadline may be short, and the test before may have used up the allowance of short timers.
  const kind = isLong || currentWork().role === 'runner' ? 'longTimer' : 'timer';
  const call = thread.isDeadlineNext ? undefined : takeStack(kind);
  thread.isDeadlineNext = false;
  if (!call && isLong) countTimer(timer);
  if (!call) return workBegunBy(currentWork(), undefined);
  if (!call.isDirect) safely(() => watchRunnersTimer(timer, call));
  const work: Work = { ...workBegunBy(currentWork(), call), timer: { ms, repeats } };
  if (work.role === 'test') work.role = 'library';
  // Nobody waits for what a repeating timer runs.
  if (repeats) work.via = undefined;
  track(timer, 'Timeout', asyncId, work);
  followTimer(timer, work);
  return work;
}

function workOfHandle(handle: object, type: string, asyncId: number): Work {
  const call = type === 'PROCESSWRAP' ? captureCall(100) : takeStack('handle');
  const opened = workBegunBy(currentWork(), call);
  const work: Work = {
    ...opened,
    role: opened.role === 'runner' ? 'runner' : 'library',
    isFromSocket: true,
    wasTooFast: !call,
  };
  if (type === 'FSEVENTWRAP' && !work.hasOwnCode) work.frames = withCaller(work.frames);
  track(handle, type, asyncId, work);
  if (type === 'PROCESSWRAP') followChild(handle, work);
  if (type === 'TCPSERVERWRAP') serverWork.add(handle, work);
  if (seenTypes.has(type)) return work;
  seenTypes.add(type);
  if (type === 'TCPSERVERWRAP') followServers(Object.getPrototypeOf(handle));
  if (type === 'TCPWRAP') followSockets();
  return work;
}

function workOf(resource: object, type: string, asyncId: number): Work {
  if (type === 'Timeout') return workOfTimer(resource as Timer, asyncId);
  if (HANDLES.has(type) || type === 'PROCESSWRAP') return workOfHandle(resource, type, asyncId);
  const parent = currentWork();
  // Vite's plugins run in the process that directs vitest's workers.
  if (thread.directs === 'vitest' && type.startsWith('FSREQ')) noticeFileRequest();
  if (parent.role === 'runner' && !DELAYS.has(type)) return parent;
  const call = takeStack(stackKindIn(parent));
  if (call && !thread.runner) noticeRunnerIn(call.frames);
  return workBegunBy(parent, call);
}

function init(asyncId: number, type: string, _: number, resource: object): void {
  if (type === 'PROMISE') return;
  try {
    noticeRunnerOf(type, resource);
    assign(asyncId, workOf(resource, type, asyncId));
  } catch {}
}

/**
 * An async hook would also put two symbols on every promise, through `promiseHooks.createHook`. That is held off while ours
 * is enabled, unless somebody else's hook has put them there already: holding it off would then stop that hook. With only `init`, and no call of `executionAsyncResource`, Node adds no frame to a callback's stack either.
 */
export function followResources(): void {
  const hook = createHook({ init });
  const symbolsOnPromise = (): number => Object.getOwnPropertySymbols(Promise.resolve()).length;
  const before = symbolsOnPromise();
  const { createHook: real } = promiseHooks;
  if (before === 0) promiseHooks.createHook = () => () => {};
  try {
    hook.enable();
  } finally {
    promiseHooks.createHook = real;
  }
  if (before > 0 || symbolsOnPromise() === 0) return;
  hook.disable();
  throw new Error('this Node shows async hooks on its promises');
}
