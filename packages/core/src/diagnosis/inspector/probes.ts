// These functions are sent as text, and run inside the other process, in the middle of any other code. So each stands alone,
// and only reads. A test may have mocked any method, even an array's, so they use syntax where they can, and call a
// function only if it is the real one. None calls into a native handle that Node does not list, which can crash the process.

import type { Runtime } from 'node:inspector';

import type { HandleFacts, RunningTest } from '../types';

// biome-ignore lint/suspicious/noExplicitAny: these are the insides of Node and of runners, which have no types.
export type Inside = any;

export interface ProbedHandle extends HandleFacts {
  /** Indexes into the functions that `listHandles` returns. */
  listeners: number[];
}

export interface Listing {
  handles: ProbedHandle[];
  functions: unknown[];
}

/** `timers` are those that are set. Undefined if the process's handles cannot be listed. */
export function listHandles(load: Inside, timers: Inside[]): Listing | undefined {
  const MOST_OF_A_KIND = 200;
  const MOST_LISTENERS = 10;
  const own: Inside = process;
  const isReal = (fn: Inside): boolean => typeof fn === 'function' && !fn.mock && !fn.isSinonProxy && !fn.calls;
  const each = (list: Inside, visit: (item: Inside) => void): void => {
    for (let index = 0; index < list?.length; index++) visit(list[index]);
  };
  const handles: ProbedHandle[] = [];
  const functions: unknown[] = [];
  const counts: Record<string, number> = {};
  const add = (facts: HandleFacts, ...waiting: Inside[]): void => {
    counts[facts.kind] = (counts[facts.kind] ?? 0) + 1;
    if ((counts[facts.kind] as number) > MOST_OF_A_KIND) return;
    const listeners: number[] = [];
    const note = (fn: Inside): void => {
      if (typeof fn !== 'function') each(fn, note);
      else if (listeners.length < MOST_LISTENERS) {
        listeners[listeners.length] = functions.length;
        functions[functions.length] = fn.listener ?? fn;
      }
    };
    each(waiting, (one) => {
      if (!one?._events) note(one);
      else for (const name in one._events) note(one._events[name]);
    });
    handles[handles.length] = { ...facts, listeners };
  };
  const addressOf = (handle: Inside, end: string): Inside => {
    const address = {};
    handle._handle?.[end]?.(address);
    return address;
  };

  each(timers, (timer) => add({ kind: 'timer', ms: timer._idleTimeout, repeats: !!timer._repeat }, timer._onTimeout));
  if (!isReal(own._getActiveHandles)) return undefined;
  const active: Inside[] = own._getActiveHandles();
  each(active, (handle) => {
    const type = handle.constructor?.name;
    let isChildsPipe = false;
    each(active, (child) => each(child.spawnargs && child.stdio, (pipe) => (isChildsPipe ||= pipe === handle)));
    if (handle._isStdio || isChildsPipe) return;
    if (handle.spawnargs) {
      const hasOpenStdin = handle.stdin?._writableState?.ending === false && !handle.stdin._writableState.destroyed;
      add({ kind: 'child', pid: handle.pid, argv: handle.spawnargs, hasOpenStdin }, handle);
    } else if ('_connections' in handle) {
      add({ kind: 'server', port: addressOf(handle, 'getsockname').port }, handle);
    } else if ('connecting' in handle) {
      // A socket that nobody reads or writes lets the process end.
      if (!handle._handle?.reading && !handle.connecting && !handle._writableState?.length) return;
      const isIncoming = !!handle.server;
      const { address, port } = addressOf(handle, isIncoming ? 'getsockname' : 'getpeername');
      if (handle.fd === 0) add({ kind: 'other', label: 'its standard input' }, handle);
      else add({ kind: 'connection', host: handle._host ?? address, port, isIncoming }, handle, handle._httpMessage);
    } else if (type === 'FSWatcher' || type === 'StatWatcher') add({ kind: 'watcher' }, handle);
    else if (type === 'MessagePort') {
      const { getEventListeners } = load('node:events');
      const receivers = isReal(getEventListeners) ? getEventListeners(handle, 'message') : undefined;
      add({ kind: 'other', label: 'a message port' }, handle.onmessage, receivers);
    } else if (type === 'Pipe' && handle.fd === own.channel?.fd) {
      add({ kind: 'other', label: 'its channel to its parent' }, own._events.message);
    } else if (type === 'Pipe') add({ kind: 'other', label: 'its channel to a process that it forked' });
    else if (handle.addMembership) add({ kind: 'other', label: 'a UDP socket' }, handle);
  });
  each(handles, (handle) => {
    if ((counts[handle.kind] as number) > MOST_OF_A_KIND) handle.isOneOfMany = true;
  });
  return { handles, functions };
}

