// Notes each child, and puts the trace back for each child and thread that can take it.

import { existsSync } from 'node:fs';
import { attempt } from '../errors';
import { find, tracingVariables } from '../runs/journal-format';
import type { Inside } from '../why/inspector/probes';
import { beginCall, noteCall, remember, watch, wrap } from './calls';
import { workers } from './handles';
import { note, ourOptions } from './notes';

const exists = existsSync;
const { construct } = Reflect;
const ABORTED = 134;

type Variables = NodeJS.ProcessEnv;

function variablesFor(words: Inside[], given: Variables): Variables {
  let line = '';
  for (let at = 0; at < words.length; at++) line += `${words[at]} `;
  // Whoever gives a program so few variables may check them, and it could not find Node anyway.
  const isBare = given.PATH === undefined && !find(/^\S*node\S* /, line);
  if (isBare || given.TEST_ORPHAN_GUARD_KEEP || !exists(__filename)) return {};
  return tracingVariables(ourOptions, __filename, line, given);
}

/** For a call that reads its variables at once, from these options or else from this process. */
function whileTraced<Result>(words: Inside[], options: Inside, call: (options: Inside) => Result): Result {
  const given = options?.env ?? process.env;
  const more = (typeof given === 'object' && attempt(() => variablesFor(words, given))) || {};
  if (!more.NODE_OPTIONS) return call(options);
  if (given !== process.env) return call({ ...options, env: { __proto__: given, ...given, ...more } });
  const before: Variables = {};
  for (const name in more) [before[name], given[name]] = [given[name], more[name]];
  try {
    return call(options);
  } finally {
    for (const name in more) {
      if (before[name] === undefined) delete given[name];
      else given[name] = before[name];
    }
  }
}

function withTrace({ args, envPairs }: Inside): string[] {
  const given: Variables = {};
  for (let at = 0; at < envPairs.length; at++) {
    const pair = find(/^([^=]*)=(.*)$/s, envPairs[at]);
    if (pair) given[pair[1] as string] = pair[2];
  }
  const [all, pairs]: [Variables, string[]] = [{ ...given, ...variablesFor(args, given) }, []];
  for (const name in all) pairs[pairs.length] = `${name}=${all[name]}`;
  return pairs;
}

/** From Node 24, its test runner repeats all of its options to each file, and so those of NODE_OPTIONS too. */
function dropOurArguments(options: Inside): void {
  const kept: string[] = [];
  for (let at = 0; at < options.args.length; at++) {
    const word = options.args[at];
    if (word !== `--require=${__filename}` && !find(/^--conditions=test-orphan-guard-trace:/, word))
      kept[kept.length] = word;
  }
  if (kept.length < options.args.length) options.args = kept;
}

function followSpawn({ prototype }: Inside): void {
  wrap(prototype, 'spawn', (proceed, _, args) => {
    attempt(() => dropOurArguments(args[0]));
    const envPairs = attempt(() => withTrace(args[0]));
    if (envPairs) args[0].envPairs = envPairs;
    return proceed(args);
  });
  watch(prototype, 'spawn', (call, child) => {
    if (!child.pid) return;
    remember(child, call);
    noteCall(call, { child: child.pid });
    wrap(child._handle, 'onexit', (proceed, _, args) => {
      if (args[0] === ABORTED || args[1] === 'SIGABRT') note({ kind: 'aborted', child: child.pid });
      return proceed(args);
    });
  });
}

function followBlocking(childProcess: Inside, name: string): void {
  wrap(childProcess, name, (proceed, _, args) => {
    const call = attempt(beginCall);
    attempt(() => call && noteCall(call, { kind: 'blocked' }));
    const hasWords = args[1] === undefined || args[1] === null || typeof args[1].length === 'number';
    const at = hasWords && name !== 'execSync' ? 2 : 1;
    let result: Inside;
    try {
      result = whileTraced([args[0], ...((hasWords && args[1]) || [])], args[at], (options) => {
        if (options) args[at] = options;
        return proceed(args);
      });
      return result;
    } finally {
      attempt(() => call && noteCall(call, { child: result?.pid }));
    }
  });
}

export function followChildren(): void {
  const [childProcess, threads] = [require('node:child_process'), require('node:worker_threads')];
  followSpawn(childProcess.ChildProcess);
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) followBlocking(childProcess, name);
  const { Worker } = threads;
  threads.Worker = Worker.prototype.constructor = new Proxy(Worker, {
    construct(_, args, target) {
      const start = (options: Inside): object => construct(Worker, [args[0], options], target);
      const worker = whileTraced(['node', args[1]?.execArgv], args[1], start);
      attempt(() => remember(worker, beginCall()));
      workers.add(worker);
      return worker;
    },
  });
}
