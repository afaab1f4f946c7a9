// jest-circus tells its test environment of each step. The trace listens there.

import { findReplacement, followContext } from '../kept-files';
import { moduleCache } from '../node';
import { note } from '../notes';
import { beforeCall, onRead, safely } from '../observe';
import type { Owner } from '../owners';
import { begin, beginFile, end, noteFailure, tearDownFile, useRunner } from '../tests';
import { thread } from '../thread';
import { captureTimeout } from '../waits';
import { enter } from '../work';

interface Runnable {
  type: string;
  name?: string;
  fn: () => unknown;
  errors?: unknown[];
}

interface Block {
  type: 'describeBlock';
  hooks: Runnable[];
  children: (Block | Runnable)[];
}

interface State {
  rootDescribeBlock: Block;
  currentlyRunningTest: Runnable | null;
}

interface Event {
  name: string;
  test?: Runnable;
  hook?: Runnable;
  error?: unknown;
}

interface Environment {
  global: { Function: FunctionConstructor } | null;
  getVmContext(): object | null;
  handleTestEvent?(event: Event, state: State): unknown;
}

interface Runtime {
  _environment: Environment;
  _testPath?: string;
  _cacheFS?: Map<string, string>;
  fileCache?: { strings: Map<string, string> };
  getSourceMaps(): Map<string, string>;
}

/** The paths of the maps in jest's cache. jest forgets them with each file. */
const maps = new Map<string, string>();
let current: WeakRef<Runtime> | undefined;
let timeouts = 0;

function listenerFor(runtime: Runtime): (event: Event, state: State) => void {
  const owners = new Map<Runnable, Owner>();
  /** A test may yet be tried again, so these wait for the end of the file. That may never come, so a timeout does not wait. */
  const failures = new Map<Runnable, { owner: Owner; timeoutId?: number }[]>();

  function follow({ hooks, children }: Block, state: State): void {
    for (const runnable of [...hooks, ...children]) {
      if ('children' in runnable) follow(runnable, state);
      else if (typeof runnable.fn === 'function')
        runnable.fn = beforeCall(runnable.fn, () => {
          const { type, name } = runnable;
          const around = type.endsWith('Each') ? state.currentlyRunningTest?.name : undefined;
          const owner = begin(type === 'test' ? { test: name } : { hook: type, test: around });
          owners.set(runnable, owner);
          enter(owner.entry);
        });
    }
  }

  return ({ name, test, hook, error }, state) => {
    const runnable = hook ?? test;
    const owner = runnable && owners.get(runnable);
    thread.isDeadlineNext = name === 'test_fn_start' || name === 'hook_start';
    if (name === 'run_start') follow(state.rootDescribeBlock, state);
    if (owner && (name === 'test_fn_failure' || name === 'hook_failure')) {
      const isTimeout = typeof error === 'string' && error.startsWith('Exceeded timeout of');
      const key = test ?? runnable;
      const timeoutId = isTimeout ? ++timeouts : undefined;
      if (isTimeout) note({ kind: 'timeout', id: timeoutId, ...captureTimeout(owner) });
      failures.set(key, [...(failures.get(key) ?? []), { owner, timeoutId }]);
    }
    if (owner && name === 'test_done' && runnable.errors?.length && !failures.has(runnable))
      failures.set(runnable, [{ owner }]);
    if (owner && ['test_done', 'hook_success', 'hook_failure'].includes(name)) end(owner);
    if (test && name === 'test_retry') {
      note({ kind: 'retry', ids: failures.get(test)?.flatMap(({ timeoutId }) => timeoutId ?? []) ?? [] });
      failures.delete(test);
    }
    if (name !== 'teardown') return;
    for (const [file, map] of runtime.getSourceMaps()) maps.set(file, map);
    for (const failure of [...failures.values()].flat()) noteFailure(failure.owner);
    tearDownFile();
    const { global } = runtime._environment;
    if (global) findReplacement(global, runtime._cacheFS ?? runtime.fileCache?.strings ?? []);
  };
}

function followFile(runtime: Runtime): void {
  current = new WeakRef(runtime);
  const environment = runtime._environment;
  followContext(environment.getVmContext() as object);
  enter(beginFile(runtime._testPath ?? '').runnersWork);
  const [listen, own] = [listenerFor(runtime), environment.handleTestEvent];
  const handleTestEvent = (event: Event, state: State): unknown => {
    safely(() => listen(event, state));
    return own?.call(environment, event, state);
  };
  Object.defineProperty(environment, 'handleTestEvent', { value: handleTestEvent, writable: true, configurable: true });
}

/** jest loads its runtime before it makes a file's context. */
export function useJestIfLoaded(): boolean {
  const path = thread.runner
    ? undefined
    : Object.keys(moduleCache).find((file) => file.endsWith('/jest-runtime/build/index.js'));
  const prototype = path && moduleCache[path]?.exports.default?.prototype;
  if (!prototype) return false;
  useRunner({
    name: 'jest',
    mapOf: (file) => maps.get(file) ?? current?.deref()?.getSourceMaps().get(file) ?? '',
    testGlobal: () => current?.deref()?._environment.global ?? undefined,
  });
  const followed = new WeakSet<Runtime>();
  onRead<Runtime>(prototype, 'requireInternalModule', (runtime) => {
    if (followed.has(runtime) || !runtime._environment) return;
    followed.add(runtime);
    followFile(runtime);
  });
  return true;
}
