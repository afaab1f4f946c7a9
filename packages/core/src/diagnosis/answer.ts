// From what was read of a process's threads to the answer. It reads nothing.

import { baseName, packageOf } from '../catalog/program';
import { isNamedAsTest } from '../catalog/test-files';
import type { HeldMemory } from '../runs/findings';
import { holdersOf } from './holders';
import { type IsRunners, isOwn, LONGEST_PATH, placesToShow, runnersCode, toFrame, toShown } from './places';
import type { Allocation, CodePlace, Insight, PendingAwait, RunningTest, ThreadReading } from './types';

/** Less than this is the noise of any program, and of the inspection itself. */
export const LEAST_HELD_BYTES = 2 ** 20;
const NOTABLE_SHARE = 0.2;

/** The commonest stack. A process that waits has one only if it is blocked, since a timer may fire at any moment. */
function stackOf(samples: CodePlace[][], isBusy: boolean, isRunners: IsRunners): CodePlace[] {
  const stacks = samples.map((sample) => placesToShow(sample, isRunners)).filter(({ length }) => length > 0);
  if (!isBusy && stacks.length < samples.length) return [];
  const withOwn = stacks.filter((stack) => stack.some(isOwn));
  const choices = withOwn.length > 0 ? withOwn : stacks;
  const keys = choices.map((stack) => stack.find(isOwn) ?? stack[0]).map((place) => `${place?.file}:${place?.line}`);
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  return choices[counts.indexOf(Math.max(...counts))] ?? [];
}

/** The one chain of awaits that is the test's. Empty if none is, or if several might be. */
export function awaitsOf(
  all: PendingAwait[],
  test: Omit<RunningTest, 'runner'> | undefined,
  isRunners: IsRunners,
): CodePlace[] {
  const byId = new Map(all.map((one) => [one.id, one]));
  const isNamed = ({ inTest }: PendingAwait): boolean => inTest !== undefined && inTest === test?.name;
  const chains = all
    .filter(({ id }) => !all.some(({ awaitedBy }) => awaitedBy === id))
    .map((innermost) => {
      const chain = new Set([innermost]);
      for (const link of chain) chain.add(byId.get(link.awaitedBy ?? -1) ?? link);
      return [...chain];
    })
    .flatMap((chain) => (chain.some(isOwn) ? { chain, root: chain.findLast(isOwn) as PendingAwait } : []));
  const inFile = chains.filter(({ root }) => root.file === test?.file || isNamedAsTest(root.file));
  const choices = [
    inFile.filter(({ root }) => isNamed(root)),
    // A function that nothing waits for works in the background, and holds up no test.
    inFile.filter(({ root }) => root.isAwaited && (root.inTest === undefined || test?.name === undefined)),
    inFile.filter(({ root }) => root.isAwaited),
    test ? chains.filter(({ root }) => root.isAwaited) : [],
  ].find(({ length }) => length > 0);
  const isOneTest = new Set(choices?.map(({ root }) => `${root.file}:${root.line}`)).size === 1;
  return isOneTest ? placesToShow(choices?.[0]?.chain ?? [], isRunners) : [];
}

/** By the innermost function of the project's own, or else the package. */
export function largestAllocations(allocations: Allocation[]): HeldMemory[] {
  const sums = new Map<string, HeldMemory>();
  for (const { stack, bytes } of allocations) {
    const place = stack.find(isOwn) ?? stack.find(({ file }) => packageOf(file));
    const key = JSON.stringify(place);
    if (place) sums.set(key, { ...toFrame(place), bytes: (sums.get(key)?.bytes ?? 0) + bytes });
  }
  const total = allocations.reduce((sum, { bytes }) => sum + bytes, 0);
  return [...sums.values()]
    .filter(({ bytes }) => bytes >= Math.max(LEAST_HELD_BYTES, total * NOTABLE_SHARE))
    .sort((a, b) => b.bytes - a.bytes);
}

/** Runners resolve, compile and watch files with these addons, which leave nothing open. */
const BUILD_TOOLS = /^(@(unrs|swc|rollup|rolldown|oxc-\w+|parcel)\/|lightningcss|fsevents$)/;

function whatIsMissing({ handles, addons = [] }: Partial<ThreadReading>, isRunners: IsRunners): string | undefined {
  if (!handles) return 'its timers and connections could not be read';
  const names = addons
    .filter((file) => !isRunners({ name: '', file }) && !BUILD_TOOLS.test(packageOf(file) ?? ''))
    .map((file) => packageOf(file) ?? baseName(file));
  if (names.length === 0) return undefined;
  return `it has loaded a native addon, whose handles cannot be seen: ${toShown([...new Set(names)].join(', '))}`;
}

/**
 * `threads` has the main one first. `isBusy`: from outside, the process was seen to spin or to grow. The answer is that
 * of one thread: the one that is in the project's own code, or else runs a test, or else the main one.
 */
export function toInsight(threads: ThreadReading[], isBusy: boolean, commandLine = ''): Insight {
  const isRunners = runnersCode([commandLine, ...threads.map(({ test }) => test?.runner)].join(' '));
  const read = threads.map((thread) => ({
    ...thread,
    stack: stackOf(thread.samples, isBusy, isRunners),
    holders: holdersOf(thread.handles ?? [], isRunners),
  }));
  const found =
    read.find(({ stack }) => stack.some(isOwn)) ??
    read.find(({ stack, test }) => test && stack.length > 0) ??
    read.find(({ test, holders }) => test && holders.length > 0) ??
    read.find(({ test }) => test) ??
    read.find(({ stack }) => isBusy && stack.length > 0) ??
    read[0];
  const { stack = [], test, holders: own = [], awaits: pending = [] } = found ?? {};
  // A worker thread holds the process for as long as something holds that thread.
  const ofWorkers = found?.isHeldByWorker
    ? read.flatMap((thread) => (thread === found ? [] : thread.holders.filter((one) => one.source ?? one.package)))
    : [];
  const holders = stack.some(isOwn)
    ? []
    : [...own, ...ofWorkers.map((one) => ({ ...one, text: `in a worker thread, ${one.text}` }))];
  const awaits = stack.length > 0 ? [] : awaitsOf(pending, test, isRunners);
  const testFile = test?.file ?? [...stack, ...awaits].findLast(({ file }) => isNamedAsTest(file))?.file;
  return {
    testFile: testFile && toShown(testFile, LONGEST_PATH),
    testName: test?.name && toShown(test.name),
    stack: stack.map(toFrame),
    holders,
    awaits: awaits.map(toFrame),
    held: largestAllocations(threads.flatMap(({ allocations = [] }) => allocations)),
    inspected: true,
    usedDebugger: true,
    note: stack.length + holders.length + awaits.length > 0 ? undefined : whatIsMissing(found ?? {}, isRunners),
  };
}
