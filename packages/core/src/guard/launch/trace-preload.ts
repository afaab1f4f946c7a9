// Loaded into every Node process of a traced run. It notes each child and each listening port with the stack of the call,
// and remembers where each socket and watcher was opened. It prints nothing, never throws, adds no listener, and calls
// nothing that a test can have replaced.

import type { AddressInfo, Server } from 'node:net';
import {
  framesIn,
  JOURNAL_LIMIT_BYTES,
  JOURNAL_VERSION,
  journalIn,
  type Note,
  TRACE_KEY,
} from '../../runs/journal-format';

const fs: typeof import('node:fs') = require('node:fs');
const childProcess: typeof import('node:child_process') = require('node:child_process');
const net: typeof import('node:net') = require('node:net');
const { executionAsyncResource }: typeof import('node:async_hooks') = require('node:async_hooks');

const { openSync, fstatSync, writeSync, closeSync, constants } = fs;
const { address } = net.Server.prototype;
const { now } = Date;
const { stringify } = JSON;
const { apply } = Reflect;
const NativeError = Error;
const { pid: ownPid } = process;
const journal = journalIn(process.env.NODE_OPTIONS);
// Where the variable has been dropped, the journal's name still holds the id of its run.
const runs = process.env.TEST_ORPHAN_GUARD_RUN ?? journal;

const DEEPEST_STACK = 100;

const openedAt = new WeakMap<object, Error>();
const remember = openedAt.set.bind(openedAt);
const recall = openedAt.get.bind(openedAt);
const shared = { stackOf: (handle: object) => recall(handle)?.stack };

function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

interface VitestWorker {
  filepath?: string;
  current?: { type?: string; name?: string; concurrent?: boolean };
}

function currentTest(): Pick<Note, 'file' | 'test'> {
  const { filepath, current } = (globalThis as { __vitest_worker__?: VitestWorker }).__vitest_worker__ ?? {};
  if (filepath)
    return { file: filepath, test: current?.type === 'test' && !current.concurrent ? current.name : undefined };
  // Until its first await, a test of node:test is the resource that it runs in.
  const resource = executionAsyncResource() as { name?: string } | undefined;
  return resource?.constructor?.name === 'Test' ? { test: resource.name } : {};
}

/** A call that is under way. Its stack becomes text only if that is needed. */
type Call = Error & Pick<Note, 'from' | 'file' | 'test'>;

function beginCall(): Call {
  const limit = NativeError.stackTraceLimit;
  NativeError.stackTraceLimit = DEEPEST_STACK;
  const call = new NativeError() as Call;
  NativeError.stackTraceLimit = limit;
  const { file, test } = currentTest();
  call.from = now();
  call.file = file;
  call.test = test;
  return call;
}

/** The file is never created here, so nothing is written once the run is over. */
function note(call: Call, what: Pick<Note, 'child' | 'port'>): void {
  const { from, file, test } = call;
  const frames = framesIn(`${call.stack}`);
  const line = stringify({ version: JOURNAL_VERSION, pid: ownPid, runs, from, to: now(), frames, file, test, ...what });
  const fd = openSync(journal as string, constants.O_WRONLY | constants.O_APPEND);
  quietly(() => fstatSync(fd).size < JOURNAL_LIMIT_BYTES && writeSync(fd, `${line}\n`));
  closeSync(fd);
}

/** A proxy keeps the function's name, length and properties. */
function watch<Self>(owner: object, name: string, after: (call: Call, self: Self, result: unknown) => unknown): void {
  const methods = owner as Record<string, (...args: unknown[]) => unknown>;
  methods[name] = new Proxy(methods[name] as (...args: unknown[]) => unknown, {
    get: (original, key) => (key === TRACE_KEY ? shared : original[key as 'name']),
    apply(original, self, args) {
      const call = quietly(beginCall);
      let result: unknown;
      try {
        result = apply(original, self, args);
        return result;
      } finally {
        quietly(() => call && after(call, self, result));
      }
    },
  });
}

if (journal) {
  quietly(() => {
    const { ChildProcess } = childProcess;
    watch<{ pid?: number }>(ChildProcess.prototype, 'spawn', (call, { pid }) => pid && note(call, { child: pid }));
    for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
      watch(childProcess, name, (call, _, result) =>
        note(call, { child: (result as { pid?: number } | undefined)?.pid }),
      );
    }
    watch<object>(net.Socket.prototype, 'connect', (call, socket) => remember(socket, call));
    watch(process, 'reallyExit', () => {});
    watch(fs, 'watch', (call, _, watcher) => remember(watcher as object, call));

    // A server that is given a host binds later, in _listen2. Any other has its port when listen returns.
    const notePort = (call: Call | undefined, server: Server): void => {
      const port = (apply(address, server, []) as AddressInfo | null)?.port;
      if (call && port) note(call, { port });
    };
    watch<Server>(net.Server.prototype, '_listen2', (_, server) => notePort(recall(server) as Call, server));
    watch<Server>(net.Server.prototype, 'listen', (call, server) => {
      remember(server, call);
      notePort(call, server);
    });
  });
}
