// Loaded into every Node process of a traced run. It notes each child and each listening port with the stack of the call.
// It prints nothing, never throws, and hands every call and result through unchanged.

import type { AddressInfo, Server } from 'node:net';
import { JOURNAL_LIMIT_BYTES, JOURNAL_VARIABLE, JOURNAL_VERSION, type Note } from '../../runs/journal-format';

const fs: typeof import('node:fs') = require('node:fs');
const childProcess: typeof import('node:child_process') = require('node:child_process');
const net: typeof import('node:net') = require('node:net');

// Taken now, because tests replace clocks, variables and file functions.
const { openSync, fstatSync, writeSync, closeSync, constants } = fs;
const { now } = Date;
const { [JOURNAL_VARIABLE]: journal, TEST_ORPHAN_GUARD_RUN: runs } = process.env;

const FRAME = /^\s+at (?:.*? \()?(?:async )?((?:file:\/\/)?\/.*?)(?:\?.*)?:(\d+):(\d+)\)?$/gm;
const DEEPEST_STACK = 100;
const MOST_FRAMES = 12;

type Call = Pick<Note, 'from' | 'frames' | 'file' | 'test'>;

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
  const resource = require('node:async_hooks').executionAsyncResource();
  return resource?.constructor?.name === 'Test' ? { test: resource.name } : {};
}

/** The text of the stack, since that is what runners map back to the source. */
function describeCall(): Call {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = DEEPEST_STACK;
  const error = new Error();
  Error.stackTraceLimit = limit;
  const frames = [...String(error.stack).matchAll(FRAME)]
    .map(([, file, line, column]) => `${file}:${line}:${column}`)
    .filter((frame) => !frame.includes('/node_modules/') && !frame.includes(`${__dirname}/`));
  return { from: now(), frames: frames.slice(0, MOST_FRAMES), ...currentTest() };
}

/** The file is never created here, so nothing is written once the run is over. */
function note(call: Call | undefined, what: Pick<Note, 'child' | 'port'>): void {
  quietly(() => {
    if (!call) return;
    const line = JSON.stringify({ version: JOURNAL_VERSION, pid: process.pid, runs, ...call, to: now(), ...what });
    const fd = openSync(journal as string, constants.O_WRONLY | constants.O_APPEND);
    quietly(() => fstatSync(fd).size < JOURNAL_LIMIT_BYTES && writeSync(fd, `${line}\n`));
    closeSync(fd);
  });
}

/** A proxy keeps the function's name, length and properties. */
function watch<Self>(
  owner: object,
  name: string,
  after: (call: Call | undefined, self: Self, result: unknown) => void,
): void {
  const methods = owner as Record<string, (...args: unknown[]) => unknown>;
  methods[name] = new Proxy(methods[name] as (...args: unknown[]) => unknown, {
    apply(original, self, args) {
      const call = quietly(describeCall);
      let result: unknown;
      try {
        result = Reflect.apply(original, self, args);
        return result;
      } finally {
        quietly(() => after(call, self, result));
      }
    },
  });
}

if (journal) {
  quietly(() => {
    watch<{ pid?: number }>(
      childProcess.ChildProcess.prototype,
      'spawn',
      (call, { pid }) => pid && note(call, { child: pid }),
    );
    for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
      watch(childProcess, name, (call, _, result) =>
        note(call, { child: (result as { pid?: number } | undefined)?.pid }),
      );
    }
    watch<Server>(net.Server.prototype, 'listen', (call, server) =>
      server.once('listening', () => {
        const port = quietly(() => (server.address() as AddressInfo).port);
        if (port) note(call, { port });
      }),
    );
  });
}
