// vitest keeps the task that it is running in a global. The trace watches that, and changes nothing in it.

import { followContext } from '../kept-files';
import { hostGlobal } from '../node';
import type { Owner } from '../owners';
import { saveMap } from '../sources';
import { begin, beginFile, currentFile, end, enterFunctionOf, noteFailure, tearDownFile, useRunner } from '../tests';
import { thread } from '../thread';
import { type CapturedTimeout, captureTimeout } from '../waits';
import { currentWork, enter } from '../work';

const SETS_DEADLINE = /^(TaskDeadline .*\n)?(.*\/@?vitest\/.*\n)runWithTimeout /;

interface Task {
  type: string;
  name: string;
  mode: string;
  /** From vitest 3.1. */
  timeout?: number;
  filepath?: string;
  file?: Task;
  result?: { state: string; errors?: { message?: string }[]; hooks?: Record<string, string>; duration?: number };
}

/** A module as vitest has compiled it: in `moduleCache` up to version 3, and then in `evaluatedModules`. */
interface Compiled {
  code?: string;
  meta?: { code?: string; sourceMap?: string };
}

interface WorkerState {
  current?: Task;
  moduleCache?: Map<string, Compiled>;
  evaluatedModules?: { idToModuleMap: Map<string, Compiled> };
}

interface Followed {
  task: Task;
  owner: Owner;
  errors: number;
  timeouts: CapturedTimeout[];
}

let context: WeakRef<object> | undefined;
let state: WorkerState | undefined;
let lastTask: Task | undefined;
/** The tests that are running, and the suites around them, whose hooks can time out. */
let followed: Followed[] = [];

const stateIn = (global: object | undefined): WorkerState | undefined =>
  (global as { __vitest_worker__?: WorkerState })?.__vitest_worker__;

const runningHookOf = ({ result }: Task): string | undefined =>
  Object.entries(result?.hooks ?? {}).findLast(([, hookState]) => hookState === 'run')?.[0];

function follow(task: Task): void {
  const owner = begin(task.type === 'test' ? { test: task.name } : { hook: 'beforeAll or afterAll' });
  // Otherwise the timer of its deadline shows when its function is called.
  if (task.type === 'test' && !((task.timeout ?? 0) > 0 && task.timeout !== Infinity)) owner.runnersWork = owner.entry;
  if (task.type !== 'test' && state?.moduleCache) owner.runnersWork = owner.entry;
  if (task.type !== 'test') end(owner);
  followed.push({ task, owner, errors: task.result?.errors?.length ?? 0, timeouts: [] });
}

function noticeErrors(one: Followed): void {
  const { task, owner } = one;
  const errors = task.result?.errors ?? [];
  const what =
    errors.length > one.errors
      ? /^(Test|Hook) timed out in /.exec(errors[errors.length - 1]?.message ?? '')?.[1]
      : undefined;
  one.errors = errors.length;
  if (!what) return;
  const hook = what === 'Hook' ? (runningHookOf(task) ?? 'teardown') : undefined;
  const wait = captureTimeout(owner);
  // Of a test that is tried again, the last try counts.
  one.timeouts = [
    ...one.timeouts.filter((earlier) => earlier.owner.hook !== hook),
    { ...wait, owner: { ...owner.name, hook } },
  ];
}

/** vitest gives a task its duration once all its hooks and tries are over. */
function endFinished(): void {
  for (const { task, owner, timeouts } of followed) {
    if (!isFinished(task)) continue;
    if (task.result?.state === 'fail' && task.result.errors?.length)
      for (const wait of timeouts.length > 0 ? timeouts : [undefined]) noteFailure(owner, wait);
    end(owner);
  }
  followed = followed.filter(({ task }) => !isFinished(task));
}

const isFinished = (task: Task): boolean =>
  task.result?.duration !== undefined || !state?.current || (task !== state.current && task.result?.state === 'skip');

function noticeTask(task: Task | undefined): void {
  const file = task?.file?.filepath ?? task?.filepath;
  if (file && (file !== currentFile.name.file || currentFile.isOver)) {
    followed = [];
    if (stateIn(context?.deref())) followContext(context?.deref() as object);
    beginFile(file);
  }
  const isToRun = task && task.mode !== 'skip' && task.mode !== 'todo';
  if (isToRun && task.result?.duration === undefined && !followed.some((one) => one.task === task)) follow(task);
  if (task) enter((followed.find((one) => one.task === task)?.owner ?? currentFile).runnersWork);
}

function poll(): void {
  let hasFinished = false;
  for (const one of followed) {
    if ((one.task.result?.errors?.length ?? 0) !== one.errors) noticeErrors(one);
    hasFinished ||= isFinished(one.task);
  }
  if (hasFinished) endFinished();
  if (state?.current === lastTask) return;
  lastTask = state?.current;
  if (lastTask) noticeTask(lastTask);
  else tearDownFile();
}

/** vitest keeps the map in memory, so it is written to the trace's folder when a note first needs it. */
function mapOf(file: string): string | null | undefined {
  const modules = state?.moduleCache ?? state?.evaluatedModules?.idToModuleMap;
  const { code, meta }: Compiled = (modules && Map.prototype.get.call(modules, file)) ?? {};
  const compiled = code ?? meta?.code;
  if (compiled === undefined) return undefined;
  return saveMap(file, meta?.sourceMap ?? [...compiled.matchAll(/^\/\/# sourceMappingURL=(data:.+)/gm)].at(-1)?.[1]);
}

function onTimer(_: unknown, callers: string): void {
  if (!SETS_DEADLINE.test(callers)) return;
  const { owner } = currentWork();
  // vitest 2 has called the function already.
  if (owner.runnersWork !== owner.entry) enterFunctionOf(owner);
}

export function noticeContext(made: object): void {
  context = new WeakRef(made);
}

/** Called for each new resource, since vitest may give each file a state of its own. */
export function followVitest(): void {
  if (thread.runner && !state) return;
  const found = stateIn(context?.deref()) ?? stateIn(hostGlobal);
  if (!found || found === state) return;
  const testGlobal = (): object | undefined => (stateIn(context?.deref()) ? context?.deref() : undefined);
  if (!state) useRunner({ name: 'vitest', poll, onTimer, mapOf, testGlobal, isBetweenFiles: () => !lastTask });
  state = found;
}
