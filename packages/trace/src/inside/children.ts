// Notes each child, and hands the trace on to children and workers. What a test starts runs bare.

import type { ChildProcess } from 'node:child_process';
import { preloadIn, withTrace } from '../hand-on';
import { type NativeHandle, objectOf } from './handles';
import {
  accessSync,
  bindingOf,
  constants,
  execArgv,
  folder,
  loadBuiltIn,
  onDisk,
  paths,
  readFileSync,
  threads,
} from './node';
import { note } from './notes';
import { hiddenField, intercept, onRead, safely } from './observe';
import type { Work } from './owners';
import { originOf } from './sources';
import { captureCall } from './stack';
import { thread } from './thread';
import { currentWork, workBegunBy } from './work';

/** A launch, as Node has normalised it. The first of `args` is the program's name. */
interface SpawnOptions {
  file: string;
  args: string[];
  envPairs?: string[];
  uid?: number;
  gid?: number;
}

const PRELOAD = preloadIn(paths);
const OPTION = `--require=${PRELOAD}`;
const childWork = hiddenField<Work>();
const sentSignals = new WeakMap<object, number[]>();
const STOP_SIGNALS: Record<string, number> = { SIGINT: 2, SIGKILL: 9, SIGTERM: 15 };

const canRead = (path: string): boolean => onDisk(() => accessSync(path, constants.R_OK) === undefined) === true;

/** False for a process that has changed its user or its root, and once the state folder has been deleted. */
const canLoadTrace = (): boolean => canRead(PRELOAD);

/** From Node 24, its test runner repeats the options that it was started with, in either spelling. */
function withoutTrace(args: string[]): string[] {
  return [...args].filter((word, at) => word !== OPTION && word !== PRELOAD && args[at + 1] !== PRELOAD);
}

function handOn(options: SpawnOptions): void {
  // Node is about to refuse anything else.
  if (!Array.isArray(options.args) || !(options.envPairs === undefined || Array.isArray(options.envPairs))) return;
  const [name = '', ...args] = withoutTrace(options.args);
  const env = Object.fromEntries([...(options.envPairs ?? [])].map((pair) => pair.split(/=(.*)/s, 2)));
  const given = { file: options.file, args, env };
  const isBare =
    (options.uid ?? options.gid ?? env.TEST_ORPHAN_GUARD_KEEP) !== undefined || !canLoadTrace() || !canRead(folder);
  const launch = isBare ? given : withTrace(paths, given, (path) => onDisk(() => readFileSync(path, 'utf8')) ?? '');
  options.args = [name, ...launch.args];
  if (options.envPairs) options.envPairs = Object.entries(launch.env).map((pair) => pair.join('='));
}

const runsNoTests = (): boolean => !thread.runner;

let isFollowing = false;

/** For the native half of a new `ChildProcess`, which has yet to be started. */
export function followChild(handle: object, work: Work): void {
  childWork.add(handle, work);
  if (isFollowing) return;
  isFollowing = true;
  const { ChildProcess } = loadBuiltIn('node:child_process') as typeof import('node:child_process');
  const withHandingOn = (proceed: (args: [SpawnOptions]) => unknown, _: unknown, args: [SpawnOptions]): unknown => {
    safely(() => handOn(args[0]));
    return proceed(args);
  };
  intercept(ChildProcess.prototype, 'spawn', withHandingOn, runsNoTests);
  const native = Object.getPrototypeOf(handle);
  intercept(native, 'spawn', (proceed, self: NativeHandle, args) => {
    const [from, error] = [Date.now(), proceed(args)];
    safely(() => self.pid && note({ kind: 'child', child: self.pid, from, ...originOf(childWork.get(self) as Work) }));
    return error;
  });
  intercept(native, 'kill', (proceed, self: NativeHandle, args: [number]) => {
    sentSignals.set(self, [...(sentSignals.get(self) ?? []), args[0]]);
    return proceed(args);
  });
  // Node closes the handle once it has set the child's exit code.
  onRead<NativeHandle>(native, 'close', (self) => {
    const { signalCode, exitCode } = objectOf<ChildProcess>(self) ?? {};
    // What a test starts may be meant to fail, and only its abort can explain the run's end.
    const matters = runsNoTests() ? signalCode || exitCode : signalCode === 'SIGABRT';
    // A runner may signal a worker that is dying of something else already.
    const sent = sentSignals.get(self) ?? [];
    const wasAsked = signalCode ? sent.includes(STOP_SIGNALS[signalCode] ?? 0) : sent.length > 0;
    if (self.pid && matters && !wasAsked)
      note({ kind: 'died', child: self.pid, code: exitCode ?? undefined, signal: signalCode ?? undefined });
  });
}

/** Node makes the errors of `execSync` and its like after this native call has returned. */
export function followBlockingCalls(): void {
  intercept(
    bindingOf('spawn_sync'),
    'spawn',
    (proceed: (args: [SpawnOptions]) => { pid?: number }, _, args: [SpawnOptions]) => {
      const [from, origin] = [Date.now(), safely(() => originOf(workBegunBy(currentWork(), captureCall(100))))];
      if (runsNoTests()) safely(() => handOn(args[0]));
      if (origin) note({ kind: 'blocked', ...origin });
      const result = proceed(args);
      if (!origin) return result;
      note({ kind: 'child', child: result.pid ?? 0, from, ...origin });
      const { owner } = currentWork();
      const ms = Date.now() - from;
      if (ms > (owner.blocked?.ms ?? 0)) owner.blocked = { ms, frames: origin.frames };
      return result;
    },
  );
}

/** A worker that is given no options inherits those that Node was really started with, and so the trace. */
export function followWorkers(): void {
  const { Worker } = threads;
  function construct(_: object, args: [string, { execArgv?: unknown }?], target: typeof Worker): object {
    const [file, options] = args;
    const start = (given: string[]): object =>
      Reflect.construct(Worker, [file, { ...options, execArgv: given }], target);
    if (Array.isArray(options?.execArgv) && canLoadTrace()) return start([OPTION, ...withoutTrace(options.execArgv)]);
    if (options?.execArgv || canLoadTrace()) return Reflect.construct(Worker, args, target);
    // A worker refuses the options that are meant for a whole process.
    return safely(() => start(execArgv)) ?? start([]);
  }
  const handler = {
    get construct() {
      return runsNoTests() || !canLoadTrace() ? construct : undefined;
    },
  };
  threads.Worker = Worker.prototype.constructor = new Proxy(Worker, handler as ProxyHandler<typeof Worker>);
}
