// All that the trace uses of Node. It is taken here, as the trace starts, before a test can replace any of it.

import type { TracePaths } from '../hand-on';
import { safely } from './observe';

/** The preload hands this over. */
declare const host: { global: typeof globalThis; paths: TracePaths };
export const { global: hostGlobal, paths } = host;
export const { folder } = paths;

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

/** One of Node's own bindings, without the warning that `--pending-deprecation` would give. */
export function bindingOf(name: string): Record<string, unknown> {
  const own = process as unknown as { binding(name: string): Record<string, unknown>; noDeprecation?: boolean };
  const quietened = !own.noDeprecation && Reflect.set(own, 'noDeprecation', true);
  const binding = safely(() => own.binding(name));
  if (quietened) delete own.noDeprecation;
  return binding ?? {};
}

const fsBinding = bindingOf('fs');
const nativeCalls = 'access close fstat open readFileUtf8 unlink utimes writeString'
  .split(' ')
  .map((name) => ({ name, real: fsBinding[name] }));

/** Like `safely`, for calls of `fs`. mock-fs replaces the native functions behind those, so they are put back meanwhile. */
export function onDisk<Value>(action: () => Value): Value | undefined {
  const mocked = nativeCalls
    .filter(({ name, real }) => fsBinding[name] !== real)
    .map((call) => ({ ...call, mock: fsBinding[call.name] }));
  for (const { name, real } of mocked) fsBinding[name] = real;
  const value = safely(action);
  for (const { name, mock } of mocked) fsBinding[name] = mock;
  return value;
}
export const { AsyncResource, createHook, executionAsyncId } =
  require('node:async_hooks') as typeof import('node:async_hooks');
export const { getHeapStatistics, promiseHooks } = require('node:v8') as typeof import('node:v8');
export const { setInterval } = require('node:timers') as typeof import('node:timers');
export const threads = require('node:worker_threads') as typeof import('node:worker_threads');
export const { threadId, isMainThread, getEnvironmentData, setEnvironmentData, resourceLimits } = threads;
export const modules = require('node:module') as typeof import('node:module') & { registerHooks?: object };
export const { createRequire, findSourceMap, prototype: modulePrototype } = modules;
export const moduleCache = require.cache;

export const loadedModules = (process as unknown as { moduleLoadList: string[] }).moduleLoadList;
export const { pid, nextTick, setSourceMapsEnabled } = process;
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
