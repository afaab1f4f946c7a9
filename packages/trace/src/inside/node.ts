// All that the trace uses of Node. It is taken here, as the trace starts, before a test can replace any of it.

/** The preload hands this over. */
declare const host: { global: typeof globalThis; folder: string };

export const { global: hostGlobal, folder } = host;

/** For a module that few processes need. From Node 20.16 this passes by any loader that a test has put in. */
export const loadBuiltIn: NodeJS.Require = (process.getBuiltinModule as NodeJS.Require | undefined) ?? require;

export const {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readFileSync,
  unlinkSync,
  utimesSync,
  writeSync,
} = require('node:fs') as typeof import('node:fs');
export const { AsyncResource, createHook, executionAsyncId } =
  require('node:async_hooks') as typeof import('node:async_hooks');
export const { getHeapStatistics, promiseHooks } = require('node:v8') as typeof import('node:v8');
export const { setInterval } = require('node:timers') as typeof import('node:timers');
export const threads = require('node:worker_threads') as typeof import('node:worker_threads');
export const { threadId, isMainThread, getEnvironmentData, setEnvironmentData, resourceLimits } = threads;
export const { createRequire } = require('node:module') as typeof import('node:module');
export const moduleCache = require.cache;

export const loadedModules = (process as unknown as { moduleLoadList: string[] }).moduleLoadList;
export const { pid, nextTick } = process;
export const { rss: residentBytes } = process.memoryUsage;
export const execArgv = [...process.execArgv];
export const script = process.argv[1] ?? '';
export const startingVariables = {
  runs: process.env.TEST_ORPHAN_GUARD_RUN,
  nodeOptions: process.env.NODE_OPTIONS ?? '',
  isNodeTestFile: process.env.NODE_TEST_CONTEXT !== undefined,
};

/** Node's objects that keep the event loop alive, such as sockets and servers. Timers are not among them. */
export const activeHandles = (process as unknown as { _getActiveHandles(): object[] })._getActiveHandles;

let loopTiming: { idleTime: number } | undefined;

/** How long this thread's event loop has waited so far. Call it once before any test has run. */
export function idleMs(): number {
  loopTiming ??= (loadBuiltIn('node:perf_hooks') as typeof import('node:perf_hooks')).performance.nodeTiming;
  return loopTiming.idleTime;
}

/** The value that an object has under one of Node's own symbols. */
export function symbolValue<Value>(object: object, description: string): Value | undefined {
  const symbol = Object.getOwnPropertySymbols(object).find((one) => one.description === description);
  return symbol && (object as Record<symbol, Value>)[symbol];
}