/** `this` is Node's table of timers, and `refed` the key of its mark on those that hold the process. */
export function listTimers(this: Inside, refed: symbol): Inside[] {
  const timers: Inside[] = [];
  for (const duration in this) {
    const list = this[duration];
    let timer = list._idlePrev;
    for (let steps = 0; timer && timer !== list && steps < 10_000; steps++, timer = timer._idlePrev) {
      if (timer[refed]) timers[timers.length] = timer;
    }
  }
  return timers;
}

export interface Surroundings {
  addons: string[];
  /** Node itself takes V8's coverage. */
  hasNodeCoverage: boolean;
  /** A runner can take V8's coverage only through this module. */
  hasLoadedInspector: boolean;
}

export function readSurroundings(load: Inside): Surroundings {
  const own: Inside = process;
  const found: Surroundings = { addons: [], hasNodeCoverage: !!own.env.NODE_V8_COVERAGE, hasLoadedInspector: false };
  for (const file in load('node:module')._cache) {
    let ending = '';
    for (let at = file.length - 5; at < file.length; at++) ending += file[at];
    if (ending === '.node') found.addons[found.addons.length] = file;
  }
  for (let at = 0; at < own.moduleLoadList.length; at++)
    found.hasLoadedInspector ||= own.moduleLoadList[at] === 'NativeModule inspector';
  for (let at = 0; at < own.execArgv.length; at++)
    found.hasNodeCoverage ||= own.execArgv[at] === '--experimental-test-coverage';
  return found;
}

/**
 * A process that was busy has yet to see the signal in its event loop, and opens the port again when it does. A message
 * is handled just after that. The call is `inspector.close`: it sends no reply, and ends the session.
 */
export function closeInspector(): void {
  const close = (process as Inside)._debugEnd;
  try {
    // Node aborts if a port is made while it tears down.
    if ((process as Inside)._exiting) return;
    const { port1, port2 } = new (
      (process as Inside).getBuiltinModule?.('node:worker_threads') ?? globalThis
    ).MessageChannel();
    port1.onmessage = () => {
      close();
      port1.close();
    };
    port1.unref();
    port2.postMessage(0);
  } finally {
    close();
  }
}

/** `this` is the harness's map of its tests, whose methods are its own. */
export function runningNodeTest(this: Map<number, Inside>): RunningTest | undefined {
  let innermost: Inside;
  for (const test of this.values()) {
    const isRunning = test.parent && test.startTime && !test.endTime;
    if (isRunning && (!innermost || test.nesting > innermost.nesting)) innermost = test;
  }
  return innermost && { runner: 'node', name: innermost.name, file: innermost.loc?.file };
}

/** `this` is the state of vitest's worker. */
export function runningVitestTest(this: Inside): RunningTest | undefined {
  const { filepath, current } = this;
  const name = current?.type === 'test' && !current.concurrent ? current.name : undefined;
  return current && { runner: 'vitest', file: filepath, name };
}

/** From that state, vitest's table of the modules that it has compiled. */
export function vitestModules(this: Inside): unknown {
  return this.evaluatedModules?.idToModuleMap;
}

/** `this` is the state of jest-circus, which listens for errors for just as long as it runs a file. */
export function runningJestTest(this: Inside, matchers: Inside): RunningTest | undefined {
  const listeners = this.parentProcess?._events.uncaughtException;
  let isRunning = listeners?.name === 'uncaught' || listeners?.name === 'uncaughtExceptionListener';
  for (let at = 0; typeof listeners === 'object' && at < listeners.length; at++)
    isRunning ||= listeners[at].name === 'uncaught' || listeners[at].name === 'uncaughtExceptionListener';
  return isRunning
    ? { runner: 'jest', file: matchers?.state?.testPath, name: this.currentlyRunningTest?.name }
    : undefined;
}

/** `this` is mocha's runner. */
export function runningMochaTest(this: Inside): RunningTest | undefined {
  const test = this.currentRunnable;
  return test && this.state !== 'stopped' ? { runner: 'mocha', file: test.file, name: test.title } : undefined;
}

/** `this` is the native half of a Worker. */
export function holdsProcess(this: Inside): boolean {
  return this.hasRef();
}

/** The stack, this probe's own frames first, as the inspector would give it. */
export function callers(load: NodeJS.Require): Runtime.CallFrame[] {
  const sites = load('node:util').getCallSites(200, { sourceMap: false });
  const frames: Runtime.CallFrame[] = [];
  for (let at = 0; at < sites.length; at++) {
    const { functionName, scriptId, scriptName: url, lineNumber, columnNumber } = sites[at];
    frames[at] = { functionName, scriptId, url, lineNumber: lineNumber - 1, columnNumber: columnNumber - 1 };
  }
  return frames;
}
