// Stands between a program and Node's functions, and remembers where each handle was opened.

import { attempt } from '../errors';
import { framesIn, type Note, type TestPlace, TRACE_KEY } from '../runs/journal-format';
import type { Inside } from '../why/inspector/probes';
import { journal, note, now } from './notes';
import { currentTest } from './runners';

export const { apply } = Reflect;
const { deref } = WeakRef.prototype;
const [NativeError, NativeWeakRef] = [Error, WeakRef];

const DEEPEST_STACK = 100;

/** Its stack becomes text only if that is needed. */
export interface Call extends TestPlace {
  from: number;
  origin: { stack?: string };
}

export const callFrom = (origin: Call['origin']): Call => ({ ...currentTest(), from: now(), origin });

export function errorHere(depth: number): Error {
  const limit = NativeError.stackTraceLimit;
  NativeError.stackTraceLimit = depth;
  const error = new NativeError();
  NativeError.stackTraceLimit = limit;
  return error;
}

export const beginCall = (): Call => callFrom(errorHere(DEEPEST_STACK));

export function noteCall({ origin, ...call }: Call, what: Partial<Note>): void {
  note({ ...call, frames: framesIn(`${origin.stack}`), ...what });
}

const openedBy = new WeakMap<object, Call>();
export const remember: (handle: object, call: Call) => void = openedBy.set.bind(openedBy);
export const recall: (handle: object) => Call | undefined = openedBy.get.bind(openedBy);

/** For a look from outside, for a guard that runs in this process, and as a way to and from the inspector. */
export const shared = { journal, stackOf: (handle: object) => recall(handle)?.origin.stack, slot: undefined as Inside };

/** A proxy keeps the function's name, length and properties. `around` must make the call, once. */
export function wrap(
  owner: Inside,
  name: string,
  around: (proceed: (args: Inside[]) => Inside, self: Inside, args: Inside[]) => unknown,
): void {
  owner[name] = new Proxy(owner[name], {
    get: (original, key) => (key === TRACE_KEY ? shared : original[key]),
    apply: (original, self, args) => around((given) => apply(original, self, given), self, args),
  });
}

/** `after` comes once the function has returned or thrown. */
export function watch(owner: Inside, name: string, after: (call: Call, self: Inside, result: Inside) => unknown): void {
  wrap(owner, name, (proceed, self, args) => {
    const call = attempt(beginCall);
    let result: unknown;
    try {
      result = proceed(args);
      return result;
    } finally {
      attempt(() => call && after(call, self, result));
    }
  });
}

/** Objects for as long as they matter. It keeps none from being collected. */
export function weakList<Item extends object>(
  matters: (item: Item) => unknown,
): { add(item: Item): void; all(): Item[] } {
  let references: WeakRef<Item>[] = [];
  let pruneAt = 0;
  function all(): Item[] {
    const [items, kept]: [Item[], WeakRef<Item>[]] = [[], []];
    for (let at = 0; at < references.length; at++) {
      const item = apply(deref, references[at], []) as Item | undefined;
      if (!item || !matters(item)) continue;
      items[items.length] = item;
      kept[kept.length] = references[at] as WeakRef<Item>;
    }
    references = kept;
    pruneAt = kept.length * 2 + 100;
    return items;
  }
  function add(item: Item): void {
    if (references.length > pruneAt) all();
    references[references.length] = new NativeWeakRef(item);
  }
  return { add, all };
}
