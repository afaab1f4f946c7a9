// These functions are sent as text, and run inside the other process. So each stands alone, and only reads: it may run in
// the middle of any other code. None calls into a native handle that Node does not list, which can crash the process.

import type { HandleFacts, RunningTest } from '../types';

// biome-ignore lint/suspicious/noExplicitAny: these are the insides of Node and of runners, which have no types.
type Inside = any;

export interface ProbedHandle extends HandleFacts {
  /** Indexes into the list that `listHandles` returns. */
  listeners: number[];
  /** Under a trace, the stack of the call that opened it. */
  stack?: string;
}

/** Returns the handles as JSON, followed by their listeners, whose places only the inspector can tell. */
export function listHandles(load: Inside, timerLists: Inside, openedAtKey: string): unknown[] {
  const MOST_OF_A_KIND = 40;
  const MOST_LISTENERS = 10;
  const own: Inside = process;
  const openedAt = load('node:fs').watch[Symbol.for(openedAtKey)];
  const answer: unknown[] = [''];
  const found: ProbedHandle[] = [];
  const listenersOf = (emitter: Inside): unknown[] =>
    emitter?.listeners ? emitter.eventNames().flatMap((name: string) => emitter.listeners(name)) : [];
  const add = (facts: HandleFacts, functions: unknown[], handle?: object): void => {
    if (found.filter(({ kind }) => kind === facts.kind).length >= MOST_OF_A_KIND) return;
    const listeners = functions
      .filter((one) => typeof one === 'function')
      .slice(-MOST_LISTENERS)
      .map((one) => (answer.includes(one) ? answer.indexOf(one) : answer.push(one) - 1));
    found.push({ ...facts, listeners, stack: openedAt?.get(handle)?.stack });
  };

  for (const list of Object.values<Inside>(timerLists ?? {})) {
    let timer = list._idlePrev;
    for (let steps = 0; timer && timer !== list && steps < 10_000; steps++, timer = timer._idlePrev) {
      if (timer.hasRef()) add({ kind: 'timer', ms: timer._idleTimeout, repeats: !!timer._repeat }, [timer._onTimeout]);
    }
  }
  if (!timerLists && own.getActiveResourcesInfo().includes('Timeout')) add({ kind: 'timer' }, []);

  const handles: Inside[] = own._getActiveHandles();
  const childPipes = handles.flatMap((handle) => (handle.spawnargs ? [...handle.stdio] : []));
  for (const handle of handles) {
    const type = handle.constructor?.name;
    const listeners = listenersOf(handle);
    if (handle._isStdio || childPipes.includes(handle)) continue;
    if (handle.spawnargs) add({ kind: 'child', pid: handle.pid, argv: handle.spawnargs }, listeners);
    else if (handle instanceof load('node:net').Server)
      add({ kind: 'server', port: handle.address()?.port }, listeners, handle);
    else if (handle instanceof load('node:net').Socket) {
      // A socket that nobody reads or writes lets the process end.
      if (!handle._handle?.reading && !handle.connecting && !handle.writableLength) continue;
      const isIncoming = !!handle.server;
      const [host, port] = [handle._host ?? handle.remoteAddress, isIncoming ? handle.localPort : handle.remotePort];
      const facts: HandleFacts =
        handle.fd === 0
          ? { kind: 'other', label: 'its standard input' }
          : { kind: 'connection', host, port, isIncoming };
      add(facts, [...listeners, ...listenersOf(handle._httpMessage)], handle);
    } else if (type === 'FSWatcher' || type === 'StatWatcher') add({ kind: 'watcher' }, listeners, handle);
    else if (type === 'MessagePort') {
      const receivers = load('node:events').getEventListeners(handle, 'message');
      add({ kind: 'other', label: 'a message port' }, [handle.onmessage, ...receivers]);
    } else if (type === 'Pipe' && own.connected)
      add({ kind: 'other', label: 'its channel to its parent' }, own.listeners('message'));
    else if (handle.bind) add({ kind: 'other', label: 'a UDP socket' }, listeners);
  }
  answer[0] = JSON.stringify(found);
  return answer;
}

/** `this` is the harness's map of its tests. */
export function runningNodeTest(this: Map<number, Inside>): RunningTest | undefined {
  const running = [...this.values()].filter((test) => test.parent && test.startTime && !test.endTime);
  const test = running.find((one) => !running.some(({ parent }) => parent === one));
  return test && { name: test.name };
}

export function runningVitestTest(): RunningTest | undefined {
  const { filepath, current } = (globalThis as Inside).__vitest_worker__ ?? {};
  return current && { file: filepath, name: current.type === 'test' && !current.concurrent ? current.name : undefined };
}

/** In the context of a test file. jest-circus listens for errors for just as long as it runs one. */
export function runningJestTest(): RunningTest | undefined {
  const own: Inside = globalThis;
  // After a file has ended, jest warns of each use of its state, through a getter.
  const plain = (owner: Inside, key: string): Inside => owner && Object.getOwnPropertyDescriptor(owner, key)?.value;
  const circus = own[Object.getOwnPropertySymbols(own).find((key) => key.description === 'JEST_STATE_SYMBOL') ?? ''];
  const isRunning = plain(circus, 'parentProcess')
    ?.listeners('uncaughtException')
    .some(({ name }: Inside) => name.startsWith('uncaught'));
  const file = isRunning && own[Symbol.for('$$jest-matchers-object')]?.state?.testPath;
  return isRunning ? { file, name: circus.currentlyRunningTest?.name } : undefined;
}

/** `this` is mocha's runner. */
export function runningMochaTest(this: Inside): RunningTest | undefined {
  const test = this.currentRunnable;
  return test && this.state !== 'stopped' ? { file: test.file, name: test.title } : undefined;
}
