// From raw frames and handles to the answer. It reads nothing, and trusts no text of the process.

import { baseName, packageOf } from '../catalog/program';
import { RUNNERS } from '../catalog/runners';
import { isNamedAsTest } from '../catalog/test-files';
import type { Frame, Holder } from '../runs/result';
import { formatDuration } from '../text/quantities';
import { escapeControls, redactWords } from '../text/redact';
import type { CodePlace, HandleReading, Insight, ThreadReading } from './types';

const MOST_FRAMES = 8;
const MOST_HOLDERS = 10;
const LONGEST_NAME = 120;
const LONGEST_PATH = 1024;
/** What runners are built on, beside the packages that bear their names. */
const RUNNER_PARTS = ['tinypool', 'vite', 'vite-node', 'birpc', 'tsx', 'workerpool'];

export function toShown(text: unknown, longest: number = LONGEST_NAME): string {
  const whole = String(text);
  return escapeControls(whole.length > longest ? `${whole.slice(0, longest)}…` : whole);
}

const isNodes = ({ file }: CodePlace): boolean => file === '' || file.startsWith('node:');
const isOwn = (place: CodePlace): boolean => !isNodes(place) && !place.file.includes('node_modules/');

function isRunners({ file }: CodePlace): boolean {
  const name = packageOf(file) ?? '';
  const bearsName = (runner: string): boolean =>
    name === runner || name.startsWith(`@${runner}/`) || name.startsWith(`${runner}-`);
  return (
    file.startsWith('node:internal/test_runner/') ||
    RUNNER_PARTS.includes(name) ||
    RUNNERS.some((runner) => bearsName(runner.name))
  );
}

function toFrame({ name, file, line }: CodePlace): Frame {
  const from = packageOf(file);
  return { name: toShown(name), file: toShown(file, LONGEST_PATH), line, package: from && toShown(from) };
}

/** The project's own lines, after the package that they had called. With no line of its own, the package alone. */
function framesToShow(sample: CodePlace[]): CodePlace[] {
  const places = sample.filter((place) => !isNodes(place));
  const own = places.filter(
    (place, index) =>
      isOwn(place) && (place.file !== places[index - 1]?.file || place.line !== places[index - 1]?.line),
  );
  const [innermost] = places;
  const called = innermost && !isOwn(innermost) && (own.length === 0 || !isRunners(innermost)) ? [innermost] : [];
  const all = [...called, ...own];
  // The outermost is often the test's own line.
  return all.length > MOST_FRAMES ? [...all.slice(0, MOST_FRAMES - 1), ...all.slice(-1)] : all;
}

/** The commonest stack. A process that waits has one only if it is blocked, since a timer may fire at any moment. */
function stackOf(samples: CodePlace[][], isBusy: boolean): CodePlace[] {
  const stacks = samples.map(framesToShow).filter(({ length }) => length > 0);
  if (!isBusy && stacks.length < samples.length) return [];
  const withOwn = stacks.filter((stack) => stack.some(isOwn));
  const choices = withOwn.length > 0 ? withOwn : stacks;
  const keys = choices.map((stack) => stack.find(isOwn) ?? stack[0]).map((place) => `${place?.file}:${place?.line}`);
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  return choices[counts.indexOf(Math.max(...counts))] ?? [];
}

function describeHandle({ kind, ms, repeats, host = '', port, isIncoming, pid, argv, label }: HandleReading): string {
  const address = `${/^(127\.|::1$|::ffff:127\.|localhost$)/.test(host) ? '' : toShown(host)}:${Number(port)}`;
  switch (kind) {
    case 'timer':
      return ms === undefined ? 'a timer' : `a timer, ${repeats ? 'every' : 'set for'} ${formatDuration(Number(ms))}`;
    case 'connection':
      if (!port) return 'a pipe or local socket';
      return isIncoming ? `a client's connection to its port :${Number(port)}` : `a connection to ${address}`;
    case 'server':
      return port ? `a server on :${Number(port)}` : 'a server on a local socket';
    case 'child': {
      const [program = '', ...args] = (argv ?? []).map(String);
      return `a child process (pid ${Number(pid)}): ${toShown(redactWords([baseName(program), ...args]))}`;
    }
    case 'watcher':
      return 'a file watcher';
    case 'worker':
      return 'a worker thread';
    default:
      return toShown(label);
  }
}

/** Undefined for a handle that only the runner waits for. */
function toHolder(handle: HandleReading): Holder | undefined {
  const { kind, listeners, openedAt, pid } = handle;
  const own = [...openedAt, ...listeners].find(isOwn);
  const library = listeners.find((place) => packageOf(place.file) && !isRunners(place));
  if (!own && !library && listeners.some(isRunners)) return undefined;
  return {
    kind,
    text: describeHandle(handle),
    count: 1,
    source: own && { file: toShown(own.file, LONGEST_PATH), line: own.line },
    package: library && toFrame(library).package,
    pid,
  };
}

function holdersOf(handles: HandleReading[]): Holder[] {
  const alike = new Map<string, Holder>();
  for (const holder of handles.flatMap((handle) => toHolder(handle) ?? [])) {
    const key = JSON.stringify(holder);
    alike.set(key, { ...holder, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  const rank = ({ source, package: from }: Holder): number => (source ? 0 : from ? 1 : 2);
  return [...alike.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_HOLDERS);
}

/**
 * `threads` has the main one first. `isBusy`: from outside, the process was seen to spin or to grow. The answer is that
 * of one thread: the one that is in the project's own code, or else runs a test, or else the main one.
 */
export function toInsight(threads: ThreadReading[], isBusy: boolean): Insight {
  const read = threads.map((thread) => ({ ...thread, stack: stackOf(thread.samples, isBusy) }));
  const found =
    read.find(({ stack }) => stack.some(isOwn)) ??
    read.find(({ stack, test }) => test && stack.length > 0) ??
    read.find(({ test }) => test) ??
    read.find(({ stack }) => isBusy && stack.length > 0) ??
    read[0];
  const { stack = [], handles, test } = found ?? {};
  const testFile = test?.file ?? stack.findLast(({ file }) => isNamedAsTest(file))?.file;
  return {
    testFile: testFile && toShown(testFile, LONGEST_PATH),
    testName: test?.name && toShown(test.name),
    stack: stack.map(toFrame),
    holders: stack.some(isOwn) ? [] : holdersOf(handles ?? []),
    inspected: true,
    note: handles || stack.length > 0 ? undefined : 'its timers and connections could not be read',
  };
}
